//! Scrubbing, zooming and picking on the timeline, by mouse, pen and touch.

use std::{cell::RefCell, rc::Rc};

use web_sys::Element;
use yew::prelude::*;

use super::{
    Lane,
    layout::{LANE_HEIGHT, Layout},
};
use crate::web::state::{
    Action, Control,
    context::{Dispatch, use_dispatch},
};

/// How near, in pixels, a press must be to a dot to land on it.
const REACH: f64 = 6.0;
/// Scrolling this many pixels doubles or halves the visible stretch.
const SCROLL_PER_DOUBLING: f64 = 300.0;
const PIXELS_PER_LINE: f64 = 30.0;

pub(super) struct Gestures {
    pub down: Callback<PointerEvent>,
    pub moved: Callback<PointerEvent>,
    pub up: Callback<PointerEvent>,
    pub cancel: Callback<PointerEvent>,
    pub wheel: Callback<WheelEvent>,
}

/// The pointers that are down.
#[derive(Default)]
struct Pointers {
    /// Each one's id, and where it was last seen across the timeline.
    down: Vec<(i32, f64)>,
    /// Whether two have been down together; lifting one must not then start a scrub.
    pinched: bool,
}

struct Surface {
    node: NodeRef,
    layout: Layout,
    lanes: Vec<Lane>,
    pointers: Rc<RefCell<Pointers>>,
    dispatch: Dispatch,
}

#[hook]
pub(super) fn use_gestures(node: &NodeRef, layout: Layout, lanes: &[Lane]) -> Gestures {
    let pointers = use_mut_ref(Pointers::default);
    let dispatch = use_dispatch();
    let surface = Rc::new(Surface {
        node: node.clone(),
        layout,
        lanes: lanes.to_vec(),
        pointers,
        dispatch,
    });
    let on = |handle: fn(&Surface, &PointerEvent)| {
        let surface = Rc::clone(&surface);
        Callback::from(move |event| handle(&surface, &event))
    };
    Gestures {
        down: on(Surface::down),
        moved: on(Surface::moved),
        up: on(Surface::up),
        cancel: on(Surface::forget),
        wheel: Callback::from(move |event| surface.wheel(&event)),
    }
}

impl Surface {
    fn down(&self, event: &PointerEvent) {
        if event.button() != 0 {
            return;
        }
        if let Some(element) = self.node.cast::<Element>() {
            // Without capture, a drag merely ends at the timeline's edge.
            element.set_pointer_capture(event.pointer_id()).ok();
        }
        let mut pointers = self.pointers.borrow_mut();
        pointers
            .down
            .push((event.pointer_id(), self.point(event).0));
        pointers.pinched = pointers.down.len() > 1;
    }

    fn moved(&self, event: &PointerEvent) {
        let (x, _) = self.point(event);
        let mut pointers = self.pointers.borrow_mut();
        let pinched = pointers.pinched;
        let (id, down) = (event.pointer_id(), pointers.down.as_mut_slice());
        match down {
            [(only, _)] if *only == id && !pinched => {
                self.control(Control::Seek(self.layout.time(x)))
            }
            [(moved, before), (_, still)] | [(_, still), (moved, before)] if *moved == id => {
                let spread = |x: f64| (x - *still).abs().max(REACH);
                let factor = spread(std::mem::replace(before, x)) / spread(x);
                self.control(Control::Zoom(factor, Some(self.layout.time(*still))));
            }
            _ => {}
        }
    }

    fn up(&self, event: &PointerEvent) {
        let seeking = {
            let pointers = self.pointers.borrow();
            !pointers.down.is_empty() && !pointers.pinched
        };
        self.forget(event);
        if seeking {
            self.seek_near(self.point(event));
        }
    }

    fn forget(&self, event: &PointerEvent) {
        let mut pointers = self.pointers.borrow_mut();
        pointers.down.retain(|(id, _)| *id != event.pointer_id());
    }

    fn wheel(&self, event: &WheelEvent) {
        event.prevent_default();
        let unit = match event.delta_mode() {
            WheelEvent::DOM_DELTA_PIXEL => 1.0,
            _ => PIXELS_PER_LINE,
        };
        let (across, down) = (event.delta_x() * unit, event.delta_y() * unit);
        self.control(if across.abs() > down.abs() {
            Control::Pan(across / self.layout.plot_width())
        } else {
            let about = self.layout.time(self.point(event).0);
            Control::Zoom((down / SCROLL_PER_DOUBLING).exp2(), Some(about))
        });
    }

    /// Seeks to the updates of the dot at a point, or else to the point itself.
    fn seek_near(&self, (x, y): (f64, f64)) {
        let lane = (y - self.layout.lane_top(0)) / LANE_HEIGHT;
        let lane = self.lanes.get(lane as usize).filter(|_| lane >= 0.0);
        let on_dot = lane.and_then(|lane| {
            let mut dots = self.layout.dots(&lane.run).into_iter();
            let dot = dots.find(|dot| (dot.x - x).abs() <= REACH)?;
            Some(lane.run.entries.get(dot.updates.last()?)?.update.time)
        });
        self.control(Control::Seek(on_dot.unwrap_or(self.layout.time(x))));
    }

    fn point(&self, event: &MouseEvent) -> (f64, f64) {
        let frame = self
            .node
            .cast()
            .map(|element| Element::get_bounding_client_rect(&element));
        let (left, top) = frame.map_or((0.0, 0.0), |frame| (frame.left(), frame.top()));
        (
            f64::from(event.client_x()) - left,
            f64::from(event.client_y()) - top,
        )
    }

    fn control(&self, control: Control) {
        self.dispatch.dispatch(Action::Control(control));
    }
}
