//! Records, times and text, wherever an export keeps them.

use serde_json::{Value, json};

use crate::support::{inspect, inspect_files};

const TEXT: &str = "The dam burst at dawn. Two roads are shut.";
const TIME: &str = "2031-03-17T06:20:00Z";

#[track_caller]
fn assert_is_the_report(name: &str, content: &str) -> Value {
    let inspected = inspect(name, content, &[]);
    let sentences = inspected.column("sentences");
    let body = json!(sentences[0].as_array().unwrap().last_chunk::<2>());
    assert_eq!(
        (&inspected.column("time")[0], body),
        (
            &json!(TIME),
            json!(["The dam burst at dawn.", "Two roads are shut."])
        ),
        "{content}"
    );
    inspected.documents[0].clone()
}

#[test]
fn records_are_found_however_they_are_wrapped_on_one_line_or_many() {
    let post = json!({"created_at": TIME, "text": TEXT});
    let pieces =
        json!(["The dam ", {"type": "bold", "text": "burst"}, " at dawn. Two roads are shut."]);
    let epoch = 1_931_494_800_u64;
    for export in [
        json!({"hits": {"total": 1, "hits": [{"_id": "1", "_source": post}]}}),
        json!({"cursor": "x", "feed": [{"post": {"author": {"createdAt": "2020-01-01T00:00:00Z", "description": "A bio."}, "record": post}}]}),
        json!({"name": "Chat", "id": 1, "messages": [{"date": "2031-03-17T07:20:00", "date_unixtime": epoch.to_string(), "text": pieces}]}),
        json!({"kind": "x", "sheaf": {"n": 1, "leaves": [{"leaf": post}]}}),
        json!([{"created_at": TIME, "content": "", "reblog": {"content": TEXT}}]),
        json!([{"created_at": TIME, "text": "RT @a: The dam bu…", "retweeted_status": {"extended_tweet": {"full_text": TEXT}}}]),
        json!([{"date": "2031-03-17T07:20:00", "date_gmt": "2031-03-17T06:20:00", "content": {"rendered": TEXT}}]),
        json!([{"published": epoch, "title": "Dam", "summary": {"content": TEXT}}]),
        json!([{"date": TIME, "title": "Dam", "blocks": [{"type": "paragraph", "text": "The dam burst at dawn."}, {"type": "paragraph", "text": "Two roads are shut."}]}]),
        json!([{"date": TIME, "title": "Dam", "content": "ONLY AVAILABLE IN PAID PLANS", "description": TEXT}]),
        json!([{"date": TIME, "selftext": "**The dam burst at dawn.** [Two roads](https://a.example) are shut."}]),
        json!({"date": {"0": epoch * 1000, "1": epoch * 1000 + 1}, "text": {"0": TEXT, "1": "Later."}}),
        json!({"0": post, "1": post}),
        json!({"columns": ["date", "text"], "index": [0], "data": [[TIME, TEXT]]}),
    ] {
        assert_is_the_report("export.json", &export.to_string());
        assert_is_the_report("export.json", &format!("{export:#}"));
    }
    assert_is_the_report(
        "tweets.js",
        &format!("window.YTD.tweets.part0 = {};", json!([{"tweet": post}])),
    );
}

#[test]
fn a_post_is_from_its_account_and_a_private_note_is_not_its_text() {
    let post = json!({"created_at": TIME, "text": TEXT, "source": "<a href=\"https://app.example\" rel=\"nofollow\">App</a>", "user": {"screen_name": "desk"}});
    assert_eq!(
        assert_is_the_report("a.jsonl", &post.to_string())["source"],
        "desk"
    );
    let noted = inspect(
        "a.csv",
        format!("Date,Headline,Notes\n{TIME},Dam bursts,{TEXT}\n"),
        &[],
    );
    assert_eq!(noted.column("sentences"), [json!([])]);
}

#[test]
fn a_table_keeps_its_text_its_hour_and_its_zone() {
    for (header, cells) in [
        ("Date,Headline,Hit Sentence", "2031-03-17T06:20:00Z,Dam,"),
        ("Date,Tweet Text", "17 Mar 2031 06.20 GMT,"),
        ("date,text,description", "\"March 17, 2031 2:20 AM ET\",NA,"),
        ("Date (CET),Text", "2031-03-17 07:20,"),
        ("Date,Time (America/New_York),Text", "2031-03-17,02:20,"),
        (
            "date,time,timezone,tweet",
            "2031-03-17,11:50:00,Asia/Kolkata,",
        ),
        ("Date,Time of day,Text", "17/03/2031,06.20,"),
        ("Date,Hour,Text", "17 mars 2031,6h20,"),
        ("Date, Text", "\"mar., 17 marzo 2031 06:20\", "),
    ] {
        assert_is_the_report("a.csv", &format!("{header}\n{cells}\"{TEXT}\"\n"));
    }
    let chosen = inspect(
        "a.csv",
        format!("Clipped,Filed,Copy\n2031-03-17,06:20,{TEXT}\n"),
        &[
            "--time-field",
            "Clipped",
            "--hour-field",
            "Filed",
            "--text-field",
            "Copy",
        ],
    );
    assert_eq!(chosen.column("time"), [TIME]);
}

