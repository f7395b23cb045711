//! What a file is called.

use std::path::Path;

/// A file's name less its folder, and its extension less any `.gz`.
pub(crate) fn name_and_extension(path: &str) -> (&str, String) {
    let split = |path| {
        let path = Path::new::<str>(path);
        let extension = path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        (
            path.file_stem()
                .and_then(|stem| stem.to_str())
                .unwrap_or_default(),
            extension,
        )
    };
    match split(path) {
        (name, extension) if extension == "gz" => split(name),
        plain => plain,
    }
}
