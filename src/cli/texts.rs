//! Texts and their versions, named on the command line.

use std::path::{Path, PathBuf};

use anyhow::bail;

use super::{files::is_within, input, output};
use crate::{
    revision::{Aligner, Folder, Survey, TextFile, leads_out, requested_inputs},
    stream::Source,
};

/// How to align.
#[derive(clap::Args)]
pub(super) struct Method {
    /// paper is Tan and Lee's method; the default also finds moved sentences
    #[arg(long, default_value = "default", value_parser = ["default", "paper"])]
    aligner: String,
}

impl Method {
    pub(super) fn aligner(&self) -> Aligner {
        if self.aligner == "paper" {
            Aligner::Paper
        } else {
            Aligner::Default
        }
    }
}

/// Many texts, each in several versions.
#[derive(clap::Args)]
pub(super) struct Collection {
    /// A folder laid out like NAME/v1 and NAME/v2, or JSON Lines of {"old", "new"}
    folder: PathBuf,
    /// A table of metadata whose first column names the texts
    #[arg(long, value_name = "CSV")]
    metadata: Option<PathBuf>,
    #[command(flatten)]
    method: Method,
}

impl Collection {
    /// Compares the first and last version of every text. `anywhere` is as in [`Survey::add`].
    pub(super) fn survey(&self, anywhere: bool) -> anyhow::Result<Survey> {
        let mut folder = Folder::read(files_in(&self.folder, Folder::wants)?)?;
        if let Some(path) = &self.metadata {
            folder.describe(&file(path)?)?;
        }
        let mut survey = Survey {
            warnings: folder.warnings,
            ..Survey::default()
        };
        for work in &mut folder.works {
            for files in [&mut work.old, &mut work.new] {
                let paper = self.folder.join(shared_folder(files));
                confine(files, &self.folder, &paper);
            }
            survey.add(work, self.method.aligner(), anywhere);
        }
        survey.warnings.iter().for_each(output::note);
        Ok(survey)
    }
}

pub(super) fn file(path: &Path) -> anyhow::Result<TextFile> {
    if path.is_dir() {
        bail!("{} is a folder; a file is needed here", path.display());
    }
    Ok(TextFile::read(&*input::source(path)?)?)
}

/// A file, or every file in a folder.
pub(super) fn files(path: &Path) -> anyhow::Result<Vec<TextFile>> {
    let sources = input::sources(&[path])?;
    sources
        .iter()
        .map(|source| Ok(TextFile::read(&**source)?))
        .collect()
}

/// The files of one version: those in a folder, or a file and all that it inputs from its own.
pub(super) fn version(path: &Path) -> anyhow::Result<Vec<TextFile>> {
    if path.is_dir() {
        let mut files = files_in(path, TextFile::is_prose)?;
        confine(&mut files, path, path);
        if files.is_empty() {
            bail!(
                "{}: the folder has no .tex, .md or .txt file",
                path.display()
            );
        }
        return Ok(files);
    }
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut files = vec![named_from(folder, file(path)?)];
    let mut done = 0;
    while let Some(wanted) = files.get(done).map(|file| requested_inputs(&file.text)) {
        done += 1;
        for name in wanted {
            let found = [format!("{name}.tex"), name]
                .into_iter()
                .find(|name| folder.join(name).is_file());
            if let Some(name) = found.filter(|name| files.iter().all(|file| file.name != *name)) {
                let path = folder.join(&name);
                if is_within(&path, folder) {
                    let text = file(&path)?.text;
                    files.push(TextFile { name, text });
                } else if !leads_out(&name, "") {
                    // The reader sees for itself where a name leads, but not a link.
                    refuse_link(&path);
                }
            }
        }
    }
    Ok(files)
}

/// Takes from a LaTeX paper the files, named from `root`, that are links out of its folder.
fn confine(files: &mut Vec<TextFile>, root: &Path, paper: &Path) {
    if files.len() > 1 && files.iter().any(TextFile::is_latex) {
        let outside = files.extract_if(.., |file| !is_within(&root.join(&file.name), paper));
        outside.for_each(|file| refuse_link(&root.join(file.name)));
    }
}

fn refuse_link(path: &Path) {
    output::note(format_args!(
        "{} is a link that leads outside the paper's folder; its text is left out",
        path.display()
    ));
}

/// The innermost folder that holds all the files.
fn shared_folder(files: &[TextFile]) -> &Path {
    let paths = || files.iter().map(|file| Path::new(&file.name));
    let mut folders = paths().take(1).flat_map(|first| first.ancestors().skip(1));
    let shared = folders.find(|folder| paths().all(|path| path.starts_with(folder)));
    shared.unwrap_or(Path::new(""))
}

/// The wanted files under `path` in order, named from the folder that holds it.
fn files_in(path: &Path, wanted: fn(&str) -> bool) -> anyhow::Result<Vec<TextFile>> {
    let mut sources = input::sources(&[path])?;
    sources.retain(|source| wanted(source.name()));
    sources.sort_by(|a, b| a.name().cmp(b.name()));
    let folder = if path.is_dir() {
        path
    } else {
        path.parent().unwrap_or(path)
    };
    let read = |source: &dyn Source| Ok(named_from(folder, TextFile::read(source)?));
    sources.iter().map(|source| read(&**source)).collect()
}

fn named_from(folder: &Path, file: TextFile) -> TextFile {
    let path = Path::new(&file.name);
    let name = path
        .strip_prefix(folder)
        .unwrap_or(path)
        .to_string_lossy()
        .replace('\\', "/");
    TextFile { name, ..file }
}
