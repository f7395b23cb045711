//! Any chart on screen as a picture that needs no style sheet.

use std::iter;

use gloo::{
    file::{Blob, ObjectUrl},
    utils::{body, document, window},
};
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, CssStyleDeclaration, Element, HtmlCanvasElement, HtmlImageElement,
    XmlSerializer,
};

const SVG: &str = "http://www.w3.org/2000/svg";
const TRANSPARENT: &str = "rgba(0, 0, 0, 0)";
/// The space left around a chart, in pixels.
const MARGIN: f64 = 16.0;
/// The height of each line of the caption.
const LINE: f64 = 18.0;
/// A PNG has this many pixels for each one on screen, so that it is sharp on a slide.
const PNG_SCALE: f64 = 2.0;
/// The styles that decide how SVG is drawn.
const STYLES: &str = "display visibility opacity color fill fill-opacity stroke stroke-opacity \
    stroke-width stroke-dasharray stroke-linecap stroke-linejoin paint-order stop-color \
    stop-opacity font-family font-size font-style font-weight letter-spacing text-anchor \
    text-decoration-line dominant-baseline shape-rendering vector-effect";

/// An `svg.chart` element.
#[derive(Clone, PartialEq)]
pub(crate) struct Chart(Element);

impl Chart {
    /// Those on the open tab.
    pub fn shown() -> Vec<Self> {
        let charts = select(&body(), "svg.chart").into_iter().map(Self);
        charts.filter(|chart| chart.size().0 > 0.0).collect()
    }

    /// A few words for its file's name.
    pub fn name(&self) -> String {
        let name = self.0.get_attribute("data-chart");
        name.unwrap_or_else(|| "chart".to_owned())
    }

    pub fn description(&self) -> Option<String> {
        self.0.get_attribute("aria-label")
    }

    /// The run that it is of, if it is of one.
    pub fn run(&self) -> Option<String> {
        self.0
            .closest("[data-run]")
            .ok()??
            .get_attribute("data-run")
    }

    /// What a picture of it must say for itself, under the event's `title`.
    fn caption(&self, title: &str) -> [String; 2] {
        let run = self.run().map(|run| format!(" · {run}"));
        [
            title.to_owned() + &run.unwrap_or_default(),
            self.description().unwrap_or_default(),
        ]
    }

    /// In the page's present colours, on a plain background.
    pub fn svg(&self, title: &str) -> Result<Blob, JsValue> {
        let (width, height) = self.size();
        let copy: Element = self.0.clone_node_with_deep(true)?.unchecked_into();
        for (drawn, copied) in select(&self.0, "*").iter().zip(select(&copy, "*")) {
            inline_styles(drawn, drawn.parent_element(), &copied)?;
        }
        inline_styles(&self.0, None, &copy)?;
        copy.set_attribute("overflow", "visible")?;
        set_numbers(&copy, &[("x", MARGIN), ("y", MARGIN + 2.5 * LINE)])?;
        set_numbers(&copy, &[("width", width), ("height", height)])?;

        let (width, height) = self.framed_size();
        let background = document().create_element_ns(Some(SVG), "rect")?;
        set_numbers(&background, &[("width", width), ("height", height)])?;
        background.set_attribute("fill", &self.background()?)?;
        let picture = document().create_element_ns(Some(SVG), "svg")?;
        set_numbers(&picture, &[("width", width), ("height", height)])?;
        picture.set_attribute("viewBox", &format!("0 0 {width} {height}"))?;
        picture.append_with_node_2(&background, &copy)?;
        let style = computed_style(&self.0)?;
        for (line, words) in (0..).zip(self.caption(title)) {
            let text = document().create_element_ns(Some(SVG), "text")?;
            set_numbers(
                &text,
                &[
                    ("x", MARGIN),
                    ("y", MARGIN + (f64::from(line) + 0.7) * LINE),
                    ("font-size", 12.0),
                ],
            )?;
            text.set_attribute("font-weight", if line == 0 { "600" } else { "400" })?;
            text.set_attribute("font-family", &style.get_property_value("font-family")?)?;
            text.set_attribute("fill", &style.get_property_value("color")?)?;
            text.set_text_content(Some(&words));
            picture.append_with_node_1(&text)?;
        }

        // A page may hold control characters from the user's text, but XML may not.
        let xml = XmlSerializer::new()?.serialize_to_string(&picture)?;
        let xml = xml.replace(char::is_control, " ");
        Ok(Blob::new_with_options(xml.as_str(), Some("image/svg+xml")))
    }

