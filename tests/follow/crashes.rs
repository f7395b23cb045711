//! `--append`: what it refuses to touch, and what a resume recovers.

use std::{
    fs,
    process::{Command, Stdio},
    time::Duration,
};

use serde_json::Value;

use crate::{
    Scratch,
    common::{KILLED, full_at, killed_at, shell},
    feeds::{DEMO, rss},
    follow_once, json_lines,
    server::{Answer, Server},
    tidings,
};

/// A server of the demo's header and first articles, so many at each request.
fn growing(counts: &[usize]) -> Server {
    let demo = fs::read_to_string(DEMO).expect("the demo");
    let first = |count: &usize| {
        demo.split_inclusive('\n')
            .take(count + 1)
            .collect::<String>()
    };
    Server::answering(counts.iter().map(first).map(Answer::ok))
}

/// What each of these fetches prints when nothing goes wrong, and the file that they leave.
fn undisturbed(counts: &[usize]) -> (Vec<Vec<Value>>, Scratch) {
    let (server, file) = (growing(counts), Scratch::new());
    let printed = Vec::from_iter(counts.iter().map(|_| resume(&server, &file)));
    assert!(printed.iter().all(|lines| !lines.is_empty()));
    (printed, file)
}

fn resume(server: &Server, file: &Scratch) -> Vec<Value> {
    let outcome = follow_once(&[&server.url, "--append", &file.path]);
    assert!(outcome.succeeded, "{}", outcome.messages);
    outcome.lines
}

fn command(server: &Server, file: &Scratch) -> String {
    format!(
        "tidings follow --once {} --append {}",
        server.url, file.path
    )
}

#[test]
fn a_kill_or_a_full_disk_during_an_append_loses_nothing() {
    let (expected, whole) = undisturbed(&[6, 24]);
    for (limit, code) in [(killed_at as fn(usize) -> String, KILLED), (full_at, 1)] {
        let (server, file) = (growing(&[6, 24, 24, 24]), Scratch::new());
        assert_eq!(resume(&server, &file), expected[0]);
        let size = |file: &Scratch| fs::read(&file.path).unwrap().len();
        let halfway = (size(&file) + size(&whole)) / 2 / 1024;
        let line = format!("{} {}; exit", limit(halfway), command(&server, &file));
        shell(".", &line).code(code).stdout("");
        assert_eq!(tidings(&["run", &file.path]).succeeded, code != KILLED);

        assert_eq!(resume(&server, &file), expected[1]);
        assert_eq!(
            fs::read(&file.path).unwrap(),
            fs::read(&whole.path).unwrap()
        );
        assert!(resume(&server, &file).is_empty());
    }
}

#[test]
fn a_kill_during_the_first_header_loses_nothing() {
    let (server, file) = (growing(&[6, 6]), Scratch::new());
    let line = format!("{} {}; exit", killed_at(1), command(&server, &file));
    shell(".", &line).code(KILLED);
    assert_eq!(resume(&server, &file), undisturbed(&[6]).0[0]);
}

#[test]
fn what_a_cut_fetch_stored_is_printed_though_the_feed_has_dropped_it() {
    let (server, file) = (growing(&[24, 0]), Scratch::new());
    let line = format!("{} {}; exit", killed_at(12), command(&server, &file));
    shell(".", &line).code(KILLED);
    let printed = resume(&server, &file);
    assert!(!printed.is_empty());
    assert_eq!(printed, tidings(&["run", &file.path]).lines);
}

