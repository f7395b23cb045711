//! A view as the fragment of an address, such as `v=1&demo=brenno&tab=compare`.
//!
//! A link is untrusted. Each part is read alone, so that one which is damaged or unknown is
//! reported and costs nothing else, and what is compressed may unpack only up to a limit.

mod packing;
pub(super) mod parts;
#[cfg(test)]
mod tests;

use url::form_urlencoded;

use packing::Budget;
pub(super) use packing::pack_stream;
use parts::{Fault, Part, Skipped};

use super::NewerFormat;
use crate::web::state::{
    view::{Source, View},
    work::Fingerprint,
};

const VERSION: u32 = 1;
/// A value longer than this many bytes is compressed, and its key gains [`PACKED`].
const PLAIN_LIMIT: usize = 400;
/// How many bytes a link's stream may unpack to, and likewise all its other parts together.
const UNPACKED_LIMIT: usize = 8 << 20;
const PACKED: &str = ".z";
/// Browsers refuse an address of a million characters or so.
const LENGTH_LIMIT: usize = 500_000;

/// A fragment, without its `#`.
pub(super) struct Written {
    pub fragment: String,
    /// The keys of the parts that were too large for a link.
    pub left_out: Vec<String>,
}

/// What could be read of a fragment.
#[derive(Debug, Default)]
pub(super) struct Link {
    pub view: View,
    pub fingerprint: Option<Fingerprint>,
    /// The name and the bytes of each file, if the link carries them.
    pub files: Option<Vec<(String, Vec<u8>)>>,
    pub skipped: Vec<Skipped>,
}

/// Writes a view, with the fingerprint of its files and their [`pack_stream`] if it has them.
pub(super) fn write(view: &View, fingerprint: Option<&Fingerprint>, data: Option<&str>) -> Written {
    let mut pairs = Vec::new();
    let mut left_out = Vec::new();
    let (mut length, mut unpacked) = (0, 0);
    for (key, value) in parts::of(view) {
        if value.len() <= PLAIN_LIMIT {
            pairs.push((key, value));
            continue;
        }
        let packed = (unpacked + value.len() <= UNPACKED_LIMIT)
            .then(|| packing::pack(value.as_bytes()))
            .filter(|packed| length + packed.len() <= LENGTH_LIMIT);
        if let Some(packed) = packed {
            (length, unpacked) = (length + packed.len(), unpacked + value.len());
            pairs.push((key + PACKED, packed));
        } else {
            left_out.push(key);
        }
    }
    if let Some(Fingerprint { sizes, sha256 }) = fingerprint {
        pairs.extend(sizes.iter().map(|size| ("size".into(), size.to_string())));
        pairs.push(("sha256".into(), sha256.clone()));
    }
    // Last, so that a link which is cut short can still ask for the file.
    pairs.extend(data.map(|data| ("data".into(), data.into())));
    Written {
        fragment: join(&pairs),
        left_out,
    }
}

fn join(pairs: &[Part]) -> String {
    if pairs.is_empty() {
        return String::new();
    }
    let mut fragment = form_urlencoded::Serializer::new(String::new());
    fragment.append_pair("v", &VERSION.to_string());
    // These two need no escape in a fragment, and times and addresses read better with them.
    let escaped = fragment.extend_pairs(pairs).finish();
    escaped.replace("%3A", ":").replace("%2F", "/")
}

/// Reads a fragment. One with no version was written by hand, and counts as version 1.
pub(super) fn read(fragment: &str) -> Result<Link, NewerFormat> {
    let mut reader = Reader::default();
    for (key, value) in form_urlencoded::parse(fragment.as_bytes()) {
        if let Err(fault) = reader.take(&key, &value) {
            let key = key.strip_suffix(PACKED).unwrap_or(&key);
            reader.skipped.push(Skipped::new(key, fault));
        }
    }
    NewerFormat::check("link", reader.version, VERSION)?;
    Ok(reader.finish())
}

#[derive(Default)]
struct Reader {
    version: u32,
    parts: Vec<Part>,
    sizes: Vec<u64>,
    sha256: Option<String>,
    data: Option<String>,
    budget: Budget,
    skipped: Vec<Skipped>,
}

impl Reader {
    fn take(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        match (key, key.strip_suffix(PACKED)) {
            ("v", _) => self.version = value.parse().or(Err(Fault::Damaged))?,
            ("size", _) => self.sizes.push(value.parse().or(Err(Fault::Damaged))?),
            ("sha256", _) if is_sha256(value) => self.sha256 = Some(value.to_ascii_lowercase()),
            ("sha256", _) => return Err(Fault::Damaged),
            ("data", _) => self.data = Some(value.into()),
            (_, Some(key)) => {
                let text = String::from_utf8(self.budget.unpack(value)?);
                self.parts.push((key.into(), text.or(Err(Fault::Damaged))?));
            }
            (_, None) => self.parts.push((key.into(), value.into())),
        }
        Ok(())
    }

    fn finish(mut self) -> Link {
        let (view, mut skipped) = parts::apply(&self.parts);
        skipped.append(&mut self.skipped);
        let names = match &view.source {
            Some(Source::Files(names)) => names.as_slice(),
            _ => &[],
        };
        let files = self.data.and_then(|data| {
            let files = packing::unpack_stream(&data, &self.sizes).and_then(|contents| {
                let named = !names.is_empty() && names.len() == contents.len();
                named.then_some(contents).ok_or(Fault::Damaged)
            });
            let files = files.map_err(|fault| skipped.push(Skipped::new("data", fault)));
            Some(names.iter().cloned().zip(files.ok()?).collect())
        });
        let sizes = self.sizes;
        Link {
            view,
            fingerprint: self.sha256.map(|sha256| Fingerprint { sizes, sha256 }),
            files,
            skipped,
        }
    }
}

fn is_sha256(text: &str) -> bool {
    text.len() == 64 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
