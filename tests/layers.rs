//! Imports point down the layers of ARCHITECTURE.md, and no modules import each other in a circle.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use proc_macro2::{TokenStream, TokenTree};

/// The children of a module, highest first. Those on one line may not import each other.
const LAYERS: [(&str, &[&str]); 2] = [
    (
        "crate",
        &[
            "web cli npm fuzz lessons",
            "follow experiment",
            "metrics",
            "updater",
            "ledger",
            "revision",
            "model",
            "features",
            "claim",
            "stream",
            "text",
        ],
    ),
    (
        "crate::web",
        &[
            "shell",
            "play compare experiment revisions why",
            "live",
            "share",
            "parts",
            "state",
            "worker",
            "base",
        ],
    ),
];

type ModulePath = Vec<String>;

/// Every path that each module names, from the crate's root. Code for tests is left out.
#[derive(Default)]
struct Imports(BTreeMap<ModulePath, Vec<ModulePath>>);

impl Imports {
    /// Reads a module and those that it declares, whose files are in `folder`.
    fn read(&mut self, module: &[String], file: &Path, folder: &Path) {
        let source = fs::read_to_string(file).expect("a module's file");
        for child in self.add(module, &source) {
            let (folder, plain) = (folder.join(&child), folder.join(format!("{child}.rs")));
            let file = if plain.exists() {
                plain
            } else {
                folder.join("mod.rs")
            };
            self.read(&[module, &[child]].concat(), &file, &folder);
        }
    }

    /// Notes a module's paths, and gives its children.
    fn add(&mut self, module: &[String], source: &str) -> Vec<String> {
        let tokens = without_tests(source.parse().expect("Rust source"));
        let declared = tokens
            .windows(3)
            .filter(|three| is(&three[0], "mod") && is(&three[2], ";"));
        let children: Vec<_> = declared.map(|three| three[1].to_string()).collect();
        let mut named = Vec::new();
        paths(&tokens, &[], &mut named);
        let rooted = named.into_iter().filter_map(|path| {
            let up = path.iter().take_while(|step| *step == "super").count();
            match path[0].as_str() {
                "crate" => Some(path),
                "self" => Some([module, &path[1..]].concat()),
                _ if up > 0 || children.contains(&path[0]) => {
                    Some([&module[..module.len() - up], &path[up..]].concat())
                }
                _ => None,
            }
        });
        self.0.insert(module.to_vec(), rooted.collect());
        children
    }

    /// Where a name comes from, if its module only hands it on.
    fn origin<'a>(&'a self, path: &'a [String]) -> &'a [String] {
        let depth = (1..=path.len())
            .rfind(|&depth| self.0.contains_key(&path[..depth]))
            .unwrap_or(1);
        let is_handed_on = |other: &&ModulePath| {
            other.last() == path.get(depth)
                && other.starts_with(&path[..depth])
                && other.len() > depth + 1
        };
        self.0[&path[..depth]]
            .iter()
            .find(is_handed_on)
            .map_or(path, |other| self.origin(other))
    }

    fn faults(&self) -> BTreeSet<String> {
        let mut faults = BTreeSet::new();
        let mut edges = BTreeMap::<_, BTreeSet<_>>::new();
        for (module, paths) in &self.0 {
            for path in paths.iter().map(|path| self.origin(path)) {
                let shared = module.iter().zip(path).take_while(|(a, b)| a == b).count();
                let (Some(from), Some(to)) = (module.get(..=shared), path.get(..=shared)) else {
                    continue;
                };
                if !self.0.contains_key(to) {
                    continue;
                }
                edges.entry(from).or_default().insert(to);
                let layers = LAYERS
                    .iter()
                    .find(|(parent, _)| *parent == module[..shared].join("::"));
                if let Some((_, layers)) = layers {
                    let depth = |name: &str| {
                        layers
                            .iter()
                            .position(|layer| layer.split(' ').any(|own| own == name))
                    };
                    if depth(&from[shared])
                        .zip(depth(&to[shared]))
                        .is_none_or(|(from, to)| from >= to)
                    {
                        faults.insert(format!(
                            "{} imports {}, which is not below it",
                            module.join("::"),
                            to.join("::")
                        ));
                    }
                }
            }
        }
        for start in edges.keys() {
            let (mut reached, mut waiting) = (BTreeSet::new(), vec![start]);
            while let Some(module) = waiting.pop() {
                waiting.extend(
                    edges
                        .get(module)
                        .into_iter()
                        .flatten()
                        .filter(|next| reached.insert(*next)),
                );
            }
            if reached.contains(start) {
                faults.insert(format!("{} is in a circle of imports", start.join("::")));
            }
        }
        faults
    }
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

/// The tokens, less each item under `#[cfg(test)]`.
fn without_tests(stream: TokenStream) -> Vec<TokenTree> {
    let mut is_skipping = false;
    let kept = stream.into_iter().filter(|token| {
        let text = token.to_string().replace(' ', "");
        let was_skipping = is_skipping || text == "[cfg(test)]";
        is_skipping = was_skipping && text != ";" && !text.starts_with('{');
        !was_skipping
    });
    kept.collect()
}

/// Adds each path among the tokens, those of `a::{b, c}` and those inside macros too.
fn paths(tokens: &[TokenTree], prefix: &[String], found: &mut Vec<ModulePath>) {
    let mut path = prefix.to_vec();
    for (at, token) in tokens.iter().enumerate() {
        let goes_on = matches!(&tokens[at + 1..], [a, b, ..] if is(a, ":") && is(b, ":"));
        match token {
            TokenTree::Ident(name) => {
                path.extend((name != "self" || path.is_empty()).then(|| name.to_string()));
                if !goes_on {
                    let whole = std::mem::replace(&mut path, prefix.to_vec());
                    found.extend((whole.len() > 1).then_some(whole));
                }
            }
            TokenTree::Group(group) => {
                paths(&without_tests(group.stream()), &path, found);
                path = prefix.to_vec();
            }
            _ if is(token, ":") => {}
            _ => path = prefix.to_vec(),
        }
    }
}

#[test]
fn every_import_points_down() {
    let (mut imports, source) = (
        Imports::default(),
        Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
    );
    imports.read(&["crate".to_owned()], &source.join("lib.rs"), &source);
    let faults = Vec::from_iter(imports.faults());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn an_upward_import_and_a_circle_through_a_parent_are_found() {
    let mut imports = Imports::default();
    for (module, source) in [
        ("crate", "mod stream; mod text;"),
        ("crate::stream", "mod a; mod b; pub use a::A;"),
        ("crate::stream::a", "use super::b::B;"),
        (
            "crate::stream::b",
            "use super::{A}; #[cfg(test)] mod tests { use crate::web; }",
        ),
        ("crate::text", "fn f() { html! { crate::stream::g() } }"),
    ] {
        imports.add(
            &module.split("::").map(str::to_owned).collect::<Vec<_>>(),
            source,
        );
    }
    assert_eq!(
        Vec::from_iter(imports.faults()),
        [
            "crate::stream::a is in a circle of imports",
            "crate::stream::b is in a circle of imports",
            "crate::text imports crate::stream, which is not below it",
        ]
    );
}
