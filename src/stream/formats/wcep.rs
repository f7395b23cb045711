//! WCEP: events with their articles, each with the summary that Wikipedia's editors wrote.

use serde_json::value::RawValue;

use super::{
    object::{member, members},
    trec::choose_topic,
};
use crate::stream::{Event, Problem, Topic, header, rows::Rows};

/// One event.
pub(super) struct Cluster<'a> {
    id: Option<String>,
    summary: String,
    /// Stands in for the time of an article that has none.
    pub date: Option<String>,
    pub articles: &'a RawValue,
}

impl<'a> Cluster<'a> {
    fn of(value: &'a RawValue) -> Option<Self> {
        let members = members(value)?;
        Some(Self {
            articles: members.get("articles")?,
            id: member(&members, "id"),
            summary: member(&members, "summary")?,
            date: member(&members, "date"),
        })
    }
}

/// The event that the user chose or the only one, if a file's values are events. Its summary becomes the target.
pub(super) fn choose<'a>(
    values: &[&'a RawValue],
    rows: &mut Rows<'_>,
) -> Result<Option<Cluster<'a>>, Problem> {
    let listed: Option<Vec<&RawValue>> = match values {
        [list] if list.get().contains("\"articles\"") => serde_json::from_str(list.get()).ok(),
        _ => None,
    };
    let values = listed.as_deref().unwrap_or(values).iter();
    let clusters: Option<Vec<_>> = values.map(|value| Cluster::of(value)).collect();
    let Some(mut clusters) = clusters.filter(|clusters| !clusters.is_empty()) else {
        return Ok(None);
    };
    let topic = |(cluster, number): (&Cluster<'_>, u64)| Topic {
        id: cluster.id.clone().unwrap_or_else(|| number.to_string()),
        title: cluster.summary.clone(),
    };
    let topics: Vec<_> = clusters.iter().zip(1..).map(topic).collect();
    let several = topics.len() > 1;
    let chosen = choose_topic(&topics, rows.options.topic.as_deref().filter(|_| several))?;
    let cluster = clusters.swap_remove(chosen);
    let event = Event {
        target: Some(cluster.summary.clone()),
        ..Event::default()
    };
    header::merge(rows.event.get_or_insert_default(), event);
    rows.report.topic = several.then(|| topics[chosen].id.clone());
    Ok(Some(cluster))
}
