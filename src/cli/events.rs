//! Folders of events named on the command line.

use std::path::PathBuf;

use crate::experiment::Case;

#[derive(clap::Args)]
pub(super) struct Events {
    /// Folders of events, one stream file each
    #[arg(required = true, value_name = "FOLDER")]
    folders: Vec<PathBuf>,
}

pub(super) struct Folder {
    pub cases: Vec<Case>,
}

impl Events {
    pub(super) fn load(&self) -> anyhow::Result<Vec<Folder>> {
        let folder = |path: &PathBuf| {
            let mut cases = Vec::new();
            for entry in walkdir::WalkDir::new(path).sort_by_file_name() {
                let entry = entry?;
                if entry.path().is_file() {
                    let name = entry.file_name().to_string_lossy();
                    let stream = super::input::open_path(entry.path())?;
                    cases.push(Case::new(
                        name.split('.').next().unwrap_or_default(),
                        &stream,
                    )?);
                }
            }
            Ok(Folder { cases })
        };
        self.folders.iter().map(folder).collect()
    }
}
