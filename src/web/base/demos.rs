//! The fictional events that come with the page.

use gloo::net::http::Request;

use super::files::{Files, InputFile};

pub(crate) struct Demo {
    /// Its folder under `www`.
    folder: &'static str,
    pub slug: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
}

const ENGLISH: &str = "demos";

pub(crate) const ALL: [Demo; 4] = [
    Demo {
        folder: ENGLISH,
        slug: "brenno-earthquake",
        title: "Brenno earthquake",
        blurb: "A port city is struck before dawn, and the toll climbs for days.",
    },
    Demo {
        folder: ENGLISH,
        slug: "skarra-ferry",
        title: "Skarra ferry sinking",
        blurb: "A car ferry capsizes in a gale, and a night-long search begins.",
    },
    Demo {
        folder: ENGLISH,
        slug: "tamsin-valley-wildfire",
        title: "Tamsin Valley wildfire",
        blurb: "Fire runs through wine country while rumours outrun the facts.",
    },
    Demo {
        folder: "demos-es",
        slug: "riada-de-torrealmarejo",
        title: "Riada de Torrealmarejo",
        blurb: "In Spanish: a flash flood, a false alarm and a toll that is corrected.",
    },
];

pub(crate) fn in_english() -> impl Iterator<Item = &'static Demo> {
    ALL.iter().filter(|demo| demo.folder == ENGLISH)
}

/// Downloads a demo from the page's own host.
pub(crate) async fn fetch(slug: &str) -> Result<Files, String> {
    let known = ALL.iter().find(|demo| demo.slug == slug);
    let demo = known.ok_or_else(|| format!("There is no demo called “{slug}”."))?;
    let name = format!("{}.jsonl", demo.slug);
    let failed = |cause| format!("The demo “{}” could not be downloaded: {cause}", demo.title);
    let response = Request::get(&format!("{}/{name}", demo.folder))
        .send()
        .await;
    let response = response.map_err(|error| failed(error.to_string()))?;
    if !response.ok() {
        return Err(failed(format!("status {}", response.status())));
    }
    let bytes = response.binary().await;
    let bytes = bytes.map_err(|error| failed(error.to_string()))?;
    Ok([InputFile::from_bytes(name, &bytes)].into())
}
