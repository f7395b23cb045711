//! What a link or a run file holds and leaves out.

use yew::prelude::*;

use crate::web::{base::format, share::contents::Contents, state::context::App};

pub(super) fn contents_list(app: &App, Contents { held, left_out }: &Contents) -> Html {
    let unused = Some(app.unused_files()).filter(|count| *count > 0);
    html! {
        <div class="contents">
            <h4>{"Included"}</h4>
            <ul aria-label="Included">
                <li>{"This view and its settings"}</li>
                for thing in held { <li>{thing}</li> }
            </ul>
            <h4>{"Left out"}</h4>
            <ul aria-label="Left out" class="left-out">
                for thing in left_out { <li>{thing}</li> }
                if let Some(count) = unused {
                    <li>{format!("The {} with no news", format::plural(count, "file"))}</li>
                } else if left_out.is_empty() {
                    <li>{"Nothing of yours"}</li>
                }
            </ul>
        </div>
    }
}