#[test]
fn updates_that_could_not_be_printed_are_printed_on_resume_and_only_then() {
    let expected = undisturbed(&[6, 16, 24]).0;
    let scratch = Scratch::new();
    let ways = [
        ("", ">&-".to_owned(), 0),
        ("", ">/dev/full".to_owned(), 1),
        // A pipe whose reader has gone.
        ("exec 3> >(:); wait $!;", ">&3".to_owned(), 0),
        // The output is at the size limit, so the kill comes between the append and the print.
        (
            &*format!("truncate -s 1M {}; {}", scratch.path, killed_at(1024)),
            format!(">>{}", scratch.path),
            KILLED,
        ),
    ];
    for (before, redirection, code) in ways {
        let (server, file) = (growing(&[6, 16, 24, 24]), Scratch::new());
        resume(&server, &file);
        let line = format!("{before} {} {redirection}; exit", command(&server, &file));
        shell(".", &line).code(code);
        assert_eq!(resume(&server, &file), expected[1..].concat(), "{line}");
        assert!(resume(&server, &file).is_empty(), "{line}");
    }
}

#[test]
fn updates_sent_to_the_null_device_count_as_printed() {
    let (server, file) = (growing(&[6, 6]), Scratch::new());
    shell(".", &format!("{} >/dev/null", command(&server, &file))).success();
    assert!(resume(&server, &file).is_empty());
}

#[test]
fn only_a_stream_file_is_appended_to() {
    let fixture = |name: &str| {
        let path = format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
        fs::read_to_string(path).unwrap()
    };
    let update = tidings(&["run", DEMO]).lines[0].to_string();
    let (server, file) = (Server::answering([]), Scratch::new());
    for other in [
        &fixture("model-v1-cascade.json"),
        &fixture("run-v1.tidings"),
        &update,
        "{}",
        "{\"theme\": \"dark\", \"fetch\": 30}\n",
        "{\n  \"id\": \"a\"\n}\n",
        r#"{"time": "noon", "title": "Lunch"}"#,
        r#"{"event": {"title": "Fair", "venue": "Hall"}}"#,
        r#"{"name": "cut sho"#,
    ] {
        fs::write(&file.path, other).unwrap();
        let outcome = follow_once(&[&server.url, "--append", &file.path]);
        let said = outcome.messages;
        assert!(
            !outcome.succeeded && said.contains("other than a stream file"),
            "{other}: {said}"
        );
        assert_eq!(fs::read_to_string(&file.path).unwrap(), other);
    }
    fs::write(&file.path, "").unwrap();
    shell(".", &format!("{} >>{}", command(&server, &file), file.path)).code(1);
    assert!(server.requests().is_empty());
}

#[test]
fn a_journal_of_version_1_or_a_stream_file_of_ones_own_is_kept_whole_and_goes_on() {
    for stored in [
        include_str!("../fixtures/journal-v1.jsonl"),
        r#"{"event": {"queries": ["dam"]}}"#,
        r#"{"time": "2031-03-02T08:00:00Z", "text": "The dam broke.", "desk": "north"}"#,
    ] {
        let server = Server::answering([rss(&[(12, "Dam holds")])]);
        let file = Scratch::new();
        fs::write(&file.path, stored).unwrap();
        let printed = resume(&server, &file);
        assert!(printed.iter().all(|line| line["text"] == "Dam holds"));
        assert!(fs::read_to_string(&file.path).unwrap().starts_with(stored));
        let added = file.lines().split_off(json_lines(stored).len());
        assert!(added.len() == 1 && added[0]["title"] == "Dam holds");
    }
}

#[test]
fn a_second_follow_of_one_file_is_refused_until_the_first_has_ended() {
    let (first, second, file) = (growing(&[6]), growing(&[24]), Scratch::new());
    let mut child = Command::new(env!("CARGO_BIN_EXE_tidings"))
        .args(["follow", "--every", "1", &first.url, "--append", &file.path])
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    // The second request shows that the first fetch is done with.
    let asked = (0..2).all(|_| first.asked.recv_timeout(Duration::from_secs(120)).is_ok());
    let refused = follow_once(&[&second.url, "--append", &file.path]);
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(asked && !refused.succeeded && refused.messages.contains("another follow"));
    assert_eq!(resume(&second, &file), undisturbed(&[6, 24]).0[1]);
}
