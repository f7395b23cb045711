//! Files that the user picks or drops, folders included. They are read only when needed.

use std::rc::Rc;

use js_sys::{Array, Promise, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, DataTransfer, File, FileList, FileSystemDirectoryEntry, FileSystemEntry,
    FileSystemFileEntry, HtmlInputElement,
};

use super::dom;

/// Some files, in order of name.
pub(crate) type Files = Rc<[InputFile]>;

/// A handle on a file; cloning it copies no bytes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct InputFile {
    /// Its name, or its path inside a chosen folder.
    pub name: String,
    pub blob: Blob,
}

impl InputFile {
    pub fn from_bytes(name: impl Into<String>, bytes: &[u8]) -> Self {
        Self {
            name: name.into(),
            blob: gloo::file::Blob::new(bytes).into(),
        }
    }

    pub fn size(&self) -> u64 {
        self.blob.size() as u64
    }

    /// At most `length` bytes of it, none of which are read yet.
    pub fn slice(&self, start: u64, length: u64) -> Result<Self, String> {
        let end = start.saturating_add(length);
        let blob = self.blob.slice_with_f64_and_f64(start as f64, end as f64);
        Ok(Self {
            name: self.name.clone(),
            blob: blob.map_err(|error| dom::describe(&error))?,
        })
    }

    /// The whole file.
    pub async fn bytes(&self) -> Result<Vec<u8>, String> {
        let buffer = JsFuture::from(self.blob.array_buffer()).await;
        let buffer = buffer.map_err(|error| format!("{}: {}", self.name, dom::describe(&error)))?;
        Ok(Uint8Array::new(&buffer).to_vec())
    }
}

pub(crate) fn total_size(files: &[InputFile]) -> u64 {
    files.iter().map(InputFile::size).sum()
}

pub(crate) fn names(files: &[InputFile]) -> Vec<String> {
    files.iter().map(|file| file.name.clone()).collect()
}

/// The files chosen in a file input, which is cleared so that they can be chosen again.
pub(crate) fn picked(input: &HtmlInputElement) -> Files {
    let files = listed(input.files());
    input.set_value("");
    in_order(files)
}

/// The files of a drop, with every folder opened. A drop can be read only during its event, so
/// this must be called there, though it may be awaited later.
pub(crate) fn dropped(drop: &DataTransfer) -> impl Future<Output = Result<Files, String>> + use<> {
    let items = drop.items();
    let entries: Vec<_> = (0..items.length())
        .filter_map(|index| items.get(index)?.webkit_get_as_entry().ok()?)
        .collect();
    let plain = listed(drop.files());
    async move {
        if !entries.iter().any(FileSystemEntry::is_directory) {
            return Ok(in_order(plain));
        }
        let files = walk(entries).await.map(in_order);
        files.map_err(|error| format!("The folder could not be read: {}", dom::describe(&error)))
    }
}

fn listed(list: Option<FileList>) -> Vec<InputFile> {
    let Some(list) = list else { return Vec::new() };
    let file = |file: File| {
        let path = Reflect::get(&file, &"webkitRelativePath".into()).ok();
        let path = path.and_then(|path| path.as_string());
        InputFile {
            name: path
                .filter(|path| !path.is_empty())
                .unwrap_or_else(|| file.name()),
            blob: file.into(),
        }
    };
    (0..list.length())
        .filter_map(|index| list.get(index))
        .map(file)
        .collect()
}

/// Sorts by name, and leaves out the hidden files inside folders.
fn in_order(mut files: Vec<InputFile>) -> Files {
    files.retain(|file| !file.name.contains("/."));
    files.sort_by(|a, b| a.name.cmp(&b.name));
    files.into()
}

async fn walk(mut entries: Vec<FileSystemEntry>) -> Result<Vec<InputFile>, JsValue> {
    let mut files = Vec::new();
    while let Some(entry) = entries.pop() {
        if entry.is_directory() {
            entries.extend(children(entry.unchecked_ref()).await?);
            continue;
        }
        let file: &FileSystemFileEntry = entry.unchecked_ref();
        let opened = Promise::new(&mut |resolve, reject| {
            file.file_with_callback_and_callback(&resolve, &reject);
        });
        files.push(InputFile {
            name: entry.full_path().trim_start_matches('/').to_owned(),
            blob: JsFuture::from(opened).await?.unchecked_into(),
        });
    }
    Ok(files)
}

/// A folder's entries, which the browser gives a page at a time.
async fn children(folder: &FileSystemDirectoryEntry) -> Result<Vec<FileSystemEntry>, JsValue> {
    let reader = folder.create_reader();
    let mut entries = Vec::new();
    loop {
        let page = Promise::new(&mut |resolve, reject| {
            if let Err(error) = reader.read_entries_with_callback_and_callback(&resolve, &reject) {
                dom::log_failure(reject.call1(&JsValue::NULL, &error));
            }
        });
        let page = Array::from(&JsFuture::from(page).await?);
        if page.length() == 0 {
            return Ok(entries);
        }
        entries.extend(page.iter().map(JsCast::unchecked_into::<FileSystemEntry>));
    }
}