#[test]
fn an_entry_of_a_feed_is_read_in_any_namespace_and_case() {
    let feed = |item: &str| {
        format!("<rss><channel><title>Feed</title><item>{item}</item></channel></rss>")
    };
    for item in [
        format!(
            "<pubdate>Mo, 17 Mar 2031 06:20:00 +0000</pubdate><description>{TEXT}</description>"
        ),
        format!(
            "<dcterms:created>{TIME}</dcterms:created><media:group><media:description>{TEXT}</media:description></media:group>"
        ),
        format!(
            "<dc:date>{TIME}</dc:date><description><p>The dam burst at dawn.</p><p>Two roads are shut.</p></description>"
        ),
    ] {
        assert_is_the_report("a.rss", &feed(&item));
    }
    let item = format!(
        "<title>Dam bursts at dawn - CNN</title><pubDate>{TIME}</pubDate><description>&lt;a href=\"x\"&gt;Dam bursts at dawn&lt;/a&gt;&amp;nbsp;CNN</description><source url=\"x\">CNN</source>"
    );
    let aggregated = inspect("a.rss", feed(&item), &[]);
    assert_eq!(
        (
            aggregated.column("title"),
            aggregated.column("sentences"),
            aggregated.column("source")
        ),
        (
            vec![json!("Dam bursts at dawn")],
            vec![json!([])],
            vec![json!("CNN")]
        )
    );
}

#[test]
fn a_later_version_of_an_entry_arrives_when_it_was_updated() {
    let snapshot = |updated: &str, text: &str| {
        format!(
            "<feed><entry><id>a</id><published>{TIME}</published><updated>{updated}</updated><content>{text}</content></entry></feed>"
        )
    };
    let later = "2031-03-18T14:00:00Z";
    let files = [
        snapshot(later, "Nine died."),
        snapshot(TIME, "Two died."),
        snapshot("2031-03-19T00:00:00Z", "Nine died."),
    ];
    let files: Vec<_> = ["10.xml", "9.xml", "11.xml"]
        .into_iter()
        .zip(files.iter().map(String::as_bytes))
        .collect();
    assert_eq!(inspect_files(&files, &[]).column("time"), [TIME, later]);
}

#[test]
fn the_archives_text_exports_give_headline_outlet_and_text() {
    for export in [
        format!(
            "Request 1\n\n1 of 1 DOCUMENT\n\nOrlan Post\n\nMarch 17, 2031 Monday 6:20 AM GMT\nFinal Edition\n\nDam bursts\nat dawn\n\nBYLINE: A. Writer\n\nLENGTH: 9 words\n\n{TEXT}\n\nLOAD-DATE: March 18, 2031\n"
        ),
        format!(
            "Dam bursts at dawn\nOrlan Post\nMarch 17, 2031 Monday 6:20 AM GMT\n\nCopyright 2031 Orlan Post\nLength: 9 words\nBody\n\n{TEXT}\n\nLoad-Date: March 18, 2031\n\nEnd of Document\n"
        ),
        format!(
            "News\nDam bursts at dawn\n\nBy A. Writer\n9 words\n17 March 2031\n06:20\nOrlan Post\nORLP\nEnglish\n(c) 2031 Orlan Post\n\n{TEXT}\n\nDocument ORLP000020310317ef3h00001\n"
        ),
    ] {
        let document = assert_is_the_report("export.txt", &export);
        assert_eq!(
            (&document["title"], &document["source"]),
            (&json!("Dam bursts at dawn"), &json!("Orlan Post"))
        );
    }
}

#[test]
fn markup_that_is_never_closed_hides_nothing() {
    for start in [
        "The <select> committee met.",
        "Ten fled <!-- check.",
        "<p>One.</p><aside>Ad.<p>",
    ] {
        assert_is_the_report(
            "a.jsonl",
            &json!({"time": TIME, "text": format!("{start} {TEXT}")}).to_string(),
        );
    }
}

#[test]
fn one_odd_date_does_not_settle_the_order_of_many() {
    let table = "Date,Text\n03/04/2031,A.\n03/04/2031,B.\n04/04/2031,C.\n04/21/2031,D.\n";
    inspect("a.csv", table, &[])
        .refused()
        .says("day first or month first");
    assert_eq!(
        inspect("a.csv", table, &["--day-first"]).column("time")[0],
        "2031-04-03T00:00:00Z"
    );
}

#[test]
fn an_onset_keeps_its_own_day_and_ends_nothing() {
    let table = "Date,Text\n2031-03-16,A.\n2031-03-17,B.\n2031-03-17 01:00,C.\n2031-06-01,D.\n";
    assert_eq!(
        inspect("a.csv", table, &["--onset", TIME]).column("sentences"),
        [json!(["B."]), json!(["D."])]
    );
}

#[test]
fn rows_of_crisisfacts_are_the_sentences_of_one_document() {
    let rows = [
        ("5-0", "The dam burst at dawn."),
        ("5-1", "Two roads are shut."),
        ("6-0", "Other news."),
    ];
    let rows = rows.map(|(id, text)| json!({"streamID": format!("CrisisFACTS-001-News-{id}"), "unixTimestamp": 1_931_494_800, "text": text}).to_string());
    assert_eq!(
        assert_is_the_report("a.jsonl", &rows.join("\n"))["id"],
        "CrisisFACTS-001-News-5"
    );
}

#[test]
fn a_dated_list_in_a_header_is_no_news() {
    let timeline =
        json!([{"date": TIME, "text": "Written afterwards."}, {"date": TIME, "text": "This too."}]);
    for header in [
        json!({"event": {"queries": ["dam"], "timeline": timeline}}),
        json!({"event": {"queries": ["dam"]}, "timeline": timeline}),
    ] {
        let file = format!("{header}\n{}\n", json!({"time": TIME, "text": "News."}));
        assert_eq!(
            inspect("a.jsonl", file, &[]).column("sentences"),
            [json!(["News."])]
        );
    }
}
