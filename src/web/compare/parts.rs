//! Small pieces that several panels use.

use yew::prelude::*;

use super::comparison::Comparison;
use crate::web::base::{Choice, run_class};

/// A label beside its colour.
pub(crate) fn run_name(color: usize, label: &str) -> Html {
    html! { <span class={classes!("run-name", run_class(color))}><span class="swatch"/>{label}</span> }
}

impl Comparison {
    /// The nearest index that names a run.
    pub(super) fn clamp(&self, index: usize) -> usize {
        index.min(self.runs.len().saturating_sub(1))
    }

    pub(super) fn label(&self, index: usize) -> &str {
        self.runs.get(index).map_or("", |compared| &compared.label)
    }

    pub(super) fn name(&self, index: usize) -> Html {
        run_name(index, self.label(index))
    }

    /// A choice of one run.
    pub(super) fn picker(
        &self,
        label: &'static str,
        value: usize,
        onchange: Callback<usize>,
    ) -> Html {
        let labels = self
            .runs
            .iter()
            .map(|compared| AttrValue::from(compared.label.clone()));
        let choices: Vec<_> = labels.enumerate().collect();
        html! {
            <label class={classes!("run-picker", run_class(value))}>
                {label}<span class="swatch"/><Choice<usize> {label} {choices} {value} {onchange}/>
            </label>
        }
    }
}
