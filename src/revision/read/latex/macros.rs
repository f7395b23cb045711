//! Expands the plain macros that a document defines, and takes out every definition.

use rustc_hash::FxHashMap;

use super::{commands::hidden_arguments, cursor::Cursor};

/// A macro may call macros this deep.
const DEEPEST: usize = 12;
/// Expansion stops once it has read this many bytes of macros, and ten for each byte of the source.
const ALLOWANCE: usize = 1 << 20;
/// A macro that holds one of these is a program, and is left as an unknown command.
const PROGRAMMING: [&str; 6] = ["@", "\\if", "\\csname", "\\expandafter", "\\let", "\\def"];

struct Macro {
    arguments: usize,
    /// The first argument, if that is optional and not given.
    default: Option<String>,
    body: String,
}

struct Expansion {
    macros: FxHashMap<String, Macro>,
    allowance: usize,
    /// The first macro that would not come to an end.
    endless: Option<String>,
    text: String,
}

pub(super) fn expanded(source: &str, warnings: &mut Vec<String>) -> String {
    let mut expansion = Expansion {
        macros: FxHashMap::default(),
        allowance: ALLOWANCE + 10 * source.len(),
        endless: None,
        text: String::new(),
    };
    expansion.read(source, 0);
    warnings.extend(
        (expansion.endless)
            .map(|name| format!("\\{name} expands without end; macros were left out from there")),
    );
    expansion.text
}

impl Expansion {
    fn read(&mut self, source: &str, depth: usize) {
        let mut cursor = Cursor(source);
        while let Some((before, rest)) = cursor.0.split_once('\\') {
            self.text.push_str(before);
            cursor.0 = rest;
            let name = cursor.command();
            match name {
                "newcommand"
                | "renewcommand"
                | "providecommand"
                | "DeclareRobustCommand"
                | "def" => {
                    self.define(name, &mut cursor);
                }
                _ => match self.call(name, &mut cursor, depth) {
                    Some(body) => {
                        self.read(&body, depth + 1);
                        self.text.push_str(gap(&body, cursor.0));
                    }
                    None => self
                        .text
                        .extend(["\\", &rest[..rest.len() - cursor.0.len()]]),
                },
            }
        }
        self.text.push_str(cursor.0);
    }

    fn define(&mut self, how: &str, cursor: &mut Cursor) -> Option<()> {
        let name = match cursor.argument() {
            Some(name) => name.trim().strip_prefix('\\').unwrap_or_default(),
            None => {
                cursor.0 = cursor.0.trim_start().strip_prefix('\\')?;
                cursor.command()
            }
        };
        let rest = cursor
            .0
            .trim_start_matches(|letter| !matches!(letter, '{' | '[' | '\n' | '\\'));
        let parameters = cursor.0[..cursor.0.len() - rest.len()].trim();
        cursor.0 = rest;
        let (count, default) = (cursor.option(), cursor.option());
        let body = cursor.argument()?;
        let is_plain = parameters
            .chars()
            .all(|letter| letter == '#' || letter.is_ascii_digit())
            && !PROGRAMMING.iter().any(|mark| body.contains(mark))
            && !body.contains(&format!("\\{name}{{"));
        // One of LaTeX's own commands keeps its meaning, and authors' notes stay out.
        let is_own = match how {
            "renewcommand" => self.macros.contains_key(name),
            "providecommand" => !self.macros.contains_key(name),
            _ => true,
        };
        if is_plain && is_own && hidden_arguments(&name.to_ascii_lowercase()) == 0 {
            let arguments = count.map_or(Some(parameters.len() / 2), |count| {
                count.trim().parse().ok()
            })?;
            let (default, body) = (default.map(str::to_owned), body.to_owned());
            let arguments = arguments.min(9);
            self.macros.insert(
                name.to_owned(),
                Macro {
                    arguments,
                    default,
                    body,
                },
            );
        }
        Some(())
    }

    /// The macro's body with its arguments in place, if it is one and they are all there.
    fn call(&mut self, name: &str, cursor: &mut Cursor, depth: usize) -> Option<String> {
        let called = self.macros.get(name).filter(|_| self.endless.is_none())?;
        let mut ahead = *cursor;
        let optional = (called.default.as_deref()).map(|default| ahead.option().unwrap_or(default));
        let mut arguments = Vec::from_iter(optional);
        while arguments.len() < called.arguments {
            arguments.push(ahead.argument().or_else(|| ahead.token())?);
        }
        let mut parts = called.body.split('#');
        let mut body = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let number = part.chars().next().and_then(|digit| digit.to_digit(10));
            match number.and_then(|number| arguments.get(number.checked_sub(1)? as usize)) {
                Some(_) if body.len() > self.allowance => break,
                Some(argument) => {
                    body.push_str(gap(&body, argument));
                    body.extend([argument, gap(argument, &part[1..]), &part[1..]]);
                }
                None => body.extend(["#", part]),
            }
        }
        match self
            .allowance
            .checked_sub(body.len() + 1)
            .filter(|_| depth < DEEPEST)
        {
            Some(left) => (self.allowance, *cursor) = (left, ahead),
            None => self.endless = Some(name.to_owned()),
        }
        self.endless.is_none().then_some(body)
    }
}

/// A space, if a command at the end of one text would otherwise run into the next.
fn gap(before: &str, after: &str) -> &'static str {
    let stem = before.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    let is_command = stem.ends_with('\\') && stem.len() < before.len();
    if is_command && after.starts_with(char::is_alphabetic) {
        " "
    } else {
        ""
    }
}
