//! Journals that were cut short, damaged, or changed on their travels.

use std::fs;
use std::path::Path;

use bezzel::count::Options;
use bezzel::count::long::{Counter, Journal, Ledger, Plan, Shard};
use bezzel::{Error, Monitor, Puzzle, Result};

use super::{Folder, Q14, recorded_chunks, sealed};

/// A counter for N = 10, and a finished journal of it that has every kind of line.
fn small_journal(folder: &Folder) -> (Counter, Vec<u8>) {
    folder.run("count 10 --journal j --shard 1/2").answer();
    folder.run("count 10 --journal j").answer();
    let counter = Counter::new(&Plan::new(&Puzzle::new(10)).unwrap(), &Options::default()).unwrap();
    (counter, fs::read(folder.path("j")).unwrap())
}

/// The count, how many chunks it took, and the damaged lines.
fn resume(path: &Path, counter: &Counter) -> Result<(u128, usize, Vec<u32>)> {
    let mut journal = Journal::open(path, counter.plan(), Shard::WHOLE)?;
    let missing = journal.missing();
    counter.count(&missing, &Monitor::new(), |chunk, subtotal| {
        journal.append(chunk, subtotal, counter.backend()).map(drop)
    })?;
    let damaged = journal
        .ledger()
        .damage()
        .iter()
        .map(|damage| damage.place.line)
        .collect();
    Ok((journal.subtotal().unwrap(), missing.len(), damaged))
}

fn reread(path: &Path) -> Ledger {
    Ledger::read("j", fs::File::open(path).unwrap()).unwrap()
}

#[test]
fn a_journal_cut_at_any_byte_loses_only_what_was_cut() {
    let folder = Folder::new();
    let (counter, whole) = small_journal(&folder);
    let text = String::from_utf8(whole.clone()).unwrap();
    for length in 0..=whole.len() {
        // A record that lacks only its line ending is whole.
        let kept = &text[..text[..text.len().min(length + 1)].rfind('\n').unwrap_or(0)];
        let lost = 3 - recorded_chunks(kept).len();
        folder.write("j", &whole[..length]);
        assert_eq!(
            resume(&folder.path("j"), &counter).unwrap(),
            (724, lost, vec![]),
            "{length}"
        );
        let after = reread(&folder.path("j"));
        assert_eq!(
            (after.subtotal(Shard::WHOLE).unwrap(), after.damage()),
            (Some(724), &[][..]),
            "{length}"
        );
    }
}

#[test]
fn zeros_left_by_a_power_cut_are_dropped_with_the_torn_record() {
    let folder = Folder::new();
    let (counter, whole) = small_journal(&folder);
    for cut in [0, 1, 5, 20] {
        folder.write("j", [&whole[..whole.len() - cut], &[0; 4096]].concat());
        assert_eq!(
            resume(&folder.path("j"), &counter).unwrap(),
            (724, usize::from(cut > 0), vec![]),
            "{cut}"
        );
        assert_eq!(fs::read(folder.path("j")).unwrap(), whole);
    }
}

#[test]
fn a_flipped_byte_anywhere_is_named_by_line_and_never_reaches_the_total() {
    let folder = Folder::new();
    let (counter, whole) = small_journal(&folder);
    // A note is a comment, so nothing is said of damage to one.
    let lines = whole.split_inclusive(|&byte| byte == b'\n');
    let whole = lines
        .filter(|line| line[0] != b'#')
        .collect::<Vec<_>>()
        .concat();
    for at in 0..whole.len() {
        let line = 1 + whole[..at].iter().filter(|&&byte| byte == b'\n').count() as u32;
        for mask in [0x01, 0x20, 0x40, 0xff] {
            let mut bytes = whole.clone();
            bytes[at] ^= mask;
            folder.write("j", &bytes);
            match resume(&folder.path("j"), &counter) {
                Ok((count, recounted, damaged)) => {
                    assert_eq!((count, damaged), (724, vec![line]), "byte {at} ^ {mask:#x}");
                    assert!(line > 3 && recounted <= 2);
                    assert_eq!(
                        reread(&folder.path("j")).subtotal(Shard::WHOLE).unwrap(),
                        Some(724)
                    );
                }
                Err(error) => {
                    assert!(
                        line <= 3 && matches!(error, Error::Invalid(_)),
                        "byte {at} ^ {mask:#x}: {error}"
                    );
                    assert_eq!(fs::read(folder.path("j")).unwrap(), bytes);
                }
            }
        }
    }
}

