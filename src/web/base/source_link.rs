//! An article's outlet, linked if its address is a web address.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub source: Option<String>,
    pub url: Option<String>,
}

#[component]
pub(crate) fn SourceLink(props: &Props) -> Html {
    let parsed = props
        .url
        .as_ref()
        .and_then(|url| web_sys::Url::new(url).ok());
    let link = parsed.filter(|url| matches!(url.protocol().as_str(), "http:" | "https:"));
    let name = props.source.clone();
    match link {
        Some(url) => html! {
            <a class="source" href={url.href()} target="_blank" rel="noopener noreferrer">
                {name.unwrap_or_else(|| url.hostname())}
            </a>
        },
        None => html! { if let Some(name) = name { <span class="source">{name}</span> } },
    }
}
