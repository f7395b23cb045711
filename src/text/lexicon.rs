//! A language's classes of words and phrases, as its `words.txt` lists them.

use rustc_hash::FxHashMap;

use super::class::{Class, Classes, LISTS, SHAPES};

/// What is known of a word out of context.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entry {
    pub classes: Classes,
    /// The number of a numeral, a month or a weekday, or the days in a span of time.
    pub value: u32,
    /// A bit for each class, by its number modulo 64, that has a phrase opening with this word.
    opens: u64,
}

impl Entry {
    pub(super) fn join(&mut self, other: &Self) {
        self.classes.join(&other.classes);
        self.opens |= other.opens;
    }
}

/// A token passes if it has one of the classes or is one of the words; or, if `negated`, has none.
#[derive(Default)]
pub(super) struct Test {
    pub classes: Classes,
    pub words: Vec<&'static str>,
    pub negated: bool,
}

/// One token of a phrase, which must pass every test.
pub(super) struct Step {
    pub tests: Vec<Test>,
    pub optional: bool,
}

#[derive(Default)]
struct List {
    words: Vec<&'static str>,
    /// For each first letter, a bit for each length of word: most words need no look-up.
    lengths: [u32; 32],
    phrases: Vec<Vec<Step>>,
    /// The classes that its phrases open with, and whether one may open with anything.
    openers: Classes,
    opens_freely: bool,
}

#[derive(Default)]
pub(crate) struct Lexicon {
    entries: FxHashMap<&'static str, Entry>,
    /// The endings that put any word in a class.
    endings: Vec<(&'static str, usize)>,
    /// The classes that list `Digits`, and so hold any word that starts with one.
    numeric: Classes,
    /// The name and the content of each class, by its number.
    names: Vec<&'static str>,
    lists: Vec<List>,
}

impl Lexicon {
    pub(super) fn parse(file: &'static str) -> Self {
        let mut lexicon = Self {
            names: [SHAPES, LISTS].concat(),
            ..Self::default()
        };
        let mut class = 0;
        for line in file.lines().filter(|line| !line.starts_with('#')) {
            let head = line.split_once(": ").filter(|_| !line.starts_with(' '));
            if let Some((name, _)) = head {
                class = lexicon.number(name).unwrap_or(lexicon.names.len());
                lexicon
                    .names
                    .extend((class == lexicon.names.len()).then_some(name));
                lexicon
                    .lists
                    .resize_with(lexicon.names.len(), List::default);
            }
            let parts = head.map_or(line, |(_, items)| items).split('"');
            for (part, quoted) in parts.zip([false, true].into_iter().cycle()) {
                let items = part.split_whitespace();
                if quoted {
                    let phrase = items.map(|step| lexicon.step(step)).collect();
                    lexicon.add_phrase(class, phrase);
                } else {
                    items.for_each(|item| lexicon.add(class, item));
                }
            }
        }
        lexicon
    }

    fn number(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|known| *known == name)
    }

    fn add(&mut self, class: usize, item: &'static str) {
        let words = if self.number(item) == Some(Class::Digits as usize) {
            return self.numeric.add(class);
        } else if let Some(other) = self.number(item) {
            self.lists[other].words.clone()
        } else if let Some(ending) = item.strip_prefix('*') {
            return self.endings.push((ending, class));
        } else if let Some((word, value)) = item.split_once('=') {
            self.entries.entry(word).or_default().value = value.parse().unwrap_or_default();
            vec![word]
        } else {
            vec![item.trim_start_matches('\\')]
        };
        for word in words {
            self.entries.entry(word).or_default().classes.add(class);
            self.lists[class].words.push(word);
            let (initial, length) = outline(word);
            self.lists[class].lengths[initial] |= length;
        }
    }

    /// The last test of the first step is taken to be its narrowest.
    fn add_phrase(&mut self, class: usize, phrase: Vec<Step>) {
        let list = &mut self.lists[class];
        let first = phrase.first().filter(|step| !step.optional);
        match first.and_then(|step| step.tests.iter().rfind(|test| !test.negated)) {
            Some(test) => {
                list.openers.join(&test.classes);
                for word in &test.words {
                    self.entries.entry(word).or_default().opens |= 1 << (class % 64);
                }
            }
            None => list.opens_freely = true,
        }
        list.phrases.push(phrase);
    }

