//! Numbers as a spreadsheet or a data frame writes them, with either decimal mark.

/// How the numbers of one table are written.
#[derive(Clone, Copy)]
pub(super) struct Notation {
    /// `None` if no cell shows it.
    decimal_mark: Option<char>,
}

impl Notation {
    /// That of the first cell which can be read in only one way.
    pub fn of<'a>(cells: impl IntoIterator<Item = &'a str>) -> Self {
        let shown = |cell| match (read(cell, '.'), read(cell, ',')) {
            (Some(_), None) => Some('.'),
            (None, Some(_)) => Some(','),
            _ => None,
        };
        Self {
            decimal_mark: cells.into_iter().find_map(shown),
        }
    }

    /// The cell's value, which is 0 if it is missing, or what is wrong with it.
    pub fn number(self, cell: &str) -> Result<f32, &'static str> {
        match cell.to_lowercase().as_str() {
            "" | "na" | "n/a" | "#n/a" | "nan" | "false" => return Ok(0.0),
            "true" => return Ok(1.0),
            _ => {}
        }
        let (with_point, with_comma) = (read(cell, '.'), read(cell, ','));
        let value = match self.decimal_mark {
            Some(',') => with_comma,
            Some(_) => with_point,
            None => with_point.filter(|_| with_point == with_comma),
        };
        value.ok_or(match (with_point.or(with_comma), self.decimal_mark) {
            (None, _) => "is not a number",
            (_, Some(_)) => "has another decimal mark than the numbers before it",
            (_, None) => "may have decimals or thousands; save it without marks between thousands, or with four decimals",
        })
    }
}

/// The number, if `mark` is its decimal mark and any other mark parts its thousands.
fn read(cell: &str, mark: char) -> Option<f32> {
    let (whole, decimals) = cell.split_at(cell.find(mark).unwrap_or(cell.len()));
    let mut groups = whole.split(['.', ',', '\'', ' ', '\u{a0}', '\u{202f}']);
    let (first, rest) = (groups.next()?, groups.collect::<Vec<_>>());
    let lead = first.trim_start_matches(['-', '+']);
    let is_group = |group: &&str| group.len() == 3 && group.bytes().all(|b| b.is_ascii_digit());
    let is_grouped =
        (1..=3).contains(&lead.len()) && !lead.starts_with('0') && rest.iter().all(is_group);
    let plain = [first, &rest.concat(), &decimals.replacen(mark, ".", 1)].concat();
    let value = plain.parse().ok().filter(|value: &f32| value.is_finite());
    value.filter(|_| rest.is_empty() || is_grouped)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(cells: &str) -> Result<Vec<f32>, &'static str> {
        let notation = Notation::of(cells.split('|'));
        cells.split('|').map(|cell| notation.number(cell)).collect()
    }

    #[test]
    fn thousands_and_decimals_are_told_apart_by_the_rest_of_the_table() {
        for cells in [
            "1096|0.5|-2500.25|1e-3|N/A",
            "1,096|0.500|-2,500.25|1.0E-3|",
            "1.096|0,500|-2.500,25|1,0E-3|#N/A",
            "1\u{202f}096|0,5|-2 500,25|0,001|nan",
            "1'096|.5|-2'500.25|0.001|FALSE",
        ] {
            assert_eq!(numbers(cells), Ok(vec![1096.0, 0.5, -2500.25, 0.001, 0.0]));
        }
        assert_eq!(numbers("1,096|0,5"), Ok(vec![1.096, 0.5]));
        assert_eq!(numbers("1,096|1,000,000"), Ok(vec![1096.0, 1e6]));
    }

    #[test]
    fn a_number_that_could_be_misread_is_refused() {
        for (cells, cause) in [
            ("1,096|7", "decimals or thousands"),
            ("1.096|7", "decimals or thousands"),
            ("0.5|0,5", "another decimal mark"),
            ("1.2.3", "not a number"),
            ("inf", "not a number"),
        ] {
            assert!(numbers(cells).unwrap_err().contains(cause), "{cells}");
        }
    }
}