    pub async fn png(&self, title: &str) -> Result<Blob, JsValue> {
        let (width, height) = self.framed_size();
        let (width, height) = (width * PNG_SCALE, height * PNG_SCALE);
        let address = ObjectUrl::from(self.svg(title)?);
        let image = HtmlImageElement::new()?;
        image.set_src(&address);
        JsFuture::from(image.decode()).await?;

        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        set_numbers(&canvas, &[("width", width), ("height", height)])?;
        let context = canvas.get_context("2d")?.ok_or("there is no canvas")?;
        let context: CanvasRenderingContext2d = context.unchecked_into();
        context
            .draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
        let mut started = Ok(());
        let drawn = Promise::new(&mut |resolve, _| started = canvas.to_blob(&resolve));
        started?;
        let png = JsFuture::from(drawn).await?.dyn_into::<web_sys::Blob>();
        Ok(png.or(Err("it is too large for a canvas"))?.into())
    }

    fn size(&self) -> (f64, f64) {
        let bounds = self.0.get_bounding_client_rect();
        (bounds.width().ceil(), bounds.height().ceil())
    }

    fn framed_size(&self) -> (f64, f64) {
        let (width, height) = self.size();
        (width + 2.0 * MARGIN, height + 2.0 * MARGIN + 2.5 * LINE)
    }

    /// The colour of the nearest thing behind it that has one.
    fn background(&self) -> Result<String, JsValue> {
        for behind in iter::successors(self.0.parent_element(), |inner| inner.parent_element()) {
            let colour = computed_style(&behind)?.get_property_value("background-color")?;
            if colour != TRANSPARENT {
                return Ok(colour);
            }
        }
        Ok("white".to_owned())
    }
}

fn select(root: &Element, selector: &str) -> Vec<Element> {
    let found = root.query_selector_all(selector);
    let found = found.map(|list| Array::from(&list)).unwrap_or_default();
    found.iter().map(JsCast::unchecked_into).collect()
}

fn computed_style(element: &Element) -> Result<CssStyleDeclaration, JsValue> {
    let style = window().get_computed_style(element)?;
    Ok(style.ok_or("it is not on screen")?)
}

/// Writes an element's computed styles on its copy, as attributes, which every editor reads.
/// Those that it would inherit from `parent` are left out.
fn inline_styles(drawn: &Element, parent: Option<Element>, copy: &Element) -> Result<(), JsValue> {
    let style = computed_style(drawn)?;
    let inherited = parent.as_ref().map(computed_style).transpose()?;
    copy.remove_attribute("class")?;
    copy.remove_attribute("style")?;
    for name in STYLES.split_whitespace() {
        let value = style.get_property_value(name)?;
        let is_same =
            |above: &CssStyleDeclaration| above.get_property_value(name).as_ref() == Ok(&value);
        let is_implied = match name {
            "opacity" => value == "1",
            _ => inherited.as_ref().is_some_and(is_same),
        };
        let attribute = name.trim_end_matches("-line");
        if is_implied {
            copy.remove_attribute(attribute)?;
        } else {
            copy.set_attribute(attribute, &value)?;
        }
    }
    Ok(())
}

fn set_numbers(element: &Element, numbers: &[(&str, f64)]) -> Result<(), JsValue> {
    let set = |(name, number): &(&str, f64)| element.set_attribute(name, &number.to_string());
    numbers.iter().try_for_each(set)
}
