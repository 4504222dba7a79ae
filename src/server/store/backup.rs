//! Backing up to a new SQLite file, which appears only once it is complete.

use super::copy::{Copied, Snapshot};
use super::file::beside;
use super::location::Location;
use std::error::Error;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// The start of the name of a folder in which a backup is being written.
const PARTIAL: &str = ".fairy-race-partial-";

/// Writes every game of `from` that can be read, as it is at one instant, to `file`.
pub async fn back_up(from: &Location, file: &Path) -> Result<Copied, Box<dyn Error>> {
    let source = Snapshot::open(from).await?;
    let cannot_write = |error: &dyn Error| format!("cannot write {}: {error}", file.display());
    let partial = check_free(file).and_then(|()| Partial::beside(file)).map_err(|error| cannot_write(&error))?;
    let copied = source.copy_to(&Location::Sqlite(partial.file())).await.map_err(|error| cannot_write(&error))?;
    check_free(file).and_then(|()| partial.finish(file)).map_err(|error| cannot_write(&error))?;
    Ok(copied)
}

fn check_free(file: &Path) -> io::Result<()> {
    if file.symlink_metadata().is_ok() {
        return Err(io::Error::other("it exists already; name a new file"));
    }
    // SQLite would take it for the new file's own, and write its pages over the backup's.
    match ["-wal", "-shm", "-journal"].map(|suffix| beside(file, suffix)).iter().find(|name| name.exists()) {
        Some(name) => {
            let name = name.display();
            Err(io::Error::other(format!("{name} is left from another database; remove it, or name another file")))
        }
        None => Ok(()),
    }
}

/// A folder for the unfinished file, which goes when this does.
struct Partial {
    folder: PathBuf,
    /// Tells a later backup that this one is still running.
    lock: File,
}

impl Partial {
    fn beside(file: &Path) -> io::Result<Self> {
        let file = std::path::absolute(file)?;
        let parent = file.parent().unwrap_or(&file);
        fs::create_dir_all(parent)?;
        remove_abandoned(parent);
        let folder = parent.join(format!("{PARTIAL}{:08x}", rand::random::<u32>()));
        fs::create_dir(&folder)?;
        let partial = Self { lock: File::create(folder.join("lock"))?, folder };
        // A file system without locks lets nobody take this one either, so its folders are never taken for abandoned.
        partial.lock.try_lock().ok();
        Ok(partial)
    }

    fn file(&self) -> PathBuf {
        self.folder.join("games.db")
    }

    /// The file was synced as it was committed.
    fn finish(self, file: &Path) -> io::Result<()> {
        fs::rename(self.file(), file)?;
        // The new name too must outlast a power cut, where a folder can be synced.
        if let Some(Ok(parent)) = self.folder.parent().map(File::open) {
            parent.sync_all().ok();
        }
        Ok(())
    }
}

impl Drop for Partial {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.folder).ok();
    }
}

/// Removes what backups that were killed have left in `parent`.
fn remove_abandoned(parent: &Path) {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    for entry in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PARTIAL)) {
        if File::options().write(true).open(entry.path().join("lock")).is_ok_and(|lock| lock.try_lock().is_ok()) {
            fs::remove_dir_all(entry.path()).ok();
        }
    }
}
