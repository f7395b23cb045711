//! Asks what to do when work cannot be stored.

use yew::prelude::*;

use super::{recent_list::WorkList, run_file::RunFile};
use crate::web::{
    base::{Dialog, Icon, icon, store::StoreError},
    share::{provider::Sharing, saved::Status},
};

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    MakeRoom,
    SaveFile,
}

#[component]
pub(super) fn Trouble() -> Html {
    let (sharing, status) = (use_context::<Sharing>(), use_context::<Status>());
    let trouble = status.and_then(|status| status.trouble);
    let (dismissed, answer) = (use_state_eq(|| false), use_state(|| None));
    let setter = dismissed.setter();
    use_effect_with(trouble.clone(), move |_| setter.set(false));
    let choose = |chosen| {
        let answer = answer.setter();
        Callback::from(move |()| answer.set(chosen))
    };
    let retry = move |_| {
        sharing
            .iter()
            .for_each(|sharing| sharing.opener.saving.retry())
    };
    let dismiss = dismissed.setter();
    html! {
        <>
            if let Some(trouble) = trouble.as_ref().filter(|_| !*dismissed) {
                <div class="notice awaited problem" role="alert">
                    <div>
                        <p><strong>{trouble.to_string()}</strong></p>
                        <p>{"Nothing has been deleted, and nothing on screen is lost while this tab stays open."}</p>
                        <div class="row">
                            if *trouble == StoreError::Full {
                                <button class="primary" aria-haspopup="dialog" onclick={choose(Some(Answer::MakeRoom)).reform(drop)}>{"Make room"}</button>
                            }
                            <button aria-haspopup="dialog" onclick={choose(Some(Answer::SaveFile)).reform(drop)}>{"Keep it in a file"}</button>
                            <button class="quiet" onclick={retry}>{"Try again"}</button>
                        </div>
                    </div>
                    <button class="icon quiet" aria-label="Dismiss" onclick={move |_| dismiss.set(true)}><Icon name={icon::CLOSE}/></button>
                </div>
            }
            if *answer == Some(Answer::MakeRoom) {
                <Dialog title="Make room" onclose={choose(None)}>
                    <div class="stack recent">
                        <p role="status">{match trouble {
                            Some(_) => "Choose what to delete from this browser. It cannot be undone.",
                            None => "There is room now, and your work is kept.",
                        }}</p>
                        <WorkList makes_room=true/>
                        <form method="dialog"><button>{"Close"}</button></form>
                    </div>
                </Dialog>
            } else if *answer == Some(Answer::SaveFile) {
                <Dialog title="Keep it in a file" onclose={choose(None)}>
                    <form method="dialog" class="export"><RunFile/><button>{"Close"}</button></form>
                </Dialog>
            }
        </>
    }
}
