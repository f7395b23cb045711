//! The fictional events that come with the page.

use gloo::net::http::Request;

use super::files::{Files, InputFile};

/// An event under `www/demos`.
pub(crate) struct Demo {
    pub slug: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
}

pub(crate) const ALL: [Demo; 3] = [
    Demo {
        slug: "brenno-earthquake",
        title: "Brenno earthquake",
        blurb: "A port city is struck before dawn, and the toll climbs for days.",
    },
    Demo {
        slug: "skarra-ferry",
        title: "Skarra ferry sinking",
        blurb: "A car ferry capsizes in a gale, and a night-long search begins.",
    },
    Demo {
        slug: "tamsin-valley-wildfire",
        title: "Tamsin Valley wildfire",
        blurb: "Fire runs through wine country while rumours outrun the facts.",
    },
];

/// Downloads a demo from the page's own host.
pub(crate) async fn fetch(slug: &str) -> Result<Files, String> {
    let known = ALL.iter().find(|demo| demo.slug == slug);
    let demo = known.ok_or_else(|| format!("There is no demo called “{slug}”."))?;
    let name = format!("{}.jsonl", demo.slug);
    let failed = |cause| format!("The demo “{}” could not be downloaded: {cause}", demo.title);
    let response = Request::get(&format!("demos/{name}")).send().await;
    let response = response.map_err(|error| failed(error.to_string()))?;
    if !response.ok() {
        return Err(failed(format!("status {}", response.status())));
    }
    let bytes = response.binary().await;
    let bytes = bytes.map_err(|error| failed(error.to_string()))?;
    Ok([InputFile::from_bytes(name, &bytes)].into())
}
