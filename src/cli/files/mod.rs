//! The only code that writes to files: whole ones in `whole`, and a follow's stream in `growing`.
//! Neither touches a file that holds anything but its own kind of output.

mod growing;
mod whole;

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use same_file::Handle;

pub(super) use self::{growing::Growing, whole::Whole};
use super::output;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// Whether two paths lead to one file, however they are spelled or linked. `-` is standard input.
pub(super) fn is_same(file: &Path, input: &Path) -> bool {
    let input = match input.to_str() {
        Some("-") => Handle::stdin().ok(),
        _ => handle(input),
    };
    input.is_some() && input == handle(file)
}

/// Whether a file lies in a folder at any depth, or would if it were made, once links are followed.
pub(super) fn is_within(file: &Path, folder: &Path) -> bool {
    let (Ok(Place::File(file)), Ok(folder)) = (Place::of(file), here(folder).canonicalize()) else {
        return false;
    };
    file.starts_with(folder)
}

/// Only a regular file is opened to tell which it is: opening a pipe would wait for its writer.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

fn is_standard_output(path: &Path) -> bool {
    handle(path).is_some_and(|file| Handle::stdout().is_ok_and(|out| out == file))
}

/// The folder of a bare file name is the empty path, which the system does not know.
fn here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() {
        Path::new(".")
    } else {
        folder
    }
}

/// Where a path leads.
enum Place {
    /// A regular file, or room for one, by its path without links.
    File(PathBuf),
    /// A device, a pipe or an open descriptor, which can only be added to.
    Channel,
}

impl Place {
    fn of(path: &Path) -> io::Result<Self> {
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => return Err(io::Error::other("it is a folder")),
            Ok(found) if !found.is_file() => return Ok(Self::Channel),
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        let mut path = path.to_owned();
        // Link by link, as the last may lead to a file that is yet to be made.
        for _ in 0..MOST_LINKS {
            let (folder, name) = (path.parent().zip(path.file_name()))
                .ok_or_else(|| io::Error::other("it is not the name of a file"))?;
            let folder = here(folder).canonicalize()?;
            if folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev"))
            {
                return Ok(Self::Channel);
            }
            match fs::read_link(&path) {
                Ok(target) => path = folder.join(target),
                Err(_) => return Ok(Self::File(folder.join(name))),
            }
        }
        Err(io::Error::other("it leads through too many links"))
    }
}

/// Writes to a [`Place::Channel`]. Unless that is a file, it may end at a terminal.
fn send(mut channel: &File, bytes: &[u8]) -> io::Result<()> {
    if channel.metadata()?.is_file() {
        channel.write_all(bytes)
    } else {
        channel.write_all(output::harmless(&String::from_utf8_lossy(bytes)).as_bytes())
    }
}
