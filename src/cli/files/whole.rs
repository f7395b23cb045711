//! A file that is written all at once, or not at all.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use tempfile::NamedTempFile;

use super::{Place, is_standard_output, send};
use crate::cli::output;

/// No command's output comes near this many bytes, so a larger file is refused unread.
const LARGEST: u64 = 500_000_000;

/// Leave to write a file. It is asked for before the work, so that a refusal wastes none.
pub(in crate::cli) struct Whole {
    path: PathBuf,
    /// What the command writes, as in "a model".
    kind: &'static str,
    is_of_kind: fn(&str) -> bool,
}

impl Whole {
    /// Refuses an input, a file that holds anything but `kind`, and one that cannot be written.
    pub fn claim(
        path: &Path,
        is_input: bool,
        kind: &'static str,
        is_of_kind: fn(&str) -> bool,
    ) -> anyhow::Result<Self> {
        let whole = Self {
            path: path.to_owned(),
            kind,
            is_of_kind,
        };
        let check = || {
            ensure!(
                !is_input,
                "this command reads it as input; name another file for {kind}"
            );
            if let (false, Place::File(file)) = (is_standard_output(path), Place::of(path)?) {
                whole.draft(&file)?;
            }
            Ok(())
        };
        check().with_context(|| whole.failure())?;
        Ok(whole)
    }

    pub fn write(self, bytes: &[u8]) -> anyhow::Result<()> {
        let write = || {
            if is_standard_output(&self.path) {
                return output::data(bytes);
            }
            let Place::File(file) = Place::of(&self.path)? else {
                return Ok(send(
                    &File::options().append(true).open(&self.path)?,
                    bytes,
                )?);
            };
            let draft = self.draft(&file)?;
            draft.as_file().write_all(bytes)?;
            draft.as_file().sync_all()?;
            draft.persist(&file).map_err(|failure| failure.error)?;
            // Not every system can flush a folder, and the file is whole either way.
            let folder = file.parent().and_then(|folder| File::open(folder).ok());
            folder.map(|folder| folder.sync_all());
            Ok(())
        };
        write().with_context(|| self.failure())
    }

    /// An empty file to take the place of `file`, if that may be replaced. It is hidden, so that
    /// one left by a kill is never read as part of its folder.
    fn draft(&self, file: &Path) -> anyhow::Result<NamedTempFile> {
        // A rename would pass over a file that is protected from writing, so this asks to write.
        let old = match File::options().append(true).open(file) {
            Ok(old) => Some(old.metadata()?),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error.into()),
        };
        if let Some(old) = &old {
            let is_own = |text: &str| text.trim().is_empty() || (self.is_of_kind)(text);
            ensure!(
                old.len() <= LARGEST && is_own(&String::from_utf8_lossy(&fs::read(file)?)),
                "it holds something other than {}; name another file, or delete this one first",
                self.kind
            );
        }
        // Made as any new file is, and not private as a temporary one would be.
        let draft = tempfile::Builder::new()
            .prefix(".tidings-")
            .make_in(file.with_file_name(""), |path| File::create_new(path))
            .context("no file can be made in its folder")?;
        if let Some(old) = old {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // Only the superuser may give a file away; others keep what they can.
                fchown(&draft, None, Some(old.gid())).ok();
                fchown(&draft, Some(old.uid()), None).ok();
            }
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(draft)
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.path.display())
    }
}
