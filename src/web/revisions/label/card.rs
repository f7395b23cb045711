//! The pair being labelled. The classifier's estimate is not shown, so as not to sway the labeller.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::Props;
use crate::{
    revision::{Difference, Strength},
    web::{
        base::{
            dom,
            marks::{added, removed},
        },
        state::desk::Desk,
    },
};

impl Desk {
    fn step(&mut self, by: isize) {
        self.at = self
            .at
            .saturating_add_signed(by)
            .min(self.sheet.pairs.len().saturating_sub(1));
    }

    fn label(&mut self, label: Option<Strength>) {
        let at = self.at;
        if let Some(pair) = self.sheet_mut().pairs.get_mut(at) {
            pair.label = label;
        }
        self.step(isize::from(label.is_some()));
    }
}

fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        dom::log_failure(element.focus());
    }
}

#[component]
pub(super) fn PairCard(Props { desk }: &Props) -> Html {
    let (card, comment) = (use_node_ref(), use_node_ref());
    use_effect_with(card.clone(), focus);
    let (at, pairs) = (desk.state.at, &desk.sheet().pairs);
    let Some(pair) = pairs.get(at) else {
        return Html::default();
    };
    let difference = Difference::marked(&pair.old, &pair.new);
    let onkeydown = {
        let (desk, card, comment) = (desk.clone(), card.clone(), comment.clone());
        move |event: KeyboardEvent| {
            let is_typing = event
                .target_dyn_into::<web_sys::HtmlInputElement>()
                .is_some();
            let key = event.key();
            let label = key
                .parse::<usize>()
                .ok()
                .and_then(|number| Strength::ALL.get(number.checked_sub(1)?).copied());
            match key.as_str() {
                _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
                "Enter" | "Escape" if is_typing => focus(&card),
                _ if is_typing => return,
                _ if label.is_some() && !event.repeat() => {
                    desk.dispatch.label(move |desk| desk.label(label))
                }
                "0" | "Backspace" => desk.dispatch.label(|desk| desk.label(None)),
                "ArrowLeft" => desk.dispatch.label(|desk| desk.step(-1)),
                "ArrowRight" => desk.dispatch.label(|desk| desk.step(1)),
                "u" | "U" => desk.dispatch.label(Desk::go_to_first_unlabelled),
                "c" | "C" => focus(&comment),
                _ => return,
            }
            event.prevent_default();
        }
    };
    let on = |change: Box<dyn Fn(&mut Desk)>| {
        let (desk, change) = (desk.clone(), std::rc::Rc::<dyn Fn(&mut Desk)>::from(change));
        Callback::from(move |_: MouseEvent| {
            let change = change.clone();
            desk.dispatch.label(move |desk| change(desk));
        })
    };
    let choice = |(label, key): (Strength, u8)| {
        html! {
            <button aria-pressed={(pair.label == Some(label)).to_string()} aria-keyshortcuts={key.to_string()} onclick={on(Box::new(move |desk| desk.label(Some(label))))}>
                <kbd aria-hidden="true">{key}</kbd>{label.label()}
            </button>
        }
    };
    let commenting = desk.clone();
    let oncomment = move |event: InputEvent| {
        let text = dom::value(&event);
        commenting.dispatch.label(move |desk| {
            desk.sheet_mut()
                .pairs
                .get_mut(at)
                .into_iter()
                .for_each(|pair| pair.comment.clone_from(&text))
        });
    };
    html! {
        <section ref={card} class="card stack pair-card" tabindex="0" aria-label="Pair to label" {onkeydown}>
            <div class="spread">
                <h3 class="num">{format!("Pair {}", at + 1)}</h3>
                <span class="small muted">{&pair.source}</span>
            </div>
            <dl aria-live="polite">
                <dt>{"Earlier"}</dt><dd class="prose">{removed(&pair.old, &difference.removed)}</dd>
                <dt>{"Later"}</dt><dd class="prose">{added(&pair.new, &difference.added)}</dd>
            </dl>
            <label class="field">{"Comment"}<input ref={comment} placeholder="Why? Press C to write, Enter when done" value={pair.comment.clone()} oninput={oncomment}/></label>
            <div class="label-choices" role="group" aria-label="The later sentence is">{for Strength::ALL.into_iter().zip(1..).map(choice)}</div>
            <div class="spread small muted">
                <button class="quiet" aria-disabled={(at == 0).to_string()} onclick={on(Box::new(|desk| desk.step(-1)))}>{"← Previous"}</button>
                <span class="key-hints"><kbd>{"0"}</kbd>{" clears the label · "}<kbd>{"U"}</kbd>{" goes to the first without one"}</span>
                <button class="quiet" aria-disabled={(at + 1 == pairs.len()).to_string()} onclick={on(Box::new(|desk| desk.step(1)))}>{"Next →"}</button>
            </div>
        </section>
    }
}
