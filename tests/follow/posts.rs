//! Mastodon and Bluesky, against servers that answer as their documentation says.

use serde_json::{Value, json};

use crate::{
    Scratch,
    feeds::rss,
    follow_once,
    server::{Answer, Server},
    tidings,
};

fn status(hour: u32, account: &str, text: &str) -> Value {
    json!({"id": format!("1{hour}"), "created_at": format!("2021-03-02T0{hour}:00:00.000Z"), "url": format!("https://social.example/{hour}"),
        "content": format!("<p>{text}</p>"), "account": {"acct": account}})
}

fn status_of_the_toll(file: &Scratch) -> Value {
    let brief = tidings(&["brief", &file.path, "--format", "json"])
        .lines
        .remove(0);
    let standing = brief["standing"].as_array().expect("a list of facts");
    let of_toll = standing
        .iter()
        .find(|fact| fact["text"].to_string().contains("12"));
    of_toll.expect("the toll is in the brief")["status"].clone()
}

#[test]
fn a_hashtag_is_read_back_to_the_onset_and_stays_unconfirmed_until_an_outlet_agrees() {
    let pages = [
        json!([
            status(5, "b", "12 people are dead after the dam flood in Ellery."),
            status(4, "a", "The Ellery dam flood has killed 12 people.")
        ]),
        json!([
            status(3, "a", "The Ellery dam has failed."),
            status(1, "a", "Before the onset.")
        ]),
    ];
    let (server, file) = (
        Server::answering(pages.map(|page| Answer::ok(page.to_string()))),
        Scratch::new(),
    );
    let event = [
        "--query",
        "ellery dam",
        "--onset",
        "2021-03-02T02:00Z",
        "--append",
        &file.path,
    ];
    let outcome = follow_once(
        &[
            &["--mastodon", "#Ellery", "--mastodon-api", &server.url],
            &event[..],
        ]
        .concat(),
    );
    assert!(outcome.succeeded, "{}", outcome.messages);
    assert_eq!(server.requests()[1].parameters["max_id"], "14");
    let posts: Vec<_> = file.lines()[1..]
        .iter()
        .map(|line| format!("{} {} {}", line["id"], line["source"], line["fetch"]))
        .collect();
    assert_eq!(
        posts,
        [r#""13" "@a" 1"#, r#""14" "@a" 1"#, r#""15" "@b" 1"#]
    );
    assert_eq!(status_of_the_toll(&file), "unconfirmed");

    let feed = Server::answering([rss(&[(9, "Ellery dam flood kills 12 people")])]);
    follow_once(&[&[&*feed.url], &event[..]].concat());
    assert_ne!(status_of_the_toll(&file), "unconfirmed");
}

#[test]
fn an_account_gives_its_own_posts_about_the_event_and_an_unknown_one_is_named() {
    let post = |key: &str, text: &str| {
        json!({"post": {"uri": format!("at://did:plc:a/app.bsky.feed.post/{key}"), "author": {"handle": "desk.example"},
            "record": {"text": text, "createdAt": "2099-01-01T00:00:00Z"}, "indexedAt": "2021-03-02T09:00:00Z"}})
    };
    let mut repost = post("c", "The dam is fine.");
    repost["reason"] = json!({"$type": "app.bsky.feed.defs#reasonRepost"});
    let page =
        json!({"feed": [post("a", "The dam has failed."), post("b", "We won the cup."), repost]});
    let server = Server::answering([
        Answer::ok(page.to_string()),
        Answer::status(400),
        Answer::status(400),
    ]);
    let file = Scratch::new();
    let args = [
        "--bluesky",
        "@desk.example",
        "--bluesky-api",
        &server.url,
        "--query",
        "dam",
        "--onset",
        "2021-03-02",
        "--append",
        &file.path,
    ];
    assert!(follow_once(&args).succeeded);
    let kept = &file.lines()[1..];
    assert_eq!(kept.len(), 1);
    assert_eq!(
        [&kept[0]["time"], &kept[0]["url"]],
        [
            "2021-03-02T09:00:00Z",
            "https://bsky.app/profile/did:plc:a/post/a"
        ]
    );
    assert!(follow_once(&args).messages.contains("no such account"));
}
