//! The schedule, the journal and the clients, with no clock or network.

use proptest::prelude::*;
use serde_json::json;

use super::{gdelt::Search, *};
use crate::stream::{Document, Problem, ReadOptions, Time};

const VERSION_1: &str = include_str!("../../tests/fixtures/journal-v1.jsonl");
const HOUR: i64 = 3600;

fn at(seconds: i64) -> Time {
    Time::from_millis((1_925_000_000 + seconds) * 1000)
}

fn address(text: &str) -> Address {
    text.parse().unwrap()
}

fn reply(status: u16, headers: &[(&str, &str)]) -> Result<Reply, Trouble> {
    let header = |name: &str| Some(headers.iter().find(|(key, _)| *key == name)?.1.to_owned());
    Reply::new(status, header, b"body".to_vec(), at(0))
}

fn read(origin: Origin, href: &str, body: &str, now: Time) -> Result<Harvest, Trouble> {
    let request = Request {
        address: address(href),
        origin,
        known: Default::default(),
    };
    Reading::new(&request, &Reply::default(), now).harvest(body.into(), &ReadOptions::default())
}

fn feed_poller() -> Poller {
    Poller::new(vec![address("http://localhost/feed")], None)
}

/// Answers the first source at time 0, and tells how many seconds it then waits.
fn pause_after(poller: &mut Poller, status: u16, headers: &[(&str, &str)]) -> f64 {
    let outcome = reply(status, headers).map(|reply| (reply, Harvest::default()));
    poller.settle(0, outcome, at(0));
    poller.next_due().unwrap().seconds_since(at(0))
}

fn harvest(origin: Origin, documents: Vec<Document>) -> Harvest {
    Harvest {
        origin,
        items: documents.len() as u64,
        documents,
        ..Harvest::default()
    }
}

fn admit(journal: &mut Journal, documents: &[Document]) -> String {
    let harvests = vec![harvest(Origin::Feed, documents.to_vec())];
    journal.admit(harvests, |_| ()).unwrap()
}

fn played(text: &str, query: &str) -> Vec<Vec<String>> {
    let options = ReadOptions {
        queries: vec![query.to_owned()],
        ..ReadOptions::default()
    };
    let fetches = Playback::new(options)
        .unwrap()
        .read(text.as_bytes())
        .unwrap();
    let ids = |fetch: Vec<Document>| fetch.into_iter().map(|document| document.id).collect();
    fetches.into_iter().map(ids).collect()
}

#[test]
fn only_web_addresses_without_credentials_are_accepted() {
    for refused in [
        "file:///feed.xml",
        "ftp://localhost/a",
        "data:,x",
        "localhost/feed",
        "",
    ] {
        assert_eq!(
            refused.parse::<Address>(),
            Err(AddressError::NotWeb(refused.to_owned()))
        );
    }
    let refusal = "http://me:secret@localhost/"
        .parse::<Address>()
        .unwrap_err();
    assert!(!refusal.to_string().contains("secret"));
    assert_eq!(
        address("HTTP://Localhost:81/a?key=1#b").name(),
        "localhost:81/a"
    );
}

#[test]
fn plain_http_is_insecure_except_on_this_machine() {
    for insecure in [
        "http://news.example/",
        "http://localhost.example/",
        "http://127.example/",
    ] {
        assert!(address(insecure).is_insecure(), "{insecure}");
    }
    for safe in [
        "https://news.example/",
        "http://localhost:1/",
        "http://127.0.0.1/",
        "http://[::1]:1/",
    ] {
        assert!(!address(safe).is_insecure(), "{safe}");
    }
}

#[test]
fn the_pause_doubles_while_a_feed_fails_and_returns_when_it_answers() {
    let mut poller = feed_poller();
    let pauses = [500, 500, 404, 500, 500, 500, 500, 200, 429]
        .map(|status| pause_after(&mut poller, status, &[]));
    assert_eq!(
        pauses,
        [30.0, 60.0, 120.0, 240.0, 480.0, 600.0, 600.0, 30.0, 60.0]
    );
}

