//! Standard output and standard error: full, closed, or shown in a terminal.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{common::shell, folder, printed, read, said};

/// Clears the screen by ESC and by CSI, rings the bell and rubs out.
const CODES: &str = "\u{1b}[2J\u{9b}2J\u{7}\u{7f}";

/// A use of every command that needs no server, each given [`CODES`] in names or in texts.
const COMMANDS: [&str; 17] = [
    "run odd/* --model agk --eagerness 5",
    "run odd/* --model agk --eagerness 5 --format trec",
    "inspect odd/*",
    "tolls odd/*",
    "edits odd/*",
    "score events/skarra-ferry.jsonl run.ssv --judgments judged.json --format trec",
    "train events --model agk --name \"$(ls odd)\"",
    "experiment names/* --model agk --candidates titles",
    "experiment names/* --model agk --candidates titles --format csv",
    "experiment names/* --model agk --candidates titles --format json",
    "revise texts/a.old.tex texts/a.new.tex",
    "strength pairs.jsonl",
    "changes texts",
    "pairs texts --all-sections",
    "agreement labels.csv",
    "agreement labels.csv --merged /dev/stdout",
    "--help",
];

fn work() -> TempDir {
    let article = |hour: u32, dead: u32| {
        let text = format!(
            "The ferry {CODES} sank off Skarra on Friday and killed {dead} people, the police said."
        );
        json!({"id": format!("a{CODES}"), "time": format!("2031-01-14T0{hour}:00:00Z"), "text": text})
    };
    let header =
        json!({"event": {"title": CODES, "queries": ["ferry"], "target": "The ferry sank."}});
    let stream = format!("{header}\n{}\n{}\n", article(1, 12), article(2, 29));
    let claim =
        |verb: &str| format!("The new drug {CODES} {verb} the risk of stroke in most adults.");
    let paper = |verb: &str| format!("{} \\input{{{CODES}}}", claim(verb));
    let judged = json!({
        "nuggets": [{"id": "n", "time": 0, "importance": 3, "text": "It sank."}],
        "updates": {}, "matches": [],
    });
    folder(&[
        (&format!("odd/{CODES}.jsonl"), &stream),
        (&format!("names/{CODES}/a.jsonl"), &stream),
        ("texts/a.old.tex", &paper("may reduce")),
        ("texts/a.new.tex", &paper("clearly reduces")),
        (
            "pairs.jsonl",
            &json!({"old": claim("may reduce"), "new": claim("reduces")}).to_string(),
        ),
        (
            "labels.csv",
            &format!("item,rater,label\n1,a,weaker\n1,b,{CODES}\n"),
        ),
        ("run.ssv", &format!("1 {CODES} run doc 0 0 1\n")),
        ("judged.json", &judged.to_string()),
    ])
}

#[track_caller]
fn assert_harmless(text: &str, line: &str) {
    let is_code = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\t');
    assert!(!text.contains(is_code), "{line}: {text:?}");
}

#[test]
fn no_command_passes_control_codes_on() {
    let work = work();
    for line in COMMANDS {
        let outcome = shell(&work, &format!("tidings {line}")).success();
        assert!(!printed(&outcome).is_empty(), "{line}");
        assert_harmless(&(printed(&outcome) + &said(&outcome)), line);
    }
    for line in [
        "run \"no$(ls odd)\"",
        "run odd --buffer odd/*",
        "follow odd/*",
        "odd/*",
    ] {
        let message = said(&shell(&work, &format!("tidings {line}")).failure());
        assert!(message.contains("2J"), "{line}: {message}");
        assert_harmless(&message, line);
    }
}

#[test]
fn json_and_data_files_keep_the_text_as_it_was() {
    let work = work();
    let line = "tidings pairs texts --all-sections >pairs.csv && tidings agreement labels.csv --merged all.csv";
    shell(&work, line).success();
    assert!(read(&work, "pairs.csv").contains(CODES));
    assert!(read(&work, "all.csv").contains(&CODES.to_lowercase()));
    let event = printed(&shell(&work, "tidings inspect odd --event").success());
    assert_eq!(event.parse::<Value>().unwrap()["title"], CODES);
}

#[test]
fn a_full_or_closed_standard_error_costs_no_result() {
    let work = work();
    for line in COMMANDS {
        let expected = printed(&shell(&work, &format!("tidings {line}")).success());
        for redirection in ["2>/dev/full", "2>&-"] {
            let outcome = shell(&work, &format!("tidings {line} {redirection}")).success();
            assert_eq!(printed(&outcome), expected, "{line} {redirection}");
        }
    }
    shell(&work, "tidings run missing 2>/dev/full").code(1);
    shell(&work, "tidings walk 2>/dev/full").code(2);
}

#[test]
fn a_full_standard_output_is_an_error_and_one_that_nobody_reads_is_not() {
    let work = work();
    for line in COMMANDS {
        let message = said(&shell(&work, &format!("tidings {line} >/dev/full")).code(1));
        assert!(message.contains("No space left"), "{line}: {message}");
        let unread = format!("exec 3> >(:); wait $!; tidings {line} >&3 && tidings {line} >&-");
        shell(&work, &unread).success();
    }
}
