//! What was read, and questions about how to read it.

use std::rc::Rc;

use yew::prelude::*;

use crate::stream::{ReadError, ReadOptions, Report};

#[derive(PartialEq, Properties)]
pub(crate) struct ReportProps {
    pub report: Rc<Report>,
    pub options: ReadOptions,
    pub on_change: Callback<ReadOptions>,
}

#[component]
pub(crate) fn LoadReport(props: &ReportProps) -> Html {
    html! { <p class="small">{props.report.to_string()}</p> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct QuestionProps {
    pub error: ReadError,
    pub options: ReadOptions,
    pub on_answer: Callback<ReadOptions>,
    pub on_cancel: Callback<()>,
}

#[component]
pub(crate) fn ImportQuestion(_: &QuestionProps) -> Html {
    Html::default()
}
