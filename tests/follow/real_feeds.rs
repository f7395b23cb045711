//! Feeds as publishers really serve them, and a follow that is served on.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use serde_json::Value;

use crate::{
    Scratch,
    feeds::{DEMO, follow_for, rss},
    follow_once,
    server::{Answer, Server},
    tidings,
};

#[test]
fn a_saved_stream_plays_as_it_was_followed() {
    let demo = fs::read_to_string(DEMO).unwrap();
    let (header, articles) = demo.split_once('\n').unwrap();
    let articles: Vec<_> = articles.lines().collect();
    // Each fetch brings some articles that are older than those of the last.
    let fetches = [1, 0, 2]
        .map(|part| Vec::from_iter(articles.iter().copied().skip(part).step_by(3)).join("\n"));
    let server = Server::answering(fetches.map(|lines| Answer::ok(format!("{header}\n{lines}"))));
    let file = Scratch::new();
    let followed: Vec<_> = (0..3)
        .flat_map(|_| follow_once(&[&server.url, "--append", &file.path]).lines)
        .collect();
    assert_ne!(followed, tidings(&["run", DEMO]).lines);
    assert_eq!(followed, tidings(&["run", &file.path]).lines);

    let (served, relayed) = (
        Server::answering([Answer::ok(fs::read(&file.path).unwrap())]),
        Scratch::new(),
    );
    assert_eq!(
        followed,
        follow_once(&[&served.url, "--append", &relayed.path]).lines
    );
}

#[test]
fn a_feed_that_hangs_holds_back_no_other() {
    let hanging = Server::answering([]);
    let healthy =
        Server::answering((1..=6).map(|hour| rss(&[(hour, &format!("Dam report {hour}"))])));
    let file = Scratch::new();
    follow_for(
        6,
        &healthy,
        &[&hanging.url, "--timeout", "600", "--append", &file.path],
    );
    assert_eq!(
        (hanging.requests().len(), &file.lines()[1]["title"]),
        (1, &"Dam report 1".into())
    );
}

#[test]
fn an_item_with_no_date_or_a_future_one_arrives_once_at_its_fetch() {
    let feed = b"<rss><channel><item><title>Caf\xe9 floods</title><link>../a/1?b=2</link></item><item><title>Dam fails</title>\
        <pubDate>1 Jan 2099 00:00 GMT</pubDate></item><item><description>Road shuts.</description></item></channel></rss>";
    let answers =
        [(); 2].map(|()| Answer::ok(feed).with("Content-Type", "text/xml; charset=\"ISO-8859-1\""));
    let (server, file) = (Server::answering(answers), Scratch::new());
    let before = jiff::Timestamp::now().as_millisecond();
    for _ in 0..2 {
        let outcome = follow_once(&[
            &format!("{}?key=secret", server.url),
            "--append",
            &file.path,
        ]);
        assert!(outcome.succeeded, "{}", outcome.messages);
    }
    let lines = &file.lines()[1..];
    let time = |line: &Value| {
        line["time"]
            .as_str()
            .unwrap()
            .parse::<jiff::Timestamp>()
            .unwrap()
            .as_millisecond()
    };
    assert!(
        lines
            .iter()
            .all(|line| (before..=jiff::Timestamp::now().as_millisecond()).contains(&time(line)))
    );
    assert_eq!(
        (lines.len(), &lines[0]["title"]),
        (3, &"Café floods".into())
    );
    assert_eq!(lines[0]["url"], server.url.replace("news", "a/1?b=2"));
}

#[test]
fn what_is_served_is_the_one_stream_at_its_secret_path() {
    let feed = Server::answering([rss(&[(9, "Dam overflows")])]);
    let mut child = Command::new(env!("CARGO_BIN_EXE_tidings"))
        .args([
            "follow",
            &feed.url,
            "--serve",
            "--page",
            "https://desk.example/tidings/",
        ])
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut said = BufReader::new(child.stderr.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let served = said.find_map(|line| {
        Some(
            line.strip_prefix("https://desk.example/tidings/#feed=")?
                .to_owned(),
        )
    });
    said.find(|line| line.starts_with("Fetched"));
    let served = served.unwrap();
    let secret = served.split('/').nth(3).unwrap();
    let others = [
        served.replace(secret, "0"),
        format!("{served}?url={}", feed.url),
    ];
    let refused = others.map(|other| ureq::get(other).call().is_err());
    let relayed = Scratch::new();
    follow_once(&[&served, "--append", &relayed.path]);
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(served.starts_with("http://127.0.0.1:") && secret.len() == 32 && refused == [true; 2]);
    assert_eq!(relayed.lines()[1]["title"], "Dam overflows");
}
