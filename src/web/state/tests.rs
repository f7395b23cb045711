//! The state, driven by the same messages as in a browser.

use futures::FutureExt;
use proptest::prelude::*;

use super::*;
use crate::{
    claim::{Casualty, Topic},
    stream::{Bytes, Time},
    web::worker::thread::{Reporter, Task},
};

const QUAKE: &str = include_str!("../../../www/demos/brenno-earthquake.jsonl");
const FERRY: &str = include_str!("../../../www/demos/skarra-ferry.jsonl");

/// What the worker would say about the current job if its file held `text`, one document a batch.
fn worker_messages(state: &State, text: &str) -> Vec<Action> {
    let job = state.job.as_ref().unwrap();
    let file = Box::new(Bytes::new("stream.jsonl", text.as_bytes().to_vec()));
    let mut messages = Vec::new();
    let mut reporter = Reporter {
        send: &mut |progress| messages.push(Action::Heard(job.id, Reply::Progress(progress))),
        is_due: &mut || true,
    };
    let outcome = (job
        .task()
        .run(&mut Default::default(), vec![file], &mut reporter))
    .now_or_never();
    messages.push(Action::Heard(job.id, Reply::Done(outcome.unwrap())));
    messages
}

fn record(state: &mut State, text: &str) {
    for message in worker_messages(state, text) {
        state.apply(message);
    }
}

fn open(state: &mut State, text: &str) {
    state.apply(Action::Open([].into()));
    record(state, text);
}

fn quake() -> State {
    let mut state = State::default();
    open(&mut state, QUAKE);
    state
}

fn edit(state: &mut State, change: impl FnOnce(&mut View) + 'static) {
    state.apply(Action::Edit(Box::new(|work| change(&mut work.view))));
}

fn shown(state: &State) -> Vec<String> {
    let entries = state.run().unwrap().until(state.now()).iter();
    entries.map(|entry| entry.update.text.clone()).collect()
}

#[test]
fn an_opened_stream_plays_from_its_first_update_to_its_end() {
    let mut state = quake();
    let run = Rc::clone(state.run().unwrap());
    assert!(state.playing && state.is_ready());
    assert_eq!(state.now(), run.entries[0].update.time);
    for _ in 0..10 * run.entries.len() {
        state.control(Control::Tick(0.25));
    }
    assert!(!state.playing);
    assert_eq!(state.view.playhead, None);
    assert_eq!(shown(&state).len(), run.entries.len());
}

#[test]
fn updates_show_before_the_stream_has_been_read() {
    let mut state = State::default();
    state.apply(Action::Open([].into()));
    for message in worker_messages(&state, QUAKE).into_iter().take(30) {
        state.apply(message);
    }
    assert!(state.phase.is_loading());
    assert!(!shown(&state).is_empty());
}

#[test]
fn a_refused_file_leaves_the_run_and_the_playhead_as_they_were() {
    let mut state = quake();
    state.control(Control::Next);
    let before = (state.view.clone(), shown(&state));
    open(&mut state, "");
    assert!(matches!(state.phase, Phase::Failed { .. }));
    assert_eq!((state.view.clone(), shown(&state)), before);
    state.apply(Action::DismissFailure);
    assert!(matches!(state.phase, Phase::Ready));
}

#[test]
fn cancelling_halfway_goes_back_and_ignores_what_the_worker_still_says() {
    let mut state = quake();
    let before = shown(&state);
    state.apply(Action::Open([].into()));
    let mut messages = worker_messages(&state, FERRY);
    messages.insert(30, Action::Cancel);
    messages
        .into_iter()
        .for_each(|message| state.apply(message));
    assert!(matches!(state.phase, Phase::Ready));
    assert_eq!(shown(&state), before);
}

#[test]
fn a_new_target_needs_no_new_run_and_never_reaches_the_worker() {
    let mut state = quake();
    edit(&mut state, |view| {
        view.options.target = Some("Many died.".into())
    });
    assert!(state.is_ready());
    assert_eq!(state.target(), Some("Many died."));
    edit(&mut state, |view| view.run.eagerness = 5);
    assert!(state.phase.is_loading());
    assert_eq!(state.job.unwrap().input.options.target, None);
}

#[test]
fn a_model_that_cannot_be_read_is_taken_back() {
    let mut state = quake();
    let before = state.view.clone();
    edit(&mut state, |view| view.run.model = "{}".into());
    record(&mut state, QUAKE);
    assert!(matches!(state.phase, Phase::Failed { .. }));
    assert_eq!(state.view, before);
}

