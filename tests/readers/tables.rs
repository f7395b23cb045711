//! Spreadsheets as people keep them, and the questions that they raise.

use serde_json::json;

use crate::support::{inspect, inspect_files};

const TIME: &str = "2031-01-14T03:05:00Z";

#[test]
fn any_separator_title_rows_and_a_split_time_read_as_a_clean_file() {
    for file in [
        "date,title\n2031-01-14 03:05,Dam fails\n",
        "sep=;\r\nDate;Title\r\n14.01.2031 03:05;Dam fails\r\n;\r\n",
        "Source: my clippings\n\nDATE | HEADLINE\n1/14/2031 3:05 AM | Dam fails\n",
        "Date\tTime\tTitle\r14 Jan 2031\t3:05 AM\tDam fails\r",
        "Date (UTC),Title,\n2031-01-14 03:05,Dam fails,\nDate (UTC),Title,\n",
    ] {
        let read = inspect("clippings.txt", file, &[]);
        assert_eq!(
            (read.column("time"), read.column("title")),
            (vec![json!(TIME)], vec![json!("Dam fails")]),
            "{file}"
        );
    }
}

#[test]
fn quotation_marks_in_unquoted_tsv_are_text() {
    let read = inspect(
        "a.tsv",
        "date\ttitle\n2031-01-14\t\"We ran,\" she said\n2031-01-15\t\"Unclosed\n",
        &[],
    );
    assert_eq!(read.column("title"), ["\"We ran,\" she said", "\"Unclosed"]);
}

#[test]
fn a_quotation_mark_that_would_swallow_rows_is_refused() {
    inspect(
        "a.csv",
        "date,title\n2031-01-14,\"Dam fails\n2031-01-15,\"Town floods\"\n",
        &[],
    )
    .refused()
    .says("line 2: a quotation mark");
}

#[test]
fn an_unquoted_separator_is_refused_and_not_cut_off() {
    inspect(
        "a.csv",
        "date,title\r\n\r\n2031-01-14,Dam fails, town floods\r\n",
        &[],
    )
    .refused()
    .says("line 3: the row has 3 fields");
}

#[test]
fn a_column_that_could_be_day_or_month_first_is_asked_about() {
    let file = "date,title\n03/04/2031,A\n05/04/2031,B\n";
    inspect("a.csv", file, &[])
        .refused()
        .says("line 2")
        .says("03/04/2031")
        .says("--day-first");
    assert_eq!(
        inspect("a.csv", file, &["--day-first"]).column("time")[0],
        "2031-04-03T00:00:00Z"
    );
    assert_eq!(
        inspect("a.csv", file, &["--month-first"]).column("time")[0],
        "2031-03-04T00:00:00Z"
    );
}

#[test]
fn one_plain_date_settles_its_column_and_two_that_disagree_do_not() {
    let file = "date,title\n03/04/2031,A\n03/25/2031,B\n";
    assert_eq!(
        inspect("a.csv", file, &[])
            .says("month first")
            .column("time")[0],
        "2031-03-04T00:00:00Z"
    );
    inspect("a.csv", format!("{file}25/03/2031,C\n"), &[])
        .refused()
        .says("ambiguous");
}

#[test]
fn times_with_no_zone_are_utc_unless_the_user_picks_one() {
    let file = "date,title\n2031-01-13 22:05,A\n";
    inspect("a.csv", file, &[]).says("no zone were read as UTC");
    for zone in ["America/New_York", "-05:00", "EST"] {
        assert_eq!(
            inspect("a.csv", file, &["--zone", zone]).column("time"),
            [TIME]
        );
    }
    inspect("a.csv", file, &["--zone", "Mars"])
        .refused()
        .says("not a known time zone");
}

#[test]
fn unknown_columns_are_listed_and_can_be_named() {
    let file = "Wann,Was\n2031-01-14 03:05,Der Damm bricht.\n";
    inspect("a.csv", file, &[])
        .refused()
        .says("\"Wann\", \"Was\"")
        .says("--time-field");
    let read = inspect(
        "a.csv",
        file,
        &["--time-field", "wann", "--text-field", "Was"],
    );
    assert_eq!(
        read.says("time from Wann; text from Was")
            .column("sentences"),
        [json!(["Der Damm bricht."])]
    );
    inspect(
        "a.csv",
        "date,text\n2031-01-14,A\n",
        &["--title-field", "hedline"],
    )
    .refused()
    .says("no field \"hedline\"");
}

#[test]
fn a_table_with_no_header_loses_no_row() {
    let flags = ["--time-field", "Column 1", "--title-field", "Column 2"];
    assert_eq!(
        inspect("a.csv", "2031-01-14,A\n2031-01-15,B\n", &flags).column("title"),
        ["A", "B"]
    );
}

#[test]
fn a_legacy_encoding_is_asked_for_and_spares_the_other_files() {
    let files = [
        ("a.csv", b"date,title\n2031-01-14,Pe\xF1a\n".as_slice()),
        ("b.csv", "date,title\n2031-01-15,São\n".as_bytes()),
    ];
    inspect_files(&files, &[])
        .refused()
        .says("a.csv, line 2")
        .says("--encoding");
    assert_eq!(
        inspect_files(&files, &["--encoding", "windows-1252"]).column("title"),
        ["Peña", "São"]
    );
}

/// A workbook with a sheet for each of these tables.
fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut book = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let mut add = |path: &str, xml: String| {
        book.start_file(path, zip::write::SimpleFileOptions::default())
            .expect("a part");
        std::io::Write::write_all(&mut book, xml.as_bytes()).expect("room for it");
    };
    let (mut names, mut links) = (String::new(), String::new());
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    for (name, table) in sheets {
        let cell = |text: &str| format!("<c t=\"inlineStr\"><is><t>{text}</t></is></c>");
        let row = |line: &str| {
            format!(
                "<row>{}</row>",
                String::from_iter(line.split(',').map(cell))
            )
        };
        let rows = String::from_iter(table.lines().map(row));
        add(
            &format!("xl/worksheets/{name}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        );
        names += &format!("<sheet name=\"{name}\" r:id=\"{name}\"/>");
        links += &format!(
            "<Relationship Id=\"{name}\" Type=\"{kind}/worksheet\" Target=\"worksheets/{name}.xml\"/>"
        );
    }
    add(
        "_rels/.rels",
        format!(
            "<Relationships><Relationship Id=\"book\" Type=\"{kind}/officeDocument\" Target=\"xl/workbook.xml\"/></Relationships>"
        ),
    );
    add(
        "xl/workbook.xml",
        format!("<workbook xmlns:r=\"{kind}\"><sheets>{names}</sheets></workbook>"),
    );
    add(
        "xl/_rels/workbook.xml.rels",
        format!("<Relationships>{links}</Relationships>"),
    );
    book.finish().expect("a workbook").into_inner()
}

#[test]
fn a_sheet_with_other_headings_is_named_when_it_is_skipped() {
    let book = workbook(&[
        ("Monday", "Clipped,Copy\n2031-03-17 06:00,The dam burst."),
        ("Tuesday", "When,What\n2031-03-18 06:00,The road shut."),
    ]);
    let found = inspect(
        "a.xlsx",
        book,
        &["--time-field", "Clipped", "--text-field", "Copy"],
    );
    assert_eq!(found.says("sheet \"Tuesday\"").column("time").len(), 1);
}
