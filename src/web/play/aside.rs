//! Tolls and edited articles, beside the feed.

use std::rc::Rc;

use yew::prelude::*;

use super::{reissues::Reissued, toll_chart::TollChart};
use crate::web::{base::same::Same, state::context::use_app, worker::notes::Edit};

/// Cards for Play's side column, as of the playhead.
#[component]
pub(crate) fn Aside() -> Html {
    let app = use_app();
    let now = app.now();
    let count = app.record.as_ref().map_or(0, |record| {
        record.edits.partition_point(|edit| edit.time() <= now)
    });
    let sorted = use_memo(
        (app.record.as_ref().map(Same::from), count),
        |(record, count)| {
            let (mut tolls, mut reissues) = (Vec::new(), Vec::new());
            for edit in record.iter().flat_map(|record| &record.edits).take(*count) {
                match edit {
                    Edit::Toll(report) => tolls.push(Rc::clone(report)),
                    Edit::Reissue(reissue) => reissues.push(Rc::clone(reissue)),
                }
            }
            (Same::new(tolls), Same::new(reissues))
        },
    );
    let (tolls, reissues) = &*sorted;
    html! {
        <>
            if !tolls.is_empty() { <TollChart reports={tolls.clone()} span={app.span()}/> }
            if !reissues.is_empty() { <Reissued reissues={reissues.clone()} onset={app.span().0}/> }
        </>
    }
}
