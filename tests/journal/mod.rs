//! Long counts: journals, shards, forecasts, `merge` and `audit`.

mod audit;
mod damage;
mod forecast;
#[cfg(unix)]
mod interruptions;
mod library;
mod published;
#[cfg(unix)]
mod replaced;
mod resume;
mod sample;
mod shards;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::common::Run;

const Q14: &str = "365596\n";

/// A scratch folder to run the command in.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    /// A folder with the finished journal of N = 14, called `14`.
    fn with_journal() -> Folder {
        let folder = Folder::new();
        assert_eq!(
            folder
                .run("count 14 --journal 14 --backend portable --threads 1")
                .answer(),
            Q14
        );
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, args: &str) -> Command {
        let mut command = crate::common::command(args);
        command.current_dir(self.0.path());
        command
    }

    fn run(&self, args: &str) -> Run {
        self.command(args).output().unwrap().into()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }
}

fn json(text: &str) -> serde_json::Value {
    text.parse().unwrap()
}

/// `text` as the line after `above`, with its checksum made as `docs/journal-format.md` says.
fn sealed(above: &str, text: &str) -> String {
    let mut covered = String::new();
    for (index, line) in above.lines().take(3).enumerate() {
        covered += if index == 0 {
            line
        } else {
            line.rsplit_once(' ').unwrap().0
        };
        covered += "\n";
    }
    format!(
        "{text} {:08x}\n",
        crc32fast::hash((covered + text).as_bytes())
    )
}

/// `journal` with the subtotal on line `number` raised by 8, under a right checksum.
fn forged(journal: &str, number: usize) -> String {
    let mut lines: Vec<String> = journal.split_inclusive('\n').map(String::from).collect();
    let words: Vec<&str> = lines[number - 1].split(' ').collect();
    let text = format!(
        "chunk {} {} {}",
        words[1],
        words[2].parse::<u128>().unwrap() + 8,
        words[3]
    );
    lines[number - 1] = sealed(journal, &text);
    lines.concat()
}

/// The chunk of each record, in order of chunk.
fn recorded_chunks(journal: &str) -> Vec<u32> {
    let chunk = |line: &str| line.strip_prefix("chunk ")?.split(' ').next()?.parse().ok();
    let mut chunks: Vec<u32> = journal.lines().filter_map(chunk).collect();
    chunks.sort_unstable();
    chunks
}
