//! Walks HTML, past the elements that its caller hides.

use std::convert::Infallible;

use html5gum::{
    Span, Tokenizer,
    emitters::callback::{CallbackEmitter, CallbackEvent},
};

/// Elements with no end tag, which so cannot hide what follows them.
const VOID: [&str; 9] = [
    "area", "br", "col", "hr", "img", "input", "link", "meta", "source",
];

/// What is met in HTML. Names are in lower case, and entities are decoded.
pub(crate) enum Markup<'a> {
    Open(&'a str),
    Close(&'a str),
    Text(&'a str),
}

/// Visits all that lies outside the elements that `hides`, which is given a name and its classes.
pub(crate) fn walk(
    html: &str,
    hides: impl Fn(&str, &str) -> bool,
    mut visit: impl FnMut(Markup<'_>),
) {
    // The start tag being read, and the hidden element that is open with how many of its name are.
    let (mut name, mut classes, mut in_classes) = (String::new(), String::new(), false);
    let (mut hidden, mut depth) = (String::new(), 0);
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| {
        let text = String::from_utf8_lossy;
        match event {
            CallbackEvent::OpenStartTag { name: new } => {
                (name, classes) = (text(new).into(), String::new())
            }
            CallbackEvent::AttributeName { name } => in_classes = name == b"class",
            CallbackEvent::AttributeValue { value } if in_classes => classes = text(value).into(),
            CallbackEvent::CloseStartTag { self_closing } => {
                let is_empty = self_closing || VOID.contains(&&*name);
                if depth > 0 {
                    depth += usize::from(name == hidden && !is_empty);
                } else if !is_empty && hides(&name, &classes) {
                    (hidden, depth) = (name.clone(), 1);
                } else {
                    visit(Markup::Open(&name));
                }
            }
            CallbackEvent::EndTag { name } if depth > 0 => {
                depth -= usize::from(name == hidden.as_bytes())
            }
            CallbackEvent::EndTag { name } => visit(Markup::Close(&text(name))),
            CallbackEvent::String { value } if depth == 0 => visit(Markup::Text(&text(value))),
            _ => {}
        }
        None::<Infallible>
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).for_each(drop);
}
