//! Keeps text as text in Markdown, HTML and LaTeX.

const MARKDOWN_MARKS: &str = r"\`*_[]<>#|~&$";

/// Text for the inside of one line of Markdown.
pub(crate) fn escape_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        if MARKDOWN_MARKS.contains(letter) {
            escaped.push('\\');
        }
        escaped.push(if letter.is_control() { ' ' } else { letter });
    }
    escaped
}

/// Text for an HTML element or a double-quoted attribute.
pub(crate) fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// An address that is safe as the target of a link, if it is a web address.
pub(crate) fn link_target(address: &str) -> Option<String> {
    let (scheme, _) = address.split_once("://")?;
    let is_web = ["http", "https"]
        .iter()
        .any(|web| scheme.eq_ignore_ascii_case(web));
    let escape = |letter: char| match letter {
        ..=' ' | '"' | '(' | ')' | '<' | '>' | '\\' => format!("%{:02X}", u32::from(letter)),
        _ => letter.to_string(),
    };
    is_web.then(|| address.chars().map(escape).collect())
}

/// Text for the inside of a line of LaTeX.
pub(crate) fn escape_latex(text: &str) -> String {
    let escape = |letter: char| match letter {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{letter}"),
        '\\' => "\\textbackslash{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '<' | '>' | '|' => format!("${letter}$"),
        _ if letter.is_control() => " ".to_owned(),
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}