#[test]
fn every_value_of_every_byte_leaves_the_total_right_or_absent() {
    let (_, whole) = small_journal(&Folder::new());
    for (at, value) in (0..whole.len()).flat_map(|at| (0..=255).map(move |value| (at, value))) {
        let mut bytes = whole.clone();
        bytes[at] = value;
        if let Ok(ledger) = Ledger::read("j", &bytes[..]) {
            assert!(
                matches!(ledger.subtotal(Shard::WHOLE), Ok(None | Some(724))),
                "byte {at} = {value}"
            );
        }
    }
}

#[test]
fn the_commands_report_damage_by_line_and_count_those_chunks_again() {
    let folder = Folder::with_journal();
    let damaged = folder.read("14").replace(" 107412 ", " 107413 ");
    let line = 1 + damaged
        .lines()
        .position(|line| line.contains("107413"))
        .unwrap();
    let warning = format!("warning: 14, line {line} is damaged");
    folder.write("14", &damaged);

    let merge = folder.run("merge 14");
    assert_eq!((merge.code, merge.out.as_str()), (Some(3), ""));
    assert!(
        merge.err.contains(&warning) && merge.err.contains("1 of 16 chunks is missing (12)"),
        "{merge:?}"
    );
    let count = folder.run("count 14 --journal 14 --quiet");
    assert!(count.err.contains(&warning), "{count:?}");
    assert_eq!(count.answer(), Q14);
    assert!(
        folder
            .read("14")
            .strip_prefix(&damaged)
            .unwrap()
            .contains("\nchunk 12 107412 ")
    );
    assert_eq!(folder.run("merge 14").answer(), Q14);
}

#[test]
fn lines_that_cannot_be_records_of_this_puzzle_are_damage() {
    let folder = Folder::with_journal();
    let journal = folder.read("14");
    folder.run("count 14 --block 1,1 --journal other").answer();
    for (line, reason) in [
        (
            folder.read("other").lines().last().unwrap().to_owned() + "\n",
            "its checksum is wrong",
        ),
        (
            sealed(&journal, "chunk 16 1 avx2"),
            "there is no such chunk",
        ),
        (
            sealed(&journal, &format!("chunk 3 {} avx2", u128::MAX)),
            "its subtotal is impossible",
        ),
        (
            sealed(&journal, "chunk 3 -1 avx2"),
            "its subtotal is impossible",
        ),
        (sealed(&journal, "shard 3/2"), "there is no such shard"),
        (sealed(&journal, "total 365596"), "it is not a record"),
    ] {
        folder.write("j", journal.clone() + &line);
        let run = folder.run("merge j");
        assert_eq!(
            run.err,
            format!("warning: j, line 21 is damaged, and is left out: {reason}\n")
        );
        assert_eq!(run.answer(), Q14);
    }
}

#[test]
fn a_journal_that_came_back_through_an_editor_or_windows_is_read_and_resumed() {
    let folder = Folder::with_journal();
    let whole = folder.read("14");
    let half: String = whole.split_inclusive('\n').take(11).collect();
    let changes: [fn(&str) -> String; 9] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r\r\n"),
        |text| text.replace('\n', "\r"),
        |text| format!("\u{feff}{text}"),
        |text| text.trim_end().into(),
        |text| text.replace(' ', " \t").replace('\n', "  \n\n  "),
        |text| format!("# 十四皇后\n\n{text}# counted on a laptop"),
        |text| text.repeat(2),
        |text| format!("\u{feff}{text}").replace('\n', "\r\n").repeat(2),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        folder.write("j", change(&half));
        let run = folder.run("count 14 --journal j");
        assert_eq!(
            run.err, "Resuming from j: 7 of 16 chunks are done.\n",
            "{index}"
        );
        assert_eq!(run.answer(), Q14);
        assert!(folder.read("j").starts_with(&change(&half)), "{index}");
        let run = folder.run("merge j");
        assert_eq!((run.out.as_str(), run.err.as_str()), (Q14, ""), "{index}");
    }
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        folder.write(
            "j",
            format!("\u{feff}{whole}")
                .encode_utf16()
                .flat_map(bytes)
                .collect::<Vec<_>>(),
        );
        assert_eq!(folder.run("merge j").answer(), Q14);
    }
}
