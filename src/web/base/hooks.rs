//! Hooks that several components share.

use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

/// The width assumed until an element has been laid out.
const UNMEASURED_WIDTH: f64 = 640.0;

/// The inner width of an element in pixels, kept up to date, for charts drawn at their true size.
#[hook]
pub(crate) fn use_width(node: &NodeRef) -> f64 {
    let width = use_state_eq(|| UNMEASURED_WIDTH);
    let setter = width.setter();
    use_effect_with(node.clone(), move |node| {
        let watch = node.cast::<Element>().and_then(|element| {
            let measured = element.clone();
            let measure = move || match measured.client_width() {
                0 => {}
                pixels => setter.set(f64::from(pixels)),
            };
            measure();
            let callback = Closure::<dyn Fn()>::new(measure);
            let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
            observer.observe(&element);
            Some((observer, callback))
        });
        move || {
            if let Some((observer, _callback)) = watch {
                observer.disconnect();
            }
        }
    });
    *width
}