    fn step(&self, text: &'static str) -> Step {
        let test = |text: &'static str| {
            let mut test = Test {
                negated: text.starts_with('!'),
                ..Test::default()
            };
            for choice in text.trim_start_matches('!').split('|') {
                match self.number(choice) {
                    Some(class) => test.classes.add(class),
                    None => test.words.push(choice),
                }
            }
            test
        };
        let tests = match text {
            "&" => vec![test(text)],
            _ => text.trim_end_matches('?').split('&').map(test).collect(),
        };
        Step {
            tests,
            optional: text.ends_with('?'),
        }
    }

    /// The entry of a word in lower case, with the shapes that need no capitals or neighbours.
    pub fn entry(&self, word: &str) -> Entry {
        let mut entry = self.entries.get(word).copied().unwrap_or_default();
        let classes = &mut entry.classes;
        for &(_, class) in self
            .endings
            .iter()
            .filter(|(ending, _)| word.ends_with(ending))
        {
            classes.add(class);
        }
        if word.starts_with(char::is_numeric) {
            let day = word.trim_end_matches(char::is_alphabetic).parse();
            entry.value = word.parse().unwrap_or_default();
            classes.join(&self.numeric);
            classes.set(Class::Digits, true);
            classes.set(Class::Day, day.is_ok_and(|day: u8| day <= 31));
            classes.set(
                Class::Year,
                word.len() == 4 && (1800..2100).contains(&entry.value),
            );
        }
        entry
    }

    /// Whether a word in lower case is in any list.
    pub(super) fn knows(&self, word: &str) -> bool {
        self.entries.contains_key(word)
    }

    /// Whether `word` is listed in `class` just as it is written.
    #[inline]
    pub fn lists(&self, word: &str, class: Class) -> bool {
        self.entries
            .get(word)
            .is_some_and(|entry| entry.classes.has(class))
    }

    /// Whether `word` is listed in `class`, as it is written or in lower case.
    #[inline]
    pub fn has(&self, word: &str, class: Class) -> bool {
        let (initial, length) = outline(word);
        (self.lists[class as usize].lengths[initial] & length != 0 || !word.is_ascii())
            && (self.lists(word, class)
                || (word.contains(char::is_uppercase) && self.lists(&word.to_lowercase(), class)))
    }

    /// The words of a class, in the order listed.
    pub fn words(&self, class: Class) -> &[&'static str] {
        &self.lists[class as usize].words
    }

    /// The phrases of a class, unless none can open with the token that has this `entry`.
    #[inline]
    pub(super) fn phrases(&self, class: Class, entry: &Entry) -> &[Vec<Step>] {
        let list = &self.lists[class as usize];
        let may_open = || {
            (entry.opens >> (class as usize % 64)) & 1 == 1
                || entry.classes.meets(&list.openers)
                || list.opens_freely
        };
        if !list.phrases.is_empty() && may_open() {
            &list.phrases
        } else {
            &[]
        }
    }

    /// The classes that `file` leaves out, and the names in it that are no class.
    #[cfg(test)]
    pub(super) fn faults(&self, file: &'static str) -> Vec<&'static str> {
        let absent = LISTS.iter().copied().filter(|name| {
            !file.contains(&format!("\n{name}: ")) && !["Elided", "BeforeAnOrdinal"].contains(name)
        });
        let lines = file.lines().filter(|line| !line.starts_with('#'));
        let items = lines.flat_map(|line| line.split([' ', '"', '|', '&', '!', '?', ':']));
        let unknown =
            |item: &&str| item.starts_with(char::is_uppercase) && self.number(item).is_none();
        absent.chain(items.filter(unknown)).collect()
    }
}

/// A number for an ASCII word's first letter in either case, and a bit for its length.
#[inline]
fn outline(word: &str) -> (usize, u32) {
    let first = word.bytes().next().unwrap_or_default();
    (usize::from(first % 32), 1 << (word.len() % 32))
}
