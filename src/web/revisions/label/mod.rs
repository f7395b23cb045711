//! Labelling pairs by keyboard, with Tan and Lee's four labels.

mod card;
mod desk;

use yew::prelude::*;

use self::card::PairCard;
pub(super) use self::desk::Desk;
use super::reader::use_reader;
use crate::{
    revision::{Sheet, TextFile},
    web::{
        base::{Dialog, dom, download::download, escape::safe_csv, format},
        parts::{DropZone, FilePicker},
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub desk: Desk,
}

#[component]
pub(super) fn LabelPane(Props { desk }: &Props) -> Html {
    let opener = desk.clone();
    let onfiles = use_reader(Callback::from(move |files: Vec<TextFile>| {
        match files.as_slice() {
            [file] => Sheet::read(file).map_or_else(
                |error| opener.dispatch.complain(error),
                |sheet| opener.take(sheet),
            ),
            _ => opener.dispatch.complain(
                "Open one file of pairs at a time. Several people’s labels go under Agreement.",
            ),
        }
    }));
    let sheet = desk.sheet();
    if sheet.pairs.is_empty() {
        return html! {
            <div class="stack">
                <p class="muted">{"Say whether each rewrite makes its statement stronger or weaker. Send pairs here from two versions or a folder, or open a file of them."}</p>
                <DropZone {onfiles} label="Drop a file of pairs to label" hint="A CSV with columns “old” and “new”, such as one downloaded here or printed by tidings pairs."/>
            </div>
        };
    }
    let (naming, saving) = (desk.clone(), desk.clone());
    let onname = move |event: InputEvent| {
        let name = dom::value(&event);
        naming
            .dispatch
            .label(|desk| desk.sheet_mut().labeller = name);
    };
    let onsave = move |_| {
        let name: String = saving
            .sheet()
            .labeller
            .chars()
            .filter(|letter| letter.is_alphanumeric())
            .collect();
        download(
            &format!("labels{}{name}.csv", if name.is_empty() { "" } else { "-" }),
            "text/csv",
            &safe_csv(saving.sheet().rows()),
        );
    };
    html! {
        <div class="stack">
            <div class="spread">
                <h2 class="num" data-testid="labelled" role="status">
                    {format!("{} of {} labelled", format::count(sheet.labelled()), format::plural(sheet.pairs.len(), "pair"))}
                    <span class="small muted saved">{" · kept in this browser as you go"}</span>
                </h2>
                <div class="row">
                    <input aria-label="Your name" placeholder="Your name" value={sheet.labeller.clone()} oninput={onname}/>
                    <button onclick={onsave}>{"Download labels"}</button>
                    <FilePicker {onfiles}>{"Open pairs"}</FilePicker>
                    <StartOver desk={desk.clone()}/>
                </div>
            </div>
            <div class="labelling">
                <PairCard desk={desk.clone()}/>
                {criteria()}
            </div>
        </div>
    }
}

#[component]
fn StartOver(Props { desk }: &Props) -> Html {
    let asking = use_state(|| false);
    let (ask, close, clearing) = (asking.setter(), asking.setter(), desk.clone());
    html! {
        <>
            <button class="quiet" aria-haspopup="dialog" onclick={move |_| ask.set(true)}>{"Start over"}</button>
            if *asking {
                <Dialog title="Start over?" onclose={move |()| close.set(false)}>
                    <form method="dialog" class="stack">
                        <p>{format!("This removes the pairs and your {} from this browser.", format::plural(desk.sheet().labelled(), "label"))}</p>
                        <div class="row">
                            <button class="primary">{"Keep them"}</button>
                            <button type="button" onclick={move |_| clearing.dispatch.label(|desk| *desk.sheet_mut() = Sheet::default())}>{"Remove them"}</button>
                        </div>
                    </form>
                </Dialog>
            }
        </>
    }
}

fn criteria() -> Html {
    html! {
        <section class="card criteria small">
            <h3>{"How to decide"}</h3>
            <p>{"The later sentence is "}<strong>{"stronger"}</strong>{" if it does any of these:"}</p>
            <ol>
                <li><strong>{"Goes further."}</strong>{" It claims more, or with less doubt: “most” for “some”, or a dropped “perhaps”."}</li>
                <li><strong>{"Backs itself up."}</strong>{" It brings evidence or a reason. More detail alone does not count."}</li>
                <li><strong>{"Makes more of the work."}</strong>{" The result comes across as newer, weightier, neater or more widely useful."}</li>
            </ol>
            <p><strong>{"Weaker"}</strong>{" is the reverse. Choose "}<strong>{"no strength change"}</strong>{" if none of the three applies, and "}<strong>{"can’t tell"}</strong>{" if it pulls both ways or is too hard to call."}</p>
        </section>
    }
}
