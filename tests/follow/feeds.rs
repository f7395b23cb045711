//! Feeds: what is printed, what is kept, and every way in which a server can let us down.

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use flate2::{Compression, write::GzEncoder};

use crate::{
    Outcome, Scratch, common, follow_once, json_lines,
    server::{Answer, Server},
    tidings,
};

pub const DEMO: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/www/demos/brenno-earthquake.jsonl"
);

/// An RSS feed of these headlines, each at its hour.
pub fn rss(items: &[(u32, &str)]) -> Answer {
    let item = |(hour, title): &(u32, &str)| {
        format!(
            "<item><title>{title}</title><pubDate>Tue, 02 Mar 2021 {hour:02}:00:00 GMT</pubDate></item>"
        )
    };
    let items: String = items.iter().map(item).collect();
    Answer::ok(format!(
        r#"<rss version="2.0"><channel><title>Post</title>{items}</channel></rss>"#
    ))
}

fn titles(file: &Scratch) -> Vec<String> {
    let lines = file.lines();
    lines
        .iter()
        .filter_map(|line| Some(line["title"].as_str()?.to_owned()))
        .collect()
}

/// Follows without `--once`, and stops it when it has dealt with `fetches` answers.
pub fn follow_for(
    fetches: usize,
    server: &Server,
    args: &[&str],
) -> (Outcome, Vec<crate::server::Asked>) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_tidings"))
        .args(["follow", "--every", "1", &server.url])
        .args(args)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("the program runs");
    let patience = std::time::Duration::from_secs(120);
    let asked = (0..=fetches)
        .map_while(|_| server.asked.recv_timeout(patience).ok())
        .collect();
    child.kill().expect("it can be stopped");
    let output = child.wait_with_output().expect("it has stopped");
    let outcome = Outcome {
        lines: json_lines(&String::from_utf8_lossy(&output.stdout)),
        messages: String::from_utf8_lossy(&output.stderr).into_owned(),
        succeeded: output.status.success(),
    };
    (outcome, asked)
}

#[test]
fn one_fetch_of_a_stream_file_prints_what_run_prints_and_so_does_the_file_that_it_writes() {
    let (server, file) = (
        Server::answering([Answer::ok(fs::read(DEMO).unwrap())]),
        Scratch::new(),
    );
    let followed = follow_once(&[&server.url, "--append", &file.path]);
    assert!(
        followed.succeeded && !followed.lines.is_empty(),
        "{}",
        followed.messages
    );
    assert_eq!(followed.lines, tidings(&["run", DEMO]).lines);
    assert_eq!(followed.lines, tidings(&["run", &file.path]).lines);
}

#[test]
fn a_follow_outlives_every_kind_of_bad_reply_and_keeps_each_item_once() {
    let first = [(9, "Dam overflows"), (10, "Town wins the cup")];
    let server = Server::answering([
        rss(&first).with("ETag", "\"1\""),
        Answer::status(304),
        Answer::status(429).with("Retry-After", "1"),
        Answer::ok(""),
        Answer::ok("<rss><channel><item>"),
        rss(&[first[0], (11, "Dam holds"), (8, "Rain fills the dam")]),
    ]);
    let file = Scratch::new();
    let (outcome, asked) = follow_for(6, &server, &["--query", "dam", "--append", &file.path]);
    assert_eq!(
        titles(&file),
        ["Dam overflows", "Rain fills the dam", "Dam holds"]
    );
    assert!(
        asked[1..4]
            .iter()
            .all(|asked| asked.headers["if-none-match"] == "\"1\"")
    );
    assert!(asked[0].headers["user-agent"].starts_with("Tidings/"));
    for said in [
        "(status 429). Backing off for 2 s.",
        "cut short",
        "answering again",
    ] {
        assert!(outcome.messages.contains(said), "{}", outcome.messages);
    }
}

#[test]
fn several_feeds_are_merged_by_time_and_one_that_fails_costs_the_others_nothing() {
    let servers = [
        rss(&[(9, "Second")]),
        Answer::status(404),
        rss(&[(8, "First")]),
    ];
    let [a, b, c] = servers.map(|answer| Server::answering([answer]));
    let file = Scratch::new();
    let outcome = follow_once(&[&a.url, &b.url, &c.url, "--append", &file.path]);
    assert_eq!(titles(&file), ["First", "Second"]);
    assert!(!outcome.succeeded && outcome.messages.contains("status 404"));
}

#[test]
fn each_failure_is_named() {
    let mut bomb = GzEncoder::new(Vec::new(), Compression::fast());
    bomb.write_all(&vec![b' '; 26_000_000]).unwrap();
    let failures = [
        (None, "timed out"),
        (
            Some(Answer::ok(vec![b' '; 26_000_000])),
            "the limit is 25 MB",
        ),
        (
            Some(Answer::ok(bomb.finish().unwrap()).with("Content-Encoding", "gzip")),
            "the limit is 25 MB",
        ),
        (
            Some(Answer::ok("<!doctype html><html><p>Sign in</p></html>")),
            "this is a web page",
        ),
        (
            Some(Answer::status(429).with("Retry-After", "3600")),
            "Backing off for 3600 s",
        ),
        (
            Some(Answer::ok("date,title\n03/04/2031,Dam\n")),
            "--day-first",
        ),
    ];
    for (answer, cause) in failures {
        let seconds = if answer.is_some() { "120" } else { "1" };
        let server = Server::answering(answer);
        let outcome = follow_once(&[&server.url, "--timeout", seconds]);
        assert!(
            !outcome.succeeded && outcome.messages.contains(cause),
            "{cause}: {}",
            outcome.messages
        );
    }
}

#[test]
fn an_address_with_a_password_or_another_scheme_is_refused_before_any_request() {
    let server = Server::answering([]);
    for (start, cause) in [
        ("http://me:secret@", "no credentials"),
        ("ftp://", "http:// or https://"),
    ] {
        let outcome = follow_once(&[&server.url.replace("http://", start)]);
        assert!(
            !outcome.succeeded && outcome.messages.contains(cause),
            "{}",
            outcome.messages
        );
        assert!(!outcome.messages.contains("secret"));
    }
    assert!(server.requests().is_empty());
}

#[test]
fn a_file_that_is_not_a_stream_is_not_appended_to() {
    let (server, file) = (Server::answering([]), Scratch::new());
    fs::write(&file.path, "{\"event\": {}}\nmy notes").unwrap();
    let outcome = follow_once(&[&server.url, "--append", &file.path]);
    assert!(
        !outcome.succeeded && outcome.messages.contains("line 2"),
        "{}",
        outcome.messages
    );
    assert_eq!(
        fs::read_to_string(&file.path).unwrap(),
        "{\"event\": {}}\nmy notes"
    );
}

#[test]
fn starting_again_for_every_snapshot_prints_what_one_follow_does() {
    let Some(data) = common::shared_data() else {
        return;
    };
    let folder = fs::read_dir(data.join("advisories/idalia")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let snapshots = || {
        paths
            .iter()
            .step_by(8)
            .map(|path| Answer::ok(fs::read(path).unwrap()))
    };
    let count = snapshots().count();
    let (straight, _) = follow_for(
        count,
        &Server::answering(snapshots()),
        &["--query", "idalia"],
    );

    let (server, file) = (Server::answering(snapshots()), Scratch::new());
    let args = [&server.url, "--query", "idalia", "--append", &file.path];
    let restarted: Vec<_> = (0..count).flat_map(|_| follow_once(&args).lines).collect();
    assert!(!restarted.is_empty());
    assert_eq!(restarted, straight.lines);
}