#[test]
fn a_server_that_asks_for_time_gets_it_even_when_the_user_is_in_a_hurry() {
    assert_eq!(
        pause_after(
            &mut feed_poller(),
            200,
            &[("cache-control", "public, max-age=120")]
        ),
        120.0
    );
    for wait in ["900", "Wed, 01 Jan 2031 02:28:20 GMT"] {
        let mut poller = feed_poller();
        assert_eq!(
            pause_after(&mut poller, 429, &[("retry-after", wait)]),
            900.0,
            "{wait}"
        );
        poller.hurry();
        assert_eq!(
            (poller.ask(at(899)).len(), poller.ask(at(900)).len()),
            (0, 1)
        );
    }
}

#[test]
fn a_feed_is_asked_only_for_changes_since_the_last_reply_that_was_read() {
    let mut poller = feed_poller();
    pause_after(&mut poller, 200, &[("etag", "\"a\"")]);
    pause_after(&mut poller, 304, &[]);
    let (_, request) = poller.ask(at(HOUR)).remove(0);
    assert_eq!(request.conditions(), [("If-None-Match", "\"a\"")]);
    assert!(!request.is_changed_in(&reply(200, &[]).unwrap()));
}

#[test]
fn a_restamped_or_shared_item_is_not_new_but_an_edited_one_is() {
    let mut first = Document::new("a", at(0), "The dam broke.");
    first.url = Some("https://news.example/dam".to_owned());
    let (mut restamped, mut shared) = (first.clone(), first.clone());
    (restamped.time, shared.id) = (at(60), "b".to_owned());
    let mut edited = Document::new("a", at(0), "The dam broke at noon.");
    edited.url.clone_from(&first.url);
    let mut journal = Journal::default();
    admit(&mut journal, &[first]);
    assert_eq!(admit(&mut journal, &[restamped, shared]), "");
    assert_eq!(admit(&mut journal, &[edited]).lines().count(), 1);
}

