//! Files that a command writes: whole or not at all, and never at the cost of something else.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::kind::Kind;
use super::outcome::Failure;
use super::source::{identity, identity_of_file};
use crate::Voice;
use crate::api::Cause;
use crate::explain::say;
use crate::format::terminal_text;

/// As many as Linux follows before it takes them for a loop.
const MOST_LINKS: usize = 40;

/// A place to write to, checked before the work starts.
pub(super) struct OutputFile {
    /// The path as the user typed it, safe for a terminal.
    pub(super) name: String,
    target: Target,
    voice: Voice,
}

enum Target {
    /// A file of its own, which may not be there yet.
    File(PathBuf),
    /// A device, a pipe or a file that the shell has opened. It is added to, not replaced.
    Stream(PathBuf),
    StandardOutput,
    StandardError,
}

impl OutputFile {
    /// Refuses a file that is one of `inputs`, where `-` is standard input, or is read-only, or
    /// holds anything but an earlier output of this `kind`.
    pub(super) fn new<'a>(
        path: &Path,
        kind: Kind,
        inputs: impl IntoIterator<Item = &'a OsStr>,
        voice: Voice,
    ) -> Result<Self, Failure> {
        let name = terminal_text(&path.to_string_lossy()).into_owned();
        let existing = identity_of_file(path);
        let is = |other: Option<Handle>| existing.is_some() && existing == other;
        let refused = |message| Failure::Said(Cause::Output, message);
        if inputs.into_iter().any(|input| is(identity(input))) {
            let message = say!(voice, "output-is-input", file = name);
            let is_also_printed_to = is(Handle::stdout().ok());
            return Err(if is_also_printed_to {
                Failure::OutputIsInput(message)
            } else {
                refused(message)
            });
        }
        let failed = |error: io::Error| {
            refused(say!(voice, "cannot-write", file = name, cause = error.to_string()))
        };
        fs::metadata(folder_of(path)).map_err(failed)?;
        if path.is_dir() {
            return Err(failed(ErrorKind::IsADirectory.into()));
        }
        let target = match Target::at(path) {
            _ if is(Handle::stdout().ok()) => Target::StandardOutput,
            _ if is(Handle::stderr().ok()) => Target::StandardError,
            Target::File(path) if is_read_only(&path) => {
                return Err(refused(say!(voice, "output-is-read-only", file = name)));
            }
            Target::File(path) if !kind.may_replace(&path).map_err(failed)? => {
                return Err(refused(say!(voice, "output-is-of-another-kind", file = name)));
            }
            other => other,
        };
        Ok(Self { name, target, voice })
    }

    pub(super) fn write(&self, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.fill(|file| Ok(file.write_all(contents.as_ref())?))
    }

    /// Puts there what `fill` writes. If that fails or is interrupted, what was there stays.
    pub(super) fn fill<T>(
        &self,
        fill: impl FnOnce(&mut dyn Write) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.draft_and_deliver(fill).map_err(|failure| match failure {
            // A closed pipe ends the command quietly, whatever name it was written to by.
            Failure::Output(error)
                if error.kind() != ErrorKind::BrokenPipe
                    && !matches!(self.target, Target::StandardOutput) =>
            {
                // The kind alone, since the whole error would name the draft.
                let cause = io::Error::from(error.kind()).to_string();
                Failure::Said(
                    Cause::Output,
                    say!(self.voice, "cannot-write", file = self.name, cause),
                )
            }
            other => other,
        })
    }

    fn draft_and_deliver<T>(
        &self,
        fill: impl FnOnce(&mut dyn Write) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        // The draft has no name, so nothing is left of it however the program ends.
        let mut draft = match &self.target {
            Target::File(path) => tempfile::tempfile_in(folder_of(path))?,
            _ => tempfile::tempfile()?,
        };
        let mut buffered = BufWriter::new(&draft);
        let filled = fill(&mut buffered)?;
        buffered.into_inner().map_err(io::Error::from)?;
        draft.rewind()?;
        let mut pour = |stream: &mut dyn Write| io::copy(&mut draft, stream).and(stream.flush());
        match &self.target {
            Target::Stream(path) => pour(&mut File::options().append(true).open(path)?)?,
            Target::StandardOutput => pour(&mut io::stdout())?,
            Target::StandardError => pour(&mut io::stderr())?,
            Target::File(path) => replace(path, &draft)?,
        }
        Ok(filled)
    }
}

impl Target {
    /// Follows symbolic links, so that the file is replaced and the link stays.
    fn at(path: &Path) -> Self {
        let descriptors = fs::canonicalize("/dev/fd").ok();
        let is_descriptor = |path: &Path| {
            descriptors.is_some() && fs::canonicalize(folder_of(path)).ok() == descriptors
        };
        let mut path = path.to_owned();
        for _ in 0..MOST_LINKS {
            if is_descriptor(&path) || fs::metadata(&path).is_ok_and(|it| !it.is_file()) {
                break;
            }
            match fs::read_link(&path) {
                Ok(linked) => path = folder_of(&path).join(linked),
                Err(_) => return Self::File(path),
            }
        }
        Self::Stream(path)
    }
}

/// Renaming needs no right to the file itself, so that right is asked for here.
fn is_read_only(path: &Path) -> bool {
    let opened = File::options().write(true).open(path);
    opened.is_err_and(|error| error.kind() == ErrorKind::PermissionDenied)
        || fs::metadata(path).is_ok_and(|it| it.permissions().readonly())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Gives the finished draft a name beside `path`, and then `path` itself in one move.
fn replace(path: &Path, mut draft: &File) -> io::Result<()> {
    draft.sync_all()?;
    let named = tempfile::Builder::new().make_in(folder_of(path), |name| {
        link(draft, name).or_else(|_| File::create_new(name).map(Some))
    })?;
    if let Some(mut copy) = named.as_file().as_ref() {
        io::copy(&mut draft, &mut copy)?;
        copy.sync_all()?;
    }
    if let Ok(existing) = fs::metadata(path) {
        if give_owner(named.path(), &existing).is_err() {
            return overwrite(path, draft);
        }
        fs::set_permissions(named.path(), existing.permissions())?;
    }
    named.persist(path).map(drop).map_err(|failed| failed.error)
}

#[cfg(unix)]
fn give_owner(path: &Path, model: &fs::Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, chown};
    let own = fs::metadata(path)?;
    let other = |own: u32, wanted: u32| (own != wanted).then_some(wanted);
    match (other(own.uid(), model.uid()), other(own.gid(), model.gid())) {
        (None, None) => Ok(()),
        (user, group) => chown(path, user, group),
    }
}

#[cfg(not(unix))]
fn give_owner(_: &Path, _: &fs::Metadata) -> io::Result<()> {
    Ok(())
}

/// Only root may give a file away, so another user's file keeps its owner by being written in place.
fn overwrite(path: &Path, mut draft: &File) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    draft.rewind()?;
    let length = io::copy(&mut draft, &mut file)?;
    file.set_len(length).and(file.sync_all())
}

/// Linux can name an open file, which leaves no copy to fill.
#[cfg(target_os = "linux")]
fn link(draft: &File, name: &Path) -> io::Result<Option<File>> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, linkat};
    let open = format!("/proc/self/fd/{}", draft.as_raw_fd());
    linkat(CWD, open, CWD, name, AtFlags::SYMLINK_FOLLOW)?;
    Ok(None)
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<Option<File>> {
    Err(ErrorKind::Unsupported.into())
}
