//! A row of named cells: what every format is reduced to. Text is borrowed where it can be.

use std::{borrow::Cow, fmt};

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

/// What exports write for a value that they do not have.
const PLACEHOLDERS: [&str; 11] = [
    "NA", "<NA>", "n/a", "None", "null", "NULL", "NaN", "nan", "NaT", "N/A", "#N/A",
];

/// The cells of one row, each under its column's name.
pub(super) type Row<'a> = Vec<(Cow<'a, str>, Cell<'a>)>;

/// One value. Numbers are kept as text, so that every format is read alike.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Cell<'a> {
    #[default]
    Empty,
    Text(Cow<'a, str>),
    List(Vec<Cell<'a>>),
    Object(Row<'a>),
}

impl<'a> Cell<'a> {
    pub(super) fn new(text: impl Into<Cow<'a, str>>) -> Self {
        Self::Text(text.into())
    }

    /// The text without its margins, unless there is none.
    pub(super) fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text.trim()),
            _ => None,
        }
        .filter(|text| !text.is_empty() && !PLACEHOLDERS.contains(text))
    }

    /// The text, or each text in a list.
    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.items().iter().filter_map(Self::text)
    }

    /// The items of a list, or else the cell itself.
    pub(super) fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            single => std::slice::from_ref(single),
        }
    }

    pub(super) fn is_filled(&self) -> bool {
        self.items()
            .iter()
            .any(|item| item.text().is_some() || matches!(item, Self::Object(_)))
    }

    /// The member of an object that has this name.
    pub(super) fn get(&self, name: &str) -> Option<&Self> {
        match self {
            Self::Object(row) => find(row, name),
            _ => None,
        }
    }
}

/// The cell that has this name, in any letter case.
pub(super) fn find<'r, 'a>(row: &'r Row<'a>, name: &str) -> Option<&'r Cell<'a>> {
    let (_, cell) = row.iter().find(|(key, _)| key.eq_ignore_ascii_case(name))?;
    Some(cell)
}

/// Lifts the members of nested objects into the row, under names such as `source.name`.
pub(super) fn flatten(row: Row<'_>) -> Row<'_> {
    /// Deeper or longer names mean nothing, and would be copied once for each member.
    const LONGEST_PREFIX: usize = 40;
    if !row.iter().any(|(_, cell)| matches!(cell, Cell::Object(_))) {
        return row;
    }
    let mut flat = Row::new();
    for (name, cell) in row {
        match cell {
            Cell::Object(members) if name.len() <= LONGEST_PREFIX => {
                let renamed = members
                    .into_iter()
                    .map(|(key, cell)| (format!("{name}.{key}").into(), cell));
                flat.extend(flatten(renamed.collect()));
            }
            Cell::Object(_) => {}
            cell => flat.push((name, cell)),
        }
    }
    flat
}

impl<'de> Deserialize<'de> for Cell<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CellVisitor)
    }
}

struct CellVisitor;

impl<'de> Visitor<'de> for CellVisitor {
    type Value = Cell<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Cell::Empty)
    }

    fn visit_bool<E>(self, _: bool) -> Result<Self::Value, E> {
        Ok(Cell::Empty)
    }

    fn visit_i64<E>(self, number: i64) -> Result<Self::Value, E> {
        Ok(Cell::new(number.to_string()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Self::Value, E> {
        Ok(Cell::new(number.to_string()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Self::Value, E> {
        Ok(Cell::new(number.to_string()))
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Self::Value, E> {
        Ok(Cell::new(text))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Cell::new(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = sequence.next_element()? {
            items.push(item);
        }
        Ok(Cell::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut row = Row::new();
        while let Some((Cell::Text(name), cell)) = map.next_entry()? {
            row.push((name, cell));
        }
        Ok(Cell::Object(row))
    }
}
