//! The GDELT and Wikipedia clients, against servers that answer as their documentation says.

use serde_json::{Value, json};

use crate::{
    Scratch, follow_once,
    server::{Answer, Asked, Server},
};

/// A reply of GDELT's, with one article for each of these minutes of 2 March 2021.
fn headlines(minutes: std::ops::Range<u32>) -> Answer {
    let article = |minute| {
        json!({
            "url": format!("https://news.example/{minute}"),
            "title": format!("Mayor's report number {minute}"),
            "seendate": format!("20210302T{:02}{:02}00Z", minute / 60, minute % 60),
        })
    };
    let reply = json!({"articles": minutes.map(article).collect::<Vec<_>>()});
    Answer::ok(reply.to_string().replace('\'', "\\'"))
}

fn search(server: &Server, file: &Scratch) -> crate::Outcome {
    let period = ["--onset", "2021-03-02", "--end", "2021-03-03"];
    let service = ["--gdelt", "dam flood", "--gdelt-api", &server.url];
    follow_once(
        &[
            &period[..],
            &service,
            &["--query", "dam", "--append", &file.path],
        ]
        .concat(),
    )
}

#[test]
fn gdelt_is_paged_by_time_through_a_refusal_and_resumed_from_the_file() {
    let answers = [
        headlines(0..250),
        Answer::status(429),
        headlines(249..260),
        Answer::ok("{}"),
    ];
    let (server, file) = (Server::answering(answers), Scratch::new());
    let outcome = search(&server, &file);
    assert!(
        outcome.succeeded && outcome.messages.contains("It is busy"),
        "{}",
        outcome.messages
    );
    assert!(search(&server, &file).succeeded);

    let lines = file.lines();
    assert_eq!(lines.len(), 1 + 260);
    assert_eq!(lines[260]["title"], "Mayor's report number 259");
    let asked = server.requests();
    let starts: Vec<_> = asked
        .iter()
        .map(|asked| &asked.parameters["startdatetime"])
        .collect();
    assert_eq!(
        starts,
        [
            "20210301235959",
            "20210302040859",
            "20210302040859",
            "20210302031859"
        ]
    );
    let first =
        ["query", "maxrecords", "sort", "enddatetime"].map(|name| &asked[0].parameters[name]);
    assert_eq!(first, ["dam flood", "250", "dateasc", "20210303000001"]);
}

#[test]
fn an_error_of_gdelt_s_in_plain_text_is_quoted() {
    let server =
        Server::answering([(); 2].map(|()| Answer::ok("The specified phrase is too short.\n")));
    let outcome = search(&server, &Scratch::new());
    assert!(
        !outcome.succeeded
            && outcome
                .messages
                .contains("“The specified phrase is too short.”")
    );
}

fn page(page: Value) -> Value {
    json!({"query": {"pages": [page]}})
}

#[test]
fn wikipedia_gives_the_queries_and_a_credited_target_of_ten_days_after_the_onset() {
    let mut first =
        page(json!({"title": "Ellery flood", "redirects": [{"title": "Ellery Flood"}]}));
    first["continue"] = json!({"rdcontinue": "7", "continue": "||siteinfo"});
    let replies = [
        json!({"query": {"search": [{"title": "Ellery flood"}, {"title": "Ellery"}]}}),
        first,
        page(json!({"title": "Ellery flood", "redirects": [{"title": "Tarn dam failure"}]})),
        page(json!({"revisions": [{"revid": 42, "timestamp": "2031-03-11T20:00:00Z"}]})),
        json!({"parse": {"text": "<p>The dam failed.<sup class=\"reference\">[1]</sup></p>"}}),
    ];
    let mut answers = Vec::from(replies.map(|reply| Answer::ok(reply.to_string())));
    answers.insert(4, Answer::status(429).with("Retry-After", "1"));
    let wiki = Server::answering(answers);
    let feed = Server::answering([Answer::ok(
        "time,title\n2031-03-02T08:00Z,Tarn dam gives way\n2031-03-02T09:00Z,Cup final\n",
    )]);
    let file = Scratch::new();
    let outcome = follow_once(&[
        &feed.url,
        "--wikipedia",
        "ellery",
        "--wikipedia-api",
        &wiki.url,
        "--onset",
        "2031-03-02",
        "--after-ten-days",
        "--contact",
        "desk@news.example",
        "--append",
        &file.path,
    ]);
    assert!(outcome.succeeded, "{}", outcome.messages);

    let lines = file.lines();
    let event = &lines[0]["event"];
    assert_eq!(
        (lines.len(), &event["target"]),
        (2, &json!("The dam failed."))
    );
    assert_eq!(
        event["queries"],
        json!(["Ellery flood", "Tarn dam failure"])
    );
    let credit = event["credit"].as_str().unwrap();
    assert!(
        credit.contains("oldid=42") && credit.contains("CC BY-SA 4.0"),
        "{credit}"
    );
    let asked = wiki.requests();
    let signs = |asked: &Asked| asked.headers["user-agent"].ends_with("(desk@news.example)");
    assert!(asked.iter().all(signs) && !feed.requests().iter().any(signs));
    let sent = [(2, "rdcontinue"), (3, "rvstart"), (4, "oldid")]
        .map(|(call, name)| &asked[call].parameters[name]);
    assert_eq!(sent, ["7", "2031-03-12T00:00:00Z", "42"]);
}

#[test]
fn a_history_is_followed_from_the_revision_before_the_onset_and_resumed_from_the_file() {
    let texts = [
        "The dam was built in 1960.",
        "The dam failed on Tuesday.",
        "The flood killed 12 people.",
    ];
    let history = |ids: std::ops::Range<usize>| {
        let revision = |id: usize| {
            let (time, text) = (format!("2021-03-0{id}T09:00:00Z"), texts[..id].join(" "));
            json!({"revid": id, "parentid": id - 1, "timestamp": time, "slots": {"main": {"content": text}}})
        };
        Answer::ok(
            page(json!({"title": "Dam", "revisions": Vec::from_iter(ids.map(revision))}))
                .to_string(),
        )
    };
    let (wiki, file) = (
        Server::answering([history(2..3), history(1..3), history(2..4)]),
        Scratch::new(),
    );
    let args = [
        "--wikipedia-history",
        "Dam",
        "--wikipedia-api",
        &wiki.url,
        "--onset",
        "2021-03-02",
        "--append",
        &file.path,
    ];
    assert!(follow_once(&args).succeeded && follow_once(&args).succeeded);
    let sentences: Vec<_> = file.lines()[1..]
        .iter()
        .map(|line| line["sentences"].clone())
        .collect();
    assert_eq!(sentences, [json!([texts[1]]), json!([texts[2]])]);
    let starts: Vec<_> = wiki
        .requests()
        .iter()
        .map(|asked| {
            asked
                .parameters
                .get("rvstartid")
                .cloned()
                .unwrap_or_default()
        })
        .collect();
    assert_eq!(starts, ["", "1", "2"]);
}