#[test]
fn a_journal_of_version_1_plays_in_order_of_arrival_and_a_newer_one_is_refused() {
    assert_eq!(
        played(VERSION_1, "dam"),
        [vec!["a", "c"], vec!["late", "headline"]]
    );
    let journal = Journal::resume(VERSION_1.as_bytes()).unwrap();
    assert_eq!(
        journal.reached[&Origin::Gdelt].0.to_string(),
        "2031-03-02T11:00:00Z"
    );
    let newer = VERSION_1.replace(r#""version":1"#, r#""version":2"#);
    let refusal = Journal::resume(newer.as_bytes()).err().unwrap();
    assert_eq!(refusal.problem, Problem::Newer("2".to_owned()));
}

fn search_poller(until: Option<Time>) -> Poller {
    let mut poller = feed_poller();
    let search = Search {
        query: "dam & flood".to_owned(),
        from: at(0),
        until,
    };
    poller.search(address("http://localhost/doc"), search, &Reached::new());
    poller
}

/// Answers a search with articles at these times, and gives the address of its next call.
fn turn(poller: &mut Poller, times: impl Iterator<Item = i64>, now: Time) -> Option<String> {
    let documents = times
        .map(|time| Document::new("", at(time), "Dam"))
        .collect();
    poller.settle(
        1,
        Ok((Reply::default(), harvest(Origin::Gdelt, documents))),
        now,
    );
    let mut calls = poller.clone().ask(now.plus_seconds(600.0)).into_iter();
    let (_, call) = calls.find(|(index, _)| *index == 1)?;
    Some(call.address.href().to_owned())
}

#[test]
fn a_full_page_is_followed_from_its_last_time() {
    let (mut poller, now) = (search_poller(Some(at(9 * HOUR))), at(99 * HOUR));
    let next = turn(&mut poller, 0..250, now).unwrap();
    assert!(next.contains("query=dam%20%26%20flood&"), "{next}");
    assert!(
        next.ends_with("startdatetime=20310101021728&enddatetime=20310101111321"),
        "{next}"
    );
    assert_eq!(poller.watches()[1].due, Some(now.plus_seconds(5.0)));
    assert_eq!(turn(&mut poller, 249..260, now), None);
    assert_eq!(poller.ask(now).len(), 1);
}

#[test]
fn a_crowd_at_one_time_is_stepped_over_and_reported() {
    let (mut poller, crowd) = (search_poller(None), || std::iter::repeat_n(HOUR, 250));
    let calls = [(); 3].map(|()| turn(&mut poller, crowd(), at(99 * HOUR)).unwrap());
    assert!(calls[0] < calls[1] && calls[1] < calls[2], "{calls:?}");
    assert!(poller.watches()[1].notes[0].starts_with("More than 250 articles"));
}

#[test]
fn gdelt_s_odd_replies_are_told_apart() {
    let read = |body: &str| read(Origin::Gdelt, "http://localhost/", body, at(0));
    for empty in ["", "{}", "{ }\n", r#"{"articles": []}"#] {
        assert_eq!(read(empty).unwrap().documents, []);
    }
    let escaped = "{\"articles\": [{\"title\": \"Mayor\\'s \\q\nplea\", \"seendate\": \"20210114T030500Z\"}]}";
    assert_eq!(
        read(escaped).unwrap().documents[0].title.as_deref(),
        Some("Mayor's \\q plea")
    );
    assert!(matches!(
        read("Please limit requests to one every 5 seconds"),
        Err(Trouble::Busy { .. })
    ));
    assert_eq!(
        read("Bad\x1b query.\n").unwrap_err(),
        Trouble::Said("Bad query.".to_owned())
    );
    assert!(matches!(
        read(r#"{"articles": [{"ti"#),
        Err(Trouble::Unreadable(_))
    ));
}

#[test]
fn a_short_word_is_searched_for_with_the_word_beside_it() {
    for (name, query) in [
        ("2031 Fire of (St) \"Ives\"", "fire \"st ives\""),
        ("LA fires", "\"la fires\""),
        ("Floods in LA", "\"floods in la\""),
        ("Flight MH 17", "\"flight mh 17\""),
    ] {
        assert_eq!(
            gdelt::query_for(name),
            format!("{query} sourcelang:english")
        );
    }
}

#[test]
fn no_window_is_shorter_than_an_hour() {
    let (_, call) = search_poller(None).ask(at(60)).remove(1);
    assert!(
        call.address
            .href()
            .ends_with("startdatetime=20310101010919"),
        "{call:?}"
    );
}

#[test]
fn a_busy_gdelt_is_tried_steadily_for_minutes_while_a_feed_s_articles_wait() {
    let (mut poller, mut holding, mut now) =
        (search_poller(None), Holding::default(), at(9 * HOUR));
    let fresh = harvest(Origin::Feed, vec![Document::new("a", now, "Dam")]);
    holding.add(poller.settle(0, Ok((Reply::default(), fresh)), now), now);
    let mut pauses = Vec::new();
    while !holding.is_empty() {
        holding.add(poller.settle(1, Err(Trouble::DownOrRefused), now), now);
        holding.release(&poller, now);
        let watch = &poller.watches()[1];
        assert_eq!(watch.trouble, Some(Trouble::ProbablyBusy));
        pauses.push(watch.due.unwrap().seconds_since(now));
        now = watch.due.unwrap();
    }
    assert!(now.seconds_since(at(9 * HOUR)) > 300.0);
    assert!(
        pauses.iter().all(|pause| (10.0..=20.0).contains(pause)) && !pauses.is_sorted(),
        "{pauses:?}"
    );
}

#[test]
fn a_refused_query_is_asked_twice_and_never_again() {
    let mut poller = search_poller(None);
    let dues = [(); 2].map(|()| {
        poller.settle(1, Err(Trouble::said("Too short.")), at(0));
        poller.watches()[1].due
    });
    assert_eq!(dues, [Some(at(5)), None]);
}

/// The sentences that a history gives, for revisions of these minutes, tags and texts.
fn edits(revisions: &[(i64, &str, &str)], now: i64) -> Vec<String> {
    let revision = |(id, (minute, tag, text)): (usize, &(i64, &str, &str))| json!({"revid": id + 1, "parentid": id, "timestamp": at(minute * 60), "tags": [tag], "slots": {"main": {"content": text}}});
    let revisions: Vec<_> = revisions.iter().enumerate().map(revision).collect();
    let body = json!({"query": {"pages": [{"title": "Dam", "revisions": revisions}]}}).to_string();
    let harvest = read(
        Origin::Wikipedia,
        "http://localhost/w/api.php?a=1&rvstartid=1",
        &body,
        at(now * 60),
    );
    let documents = harvest.unwrap().documents;
    documents
        .iter()
        .flat_map(Document::texts)
        .map(str::to_owned)
        .collect()
}

#[test]
fn a_history_gives_what_was_added_or_changed_and_still_stands() {
    let (base, twelve) = (
        "The dam failed at noon. It killed 3 people.",
        "The dam failed at noon. It killed 12 people.",
    );
    let (hoax, road) = (
        format!("{twelve} Aliens broke the dam."),
        format!("{twelve} The road is shut."),
    );
    let both = format!("{road} Aliens broke the dam.");
    for undone in [
        vec![(30, "", &*hoax), (50, "", twelve)],
        vec![(30, "", ""), (31, "", twelve)],
        vec![(30, "mw-reverted", &hoax), (35, "", &both)],
    ] {
        let history = [
            &[(0, "", base), (1, "", twelve)],
            &undone[..],
            &[(90, "", &road)],
        ]
        .concat();
        assert_eq!(
            edits(&history, 200),
            ["It killed 12 people.", "The road is shut."],
            "{undone:?}"
        );
    }
    assert_eq!(edits(&[(0, "", base), (1, "", twelve)], 5), [""; 0]);
}

#[test]
fn wikipedia_s_refusals_name_their_cause() {
    let refusal = |replies: &[serde_json::Value]| {
        let mut lookup = wikipedia::Lookup::new(address("http://localhost/"), "Dam", Some(at(0)));
        let taken = replies
            .iter()
            .try_for_each(|reply| lookup.take(reply.to_string().as_bytes()));
        taken.unwrap_err().to_string()
    };
    let page = |page| json!({"query": {"pages": [page]}});
    let bare = page(json!({"title": "Dam"}));
    assert!(refusal(&[page(json!({"missing": true}))]).contains("no article called “Dam”"));
    assert!(refusal(&[bare.clone(), bare]).contains("had not been written by 2031"));
    assert!(refusal(&[json!({"error": {"info": "Slow down."}})]).contains("Slow down."));
    let list = page(json!({"title": "Dam", "pageprops": {"disambiguation": ""}}));
    assert!(refusal(&[list]).contains("is a disambiguation page"));
    assert!(refusal(&[json!([1])]).contains("has no page"));
}

/// A follow that finds `file` and then makes these fetches, as the command line does. Gives the
/// file, and each document that it shows with the file's length once it has been shown.
fn follow_on(file: &[u8], fetches: &[Vec<Document>]) -> (Vec<u8>, Vec<(String, usize)>) {
    let mut bookmark = Bookmark::of(file);
    let mut file = file[..bookmark.whole].to_vec();
    assert!(is_stream_file(&file));
    let mut journal = Journal::resume(&file).unwrap();
    let (mut unshown, mut shown) = (file[bookmark.shown..].to_vec(), Vec::new());
    let at_once = (!bookmark.is_cut_short).then(Vec::new);
    if bookmark.is_cut_short {
        journal.reopen_fetch();
    }
    for documents in at_once.iter().chain(fetches) {
        let lines = admit(&mut journal, documents);
        file.extend(bookmark.add(&lines).bytes());
        file.extend(bookmark.vouch().bytes());
        let text = String::from_utf8(std::mem::take(&mut unshown)).unwrap() + "\n" + &lines;
        let ids = played(&text, "dam").concat();
        shown.extend(ids.into_iter().map(|id| (id, file.len())));
    }
    (file, shown)
}

#[test]
fn a_journal_of_version_1_has_all_been_shown_unless_it_was_cut() {
    let whole = Bookmark::of(VERSION_1.as_bytes());
    assert_eq!(
        (whole.shown, whole.whole),
        (VERSION_1.len(), VERSION_1.len())
    );
    let (file, shown) = follow_on(&VERSION_1.as_bytes()[..VERSION_1.len() - 9], &[]);
    assert_eq!(shown, [("late".to_owned(), file.len())]);
    assert!(VERSION_1.as_bytes().starts_with(&file) && file.ends_with(b"}\n"));
}

proptest! {
    #![proptest_config(crate::testing::seeded(4))]

    #[test]
    fn a_journal_cut_at_any_byte_resumes_with_nothing_lost_or_shown_twice(
        texts in prop::collection::vec("dam( [a-zé地{}\"\\\\]{1,5}){0,3}", 6),
        fetches in prop::collection::vec(prop::collection::btree_set(0..6_usize, 1..4), 2..4),
    ) {
        let document = |n: usize| Document::new(n.to_string(), at(n as i64), &texts[n]);
        let fetches: Vec<Vec<_>> = fetches.into_iter().map(|fetch| fetch.into_iter().map(document).collect()).collect();
        let (whole, straight) = follow_on(b"", &fetches);
        let all = |file: &[u8]| played(str::from_utf8(file).unwrap(), "dam").concat();
        for cut in 0..=whole.len() {
            let (file, after) = follow_on(&whole[..cut], &fetches[fetches_done(&fetches, cut)..]);
            let before = straight.iter().filter(|(_, length)| *length <= cut);
            let shown: Vec<_> = before.chain(&after).map(|(id, _)| id.clone()).collect();
            prop_assert_eq!(&shown, &all(&whole), "cut at {}", cut);
            prop_assert_eq!(&shown, &all(&file), "cut at {}", cut);
        }
    }
}

/// How many of the fetches are done with when their journal has this length.
fn fetches_done(fetches: &[Vec<Document>], length: usize) -> usize {
    let is_done = |count: &usize| follow_on(b"", &fetches[..*count]).0.len() <= length;
    (1..fetches.len()).take_while(is_done).count()
}

proptest! {
    #![proptest_config(crate::testing::seeded(48))]

    #[test]
    fn resuming_before_every_fetch_writes_the_same_journal(
        texts in prop::collection::vec("dam( [a-zé<>&;\"]{1,5}| <b>| &amp;){0,5}", 8),
        fetches in prop::collection::vec(prop::collection::btree_set(0..8_usize, 0..5), 1..6),
    ) {
        let (mut journal, mut straight, mut resumed) = (Journal::default(), String::new(), String::new());
        for fetch in fetches {
            let document = |n: usize| Document::new(n.to_string(), at(n as i64), &texts[n]);
            let documents: Vec<_> = fetch.into_iter().map(document).collect();
            straight += &admit(&mut journal, &documents);
            resumed += &admit(&mut Journal::resume(resumed.as_bytes()).unwrap(), &documents);
        }
        prop_assert_eq!(&straight, &resumed);
        let mut ids = played(&straight, "dam").concat();
        ids.sort();
        prop_assert!(ids.is_sorted_by(|a, b| a < b));
    }
}
