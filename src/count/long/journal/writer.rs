//! A journal that is open for new records.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::disk::Appender;
use super::format::{self, Entry, SUBTOTAL_LIMIT, Seal};
use super::{Ledger, Place, scan};
use crate::count::Backend;
use crate::count::long::{Plan, Shard};
use crate::{Error, Result};

/// A process that was just killed may hold its lock a moment longer, so a lock is tried for a second.
const LOCK_TRIES: u32 = 20;
const LOCK_PAUSE: Duration = Duration::from_millis(50);

/// A journal file, held for one run of one shard. No other process can open it meanwhile.
///
/// A record outlives the process as soon as [`Journal::append`] returns, and a power cut two seconds later.
/// See the [module](crate::count::long) for an example.
#[derive(Debug)]
pub struct Journal {
    name: Arc<str>,
    file: Appender,
    locked: bool,
    lines: u32,
    seal: Seal,
    ledger: Ledger,
    shard: Shard,
}

impl Journal {
    /// Opens the journal of `plan` at `path`, or starts it. A torn last record is dropped, and damaged lines
    /// are listed in [`Ledger::damage`]. Records made for other shards count too.
    ///
    /// # Errors
    /// [`Error::Invalid`], with the file untouched, if it cannot be opened, is held by another process, is no
    /// journal of this plan, or has conflicting records. [`Error::Io`] if writing fails.
    pub fn open(path: impl AsRef<Path>, plan: &Plan, shard: Shard) -> Result<Journal> {
        let path = path.as_ref();
        let name: Arc<str> = path.display().to_string().into();
        let file = open_file(path, &name)?;
        let locked = lock(&file, &name)?;
        let bytes = scan::slurp(&name, &file)?;

        let ((header, seal), mut ledger) = (format::header(plan), Ledger::new(plan));
        let (kept, lines, mending) = if scan::is_torn_header(&bytes, plan) {
            (0, header.lines().count() as u32, header.as_str())
        } else {
            let scan = scan::scan(&name, &bytes, Some(plan))?;
            if scan::is_utf16(&bytes) {
                return Err(Error::Invalid(format!(
                    "{name} is in UTF-16; save it as UTF-8 to go on with it"
                )));
            }
            let (kept, lines) = (bytes.len() - scan.torn_bytes, scan.lines);
            ledger.absorb(&name, scan);
            ledger.check_conflicts()?;
            (kept, lines, if matches!(bytes[..kept], [.., b'\n' | b'\r']) { "" } else { "\n" })
        };

        let file = Appender::new(file, path, kept as u64).map_err(|error| cannot_write(&name, error))?;
        let mut journal = Journal { name, file, locked, lines, seal, ledger, shard };
        if !mending.is_empty() {
            journal.file.append(mending).map_err(|error| cannot_write(&journal.name, error))?;
        }
        if shard != Shard::WHOLE && !journal.ledger.has_shard(shard) {
            journal.write(Entry::Shard(shard))?;
        }
        Ok(journal)
    }

    /// The shard's chunks that have no record yet, in the order in which to count them.
    pub fn missing(&self) -> Vec<u32> {
        self.ledger.missing(self.shard)
    }

    /// The shard's subtotal, or `None` while a chunk is missing. For [`Shard::WHOLE`] it is the count.
    pub fn subtotal(&self) -> Option<u128> {
        self.ledger.subtotal(self.shard).expect("an open journal has no conflicts")
    }

    /// All that the journal holds.
    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// Whether other processes are kept out: false only on a file system that has no locks.
    pub fn is_locked(&self) -> bool {
        self.locked
    }

    /// Records a chunk's subtotal, wherever it was counted. Returns false, and writes nothing, for a repeat.
    ///
    /// # Errors
    /// [`Error::Fault`] if the chunk already has another subtotal, [`Error::Invalid`] if there is no such
    /// chunk or the subtotal is 10³⁰ or more, and [`Error::Io`] if writing fails. The file is then as it was.
    pub fn append(&mut self, chunk: u32, subtotal: u128, backend: Backend) -> Result<bool> {
        self.ledger.plan().check_chunk(chunk)?;
        if subtotal >= SUBTOTAL_LIMIT {
            return Err(Error::Invalid(format!("{subtotal} is too large to be a subtotal")));
        }
        if let Some(old) = self.ledger.records_of(chunk).next() {
            if old.subtotal == subtotal {
                return Ok(false);
            }
            return Err(Error::Fault(format!(
                "records conflict: chunk {chunk} is {} in {}, but {backend} now gives {subtotal}",
                old.subtotal, old.place
            )));
        }
        self.write(Entry::Chunk { chunk, subtotal, backend: backend.name().into() })?;
        Ok(true)
    }

    /// Waits until every record is on the disk, and lets the file go. Dropping does the same in silence.
    ///
    /// # Errors
    /// [`Error::Io`] if the disk reports a failure.
    pub fn close(mut self) -> Result<()> {
        self.file.close().map_err(|error| cannot_write(&self.name, error))
    }

    fn write(&mut self, entry: Entry) -> Result<()> {
        self.file.append(&self.seal.line(&entry.text())).map_err(|error| cannot_write(&self.name, error))?;
        self.lines += 1;
        self.ledger.enter(Place { file: self.name.clone(), line: self.lines }, entry);
        Ok(())
    }
}

fn cannot_write(name: &str, error: io::Error) -> Error {
    Error::io(format!("write {name}"))(error)
}

fn open_file(path: &Path, name: &str) -> Result<File> {
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(Error::Invalid(format!("{name} cannot be a journal: it is not an ordinary file")));
    }
    let opened = File::options().read(true).write(true).create(true).truncate(false).open(path);
    opened.map_err(|error| match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => cannot_write(name, error),
        _ => Error::Invalid(format!("cannot open {name}: {error}")),
    })
}

/// False if the file system has no locks, as on some clusters. Two writers there could spoil each other's
/// lines, but the checksums keep that from the total.
fn lock(file: &File, name: &str) -> Result<bool> {
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Ok(()) => return Ok(true),
            Err(TryLockError::Error(_)) => return Ok(false),
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
        }
    }
    Err(Error::Invalid(format!("{name} is in use by another process; give each run a journal of its own")))
}
