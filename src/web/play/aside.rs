//! Tolls and edited articles, beside the feed.

use yew::prelude::*;

use super::{reissues::Reissued, toll_chart::TollChart};
use crate::{
    claim::Toll,
    web::{base::same::Same, state::context::use_app},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// The tolls of the brief at the playhead.
    pub tolls: [Option<Toll>; 3],
}

/// Cards for Play's side column, as of the playhead.
#[component]
pub(crate) fn Aside(props: &Props) -> Html {
    let app = use_app();
    let now = app.now();
    let counts = app.record.as_ref().map_or((0, 0), |record| {
        (
            record.tolls.partition_point(|toll| toll.time <= now),
            record
                .reissues
                .partition_point(|reissue| reissue.time <= now),
        )
    });
    let sorted = use_memo(
        (app.record.as_ref().map(Same::from), counts),
        |(record, (tolls, reissues))| {
            let so_far = record.as_ref().map(|record| {
                (
                    record.tolls[..*tolls].to_vec(),
                    record.reissues[..*reissues].to_vec(),
                )
            });
            let (tolls, reissues) = so_far.unwrap_or_default();
            (Same::new(tolls), Same::new(reissues))
        },
    );
    let (tolls, reissues) = &*sorted;
    html! {
        <>
            if !tolls.is_empty() { <TollChart reports={tolls.clone()} span={app.span()} tolls={props.tolls}/> }
            if !reissues.is_empty() { <Reissued reissues={reissues.clone()}/> }
        </>
    }
}
