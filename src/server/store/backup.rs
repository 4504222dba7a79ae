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
    check_free(file).map_err(|error| cannot_write(&error))?;
    let partial = Partial::beside(file).map_err(|error| cannot_write(&error))?;
    let target = Location::Sqlite(partial.file());
    let copied = source.copy_to(&target).await.map_err(|error| cannot_write(&error))?;
    // The name may have been taken while the games were copied.
    check_free(file).map_err(|error| cannot_write(&error))?;
    partial.finish(file).map_err(|error| cannot_write(&error))?;
    Ok(copied)
}

fn check_free(file: &Path) -> io::Result<()> {
    if file.symlink_metadata().is_ok() {
        return Err(io::Error::other("it exists already; name a new file"));
    }
    // SQLite would take an old log for the new file's own, and write its pages over the backup's.
    for suffix in ["-wal", "-shm", "-journal"] {
        let leftover = beside(file, suffix);
        if leftover.exists() {
            let name = leftover.display();
            let message = format!("{name} is left from another database; remove it, or name another file");
            return Err(io::Error::other(message));
        }
    }
    Ok(())
}

/// A folder for the unfinished file, which is removed when this is dropped.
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
        // On a file system without locks this fails. So does `remove_abandoned`, which then leaves the folder alone.
        partial.lock.try_lock().ok();
        Ok(partial)
    }

    fn file(&self) -> PathBuf {
        self.folder.join("games.db")
    }

    /// Gives the file its name. Its content is on disk already, as SQLite synced it at the commit.
    fn finish(self, file: &Path) -> io::Result<()> {
        fs::rename(self.file(), file)?;
        // Syncing the folder, where the system can, makes the new name outlast a power cut.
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
    let Ok(entries) = fs::read_dir(parent) else { return };
    let partials = entries.flatten().filter(|entry| entry.file_name().to_string_lossy().starts_with(PARTIAL));
    for entry in partials {
        let lock = File::options().write(true).open(entry.path().join("lock"));
        let is_abandoned = lock.is_ok_and(|lock| lock.try_lock().is_ok());
        if is_abandoned {
            fs::remove_dir_all(entry.path()).ok();
        }
    }
}
