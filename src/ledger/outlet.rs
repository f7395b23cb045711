//! Who published an article, however the name is spelled: "AP" is "The Associated Press", and "BBC" is "BBC News".

use xxhash_rust::xxh3::xxh3_64;

use crate::features::Article;

/// Words that tell no outlet from another.
const EMPTY: [&str; 7] = ["the", "news", "online", "www", "com", "co", "uk"];

#[derive(Clone, Copy, Debug)]
pub(super) struct Outlet {
    name: u64,
    initials: u64,
}

impl Outlet {
    /// None if the article names none.
    pub fn of(article: &Article) -> Option<Self> {
        article.origin.source.as_deref().map(Self::named)
    }

    /// One that published only this article.
    pub fn unnamed(article: &Article) -> Self {
        let name = article.index as u64;
        Self {
            name,
            initials: name,
        }
    }

    fn named(name: &str) -> Self {
        let name = name.to_lowercase();
        let words = name.split(|letter: char| !letter.is_alphanumeric());
        let words: Vec<_> = words
            .filter(|word| !word.is_empty() && !EMPTY.contains(word))
            .collect();
        let whole = if words.is_empty() {
            name.clone()
        } else {
            words.concat()
        };
        let initials: String = words
            .iter()
            .filter_map(|word| word.chars().next())
            .collect();
        Self {
            name: xxh3_64(whole.as_bytes()),
            initials: xxh3_64(if words.len() > 1 { &initials } else { &whole }.as_bytes()),
        }
    }
}

impl PartialEq for Outlet {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name || self.name == other.initials || self.initials == other.name
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outlet_is_known_by_its_initials_and_its_site_but_not_by_another_s_initials() {
        for (one, other, is_same) in [
            ("AP", "The Associated Press", true),
            ("Agence France-Presse", "AFP", true),
            ("BBC News", "www.bbc.co.uk", true),
            ("Reuters", "REUTERS", true),
            ("Daily Mail", "Daily Mirror", false),
            ("Channel 4 News", "Channel 7", false),
            ("The News", "News Online", false),
        ] {
            assert_eq!(Outlet::named(one) == Outlet::named(other), is_same, "{one}");
        }
    }
}
