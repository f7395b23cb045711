//! How components reach the state.

use std::{ops::Deref, rc::Rc};

use yew::prelude::*;

use super::{Action, Notice, Replaced, State, desk::Desk, view::View, work::Work};
use crate::{
    stream::Clock,
    web::base::{same::Same, zones},
};

/// A way to change the state. It never changes itself.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Dispatch(Callback<Action>);

impl Dispatch {
    pub fn dispatch(&self, action: Action) {
        self.0.emit(action);
    }

    /// Changes the view; whatever it then needs is recorded.
    pub fn edit(&self, change: impl FnOnce(&mut View) + 'static) {
        self.edit_work(|work| change(&mut work.view));
    }

    pub fn edit_work(&self, change: impl FnOnce(&mut Work) + 'static) {
        self.dispatch(Action::Edit(Box::new(change)));
    }

    /// Changes the view in a way that replaces something of the user's, who can undo it.
    pub fn replace(
        &self,
        what: Replaced,
        notice: String,
        change: impl FnOnce(&mut View) + 'static,
    ) {
        self.dispatch(Action::Replace(what, notice, Box::new(change)));
    }

    pub fn label(&self, change: impl FnOnce(&mut Desk) + 'static) {
        self.dispatch(Action::Label(Box::new(change)));
    }

    pub fn restore(&self, work: Work) {
        self.dispatch(Action::Restore(Box::new(work)));
    }

    /// Shows a problem until it is dismissed.
    pub fn complain(&self, problem: impl ToString) {
        self.dispatch(Action::Notify(Notice::problem(problem.to_string())));
    }

    /// A handler that dispatches the action made from its event.
    pub fn on<E: 'static>(&self, action: impl Fn(E) -> Action + 'static) -> Callback<E> {
        self.0.reform(action)
    }

    /// A handler that changes the view.
    pub fn on_edit<E: 'static>(
        &self,
        change: impl Fn(&mut View, E) + Clone + 'static,
    ) -> Callback<E> {
        self.on(move |event| {
            let change = change.clone();
            Action::Edit(Box::new(move |work| change(&mut work.view, event)))
        })
    }
}

/// The state, and the way to change it.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct App {
    state: Same<State>,
    pub dispatch: Dispatch,
}

impl App {
    pub fn edit(&self, change: impl FnOnce(&mut View) + 'static) {
        self.dispatch.edit(change);
    }
}

impl Deref for App {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

/// The state. The component is drawn again whenever it changes, so at every tick of the clock.
#[hook]
pub(crate) fn use_app() -> App {
    use_context::<App>().unwrap_or_default()
}

/// The way to change the state, for a component that does not read it.
#[hook]
pub(crate) fn use_dispatch() -> Dispatch {
    use_context::<Dispatch>().unwrap_or_default()
}

/// The clock of the zone that the user chose.
#[hook]
pub(crate) fn use_clock() -> Clock {
    use_context::<Clock>().unwrap_or_default()
}

#[derive(Default)]
struct Store(Same<State>);

impl Reducible for Store {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = State::clone(&self.0);
        state.apply(action);
        Rc::new(Self(Same::new(state)))
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub children: Html,
}

/// Holds the state for everything inside it.
#[component]
pub(crate) fn Provider(props: &Props) -> Html {
    let store = use_reducer(Store::default);
    let dispatcher = store.dispatcher();
    let dispatch = Dispatch(use_callback((), move |action, ()| {
        dispatcher.dispatch(action);
    }));
    let app = App {
        state: store.0.clone(),
        dispatch: dispatch.clone(),
    };
    let clock = use_memo(app.view.clock.clone(), |zone| {
        zone.as_deref().and_then(zones::clock).unwrap_or_default()
    });
    html! {
        <ContextProvider<Dispatch> context={dispatch}>
            <ContextProvider<Clock> context={Clock::clone(&clock)}>
                <ContextProvider<App> context={app}>{props.children.clone()}</ContextProvider<App>>
            </ContextProvider<Clock>>
        </ContextProvider<Dispatch>>
    }
}
