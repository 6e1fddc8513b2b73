//! Appends to a file so that a crash loses little.
//!
//! Each line goes to the system at once, where it outlives the process. Outliving the machine takes a sync,
//! which can stall for a long time, so a thread does that, and workers never wait for the disk.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// The most work that a power cut can cost, beyond the chunks under way.
const SYNC_GAP: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub struct Appender {
    file: Arc<File>,
    /// The length up to the end of the last whole line.
    length: u64,
    /// Whether the file may be longer than that.
    ragged: bool,
    unsynced: Arc<AtomicBool>,
    /// Dropping the sender ends the thread. `None` once it has ended.
    syncer: Option<(Sender<()>, JoinHandle<io::Result<()>>)>,
}

impl Appender {
    /// Takes `file`, and drops all but its first `length` bytes.
    pub fn new(file: File, path: &Path, length: u64) -> io::Result<Appender> {
        if file.metadata()?.len() > length {
            file.set_len(length)?;
        }
        let (file, unsynced) = (Arc::new(file), Arc::new(AtomicBool::new(false)));
        let (stop, stopped) = mpsc::channel();
        let thread = thread::Builder::new().name("journal".into()).spawn({
            let (file, unsynced) = (file.clone(), unsynced.clone());
            let folder = path.canonicalize().ok().and_then(|path| path.parent().map(PathBuf::from));
            move || {
                // A new file's name needs a sync of its own. Not every system can do that.
                let _ = folder.map(|folder| File::open(folder)?.sync_all());
                loop {
                    let last = stopped.recv_timeout(SYNC_GAP) != Err(RecvTimeoutError::Timeout);
                    if unsynced.swap(false, SeqCst) {
                        file.sync_data()?;
                    }
                    if last {
                        return Ok(());
                    }
                }
            }
        })?;
        Ok(Appender { file, length, ragged: false, unsynced, syncer: Some((stop, thread)) })
    }

    /// Adds all of `text`, or on an error none of it.
    pub fn append(&mut self, text: &str) -> io::Result<()> {
        if self.syncer.as_ref().is_none_or(|(_, thread)| thread.is_finished()) {
            self.close()?;
            return Err(io::Error::other("an earlier write did not reach the disk"));
        }
        if self.ragged {
            self.file.set_len(self.length)?;
            self.ragged = false;
        }
        // Not append mode, in which Windows cannot shorten a file.
        let written = (&*self.file).seek(SeekFrom::End(0)).and_then(|end| {
            self.length = end;
            (&*self.file).write_all(text.as_bytes())
        });
        self.unsynced.store(true, SeqCst);
        match written {
            Ok(()) => self.length += text.len() as u64,
            Err(_) => self.ragged = self.file.set_len(self.length).is_err(),
        }
        written
    }

    /// Waits until all is on the disk.
    pub fn close(&mut self) -> io::Result<()> {
        let Some((stop, thread)) = self.syncer.take() else { return Ok(()) };
        drop(stop);
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl Drop for Appender {
    fn drop(&mut self) {
        let _ = self.close();
    }
}