#[test]
fn a_query_that_matches_nothing_is_taken_back_and_the_target_typed_with_it_stays() {
    let (_, articles) = QUAKE.split_once('\n').unwrap();
    let mut state = State::default();
    open(&mut state, articles);
    edit(&mut state, |view| {
        (view.options.queries, view.options.target) =
            (vec!["zeppelin".into()], Some("Many died.".into()));
    });
    record(&mut state, articles);
    assert_eq!(
        (state.target(), state.view.options.queries.len()),
        (Some("Many died."), 0)
    );
    assert_eq!(state.refused_event().unwrap().1.queries, ["zeppelin"]);
}

#[test]
fn another_stream_is_other_work_and_a_refused_one_is_not() {
    let mut state = quake();
    let first = state.id.clone();
    open(&mut state, "");
    assert_eq!(state.id, first);
    open(&mut state, QUAKE);
    assert_ne!(state.id, first);
}

#[test]
fn saved_work_that_cannot_be_played_leaves_the_open_work_as_it_was() {
    let mut state = quake();
    edit(&mut state, |view| view.revisions.by = Some("field".into()));
    let (before, mut other) = (state.work.clone(), state.work.clone());
    (other.id, other.view.revisions.by) = (Id::default(), None);
    (other.view.run.model, other.view.options.target) = ("{}".into(), Some("Many died.".into()));
    state.apply(Action::Restore(Box::new(other)));
    record(&mut state, QUAKE);
    assert!(state.work == before);
    state.apply(Action::RetryPlainly);
    assert!(state.is_ready() && state.target() == Some("Many died."));
}

#[test]
fn a_demo_that_arrives_after_another_was_chosen_is_ignored() {
    let mut state = State::default();
    state.apply(Action::OpenDemo("first".into()));
    state.apply(Action::OpenDemo("second".into()));
    state.apply(Action::Fetched("first".into(), Ok([].into())));
    assert!(state.job.is_none());
    state.apply(Action::Fetched("second".into(), Ok([].into())));
    assert!(state.job.is_some());
}

#[test]
fn stepping_forward_and_back_returns_to_the_same_update() {
    let mut state = quake();
    let before = shown(&state);
    state.control(Control::Next);
    assert!(shown(&state).len() > before.len());
    state.control(Control::Previous);
    assert_eq!(shown(&state), before);
}

fn any_control() -> impl Strategy<Value = Control> {
    let time = || any::<i64>().prop_map(Time::from_millis);
    prop_oneof![
        Just(Control::PlayOrPause),
        Just(Control::Next),
        Just(Control::Previous),
        Just(Control::Speed(Speed::Fixed(86_400))),
        time().prop_map(Control::Seek),
        (0.0..1.0).prop_map(Control::Tick),
        (-2.0..2.0).prop_map(Control::Nudge),
        (-2.0..2.0).prop_map(Control::Pan),
        (0.0..3.0, prop::option::of(time())).prop_map(|(by, about)| Control::Zoom(by, about)),
    ]
}

#[test]
fn the_playhead_and_the_zoom_never_leave_the_stream() {
    let opened = quake();
    let (start, end) = opened.span();
    let config = crate::testing::seeded(256);
    proptest!(config, |(controls in prop::collection::vec(any_control(), 0..30))| {
        let mut state = opened.clone();
        for control in controls {
            state.control(control);
            let (from, to) = state.visible_span();
            prop_assert!(start <= from && from < to && to <= end);
            prop_assert!(state.view.playhead.is_none_or(|time| (start..=end).contains(&time)));
        }
    });
}

#[test]
fn cancelling_takes_back_a_rejected_figure_and_no_other_ruling() {
    let mut state = quake();
    let (rejection, muting) = (
        Ruling::Reject(Casualty::Dead, 91),
        Ruling::Mute(Topic::Cause),
    );
    state.apply(Action::Rule(rejection));
    assert!(state.phase.is_loading());
    state.apply(Action::Rule(muting.clone()));
    state.apply(Action::Cancel);
    assert_eq!(
        (state.is_ready(), &*state.view.rulings),
        (true, &vec![muting])
    );
}

#[test]
fn a_ruling_finds_its_fact_again_when_a_later_onset_renumbers_the_documents() {
    let mut state = quake();
    let brief = |state: &State| {
        edited::EditedBrief::new(
            state.record.as_ref().unwrap(),
            state.span().1,
            &state.view.rulings,
            None,
        )
        .brief
    };
    let ending = |state: &State| {
        brief(state)
            .standing
            .into_iter()
            .find(|row| row.quote.text.contains(" off ") && row.quote.text.contains("search"))
    };
    state.apply(Action::Rule(Ruling::Dismiss(
        (&*ending(&state).unwrap().quote).into(),
    )));
    edit(&mut state, |view| {
        view.options.onset = "2031-01-14T04:00:00Z".parse().ok()
    });
    record(&mut state, QUAKE);
    assert_eq!(ending(&state), None);
    edit(&mut state, |view| view.rulings = Rc::default());
    assert!(ending(&state).is_some());
}
