//! Starting and resuming a journal, and the files that are refused.

use bezzel::Puzzle;
use bezzel::count::long::{Journal, Plan, Shard};

use super::{Folder, Q14, json, recorded_chunks, sealed};

/// These files were written by the first release. Never change them: every release must resume them.
#[test]
fn half_finished_journals_of_version_1_resume_on_any_back_end() {
    let journals = [
        (
            include_str!("../data/journals/v1-open.journal"),
            "17",
            "95815104\n",
        ),
        (
            include_str!("../data/journals/v1-constrained.journal"),
            "15 --queen 3,9 --block 1,1 --block 8,8",
            "143001\n",
        ),
    ];
    for (old, puzzle, count) in journals {
        for options in [
            "--backend scalar --threads 3",
            "--backend portable --threads 1",
            "",
        ] {
            let folder = Folder::new();
            folder.write("j", old);
            let run = folder.run(&format!("count {puzzle} --journal j {options}"));
            assert!(
                run.err.starts_with(&format!(
                    "Resuming from j: {} of",
                    recorded_chunks(old).len()
                )),
                "{run:?}"
            );
            assert_eq!(run.answer(), count);
            let (new, chunks) = (folder.read("j"), recorded_chunks(&folder.read("j")));
            assert!(new.starts_with(old) && chunks.iter().copied().eq(0..chunks.len() as u32));
        }
    }
}

#[test]
fn a_finished_journal_is_added_up_and_left_as_it_is() {
    let folder = Folder::with_journal();
    let before = folder.read("14");
    assert_eq!(
        json(&folder.run("count 14 --journal 14 --json").answer())["count"],
        "365596"
    );
    assert_eq!(folder.read("14"), before);
}

#[test]
fn each_run_says_who_counted_the_records_below() {
    let folder = Folder::new();
    folder
        .run("count 14 --journal j --shard 1/2 --backend scalar --threads 1")
        .answer();
    folder
        .run("count 14 --journal j --backend portable --threads 2")
        .answer();
    let (journal, mut note) = (folder.read("j"), String::new());
    for line in journal.lines().skip(4) {
        let (text, words) = (
            line.rsplit_once(' ').unwrap().0,
            line.split(' ').collect::<Vec<_>>(),
        );
        if line.starts_with("# run ") {
            assert_eq!(sealed(&journal, text).trim_end(), line);
            assert!(
                humantime::parse_rfc3339(words[2])
                    .unwrap()
                    .elapsed()
                    .unwrap()
                    .as_secs()
                    < 3600
            );
            note = text.into();
        } else {
            let threads = if words[3] == "scalar" {
                "1 thread"
            } else {
                "2 threads"
            };
            let expected = format!(
                " bezzel {} {} on {threads} of ",
                env!("CARGO_PKG_VERSION"),
                words[3]
            );
            assert!(note.contains(&expected), "{journal}");
        }
    }
    assert_eq!(journal.matches("# run ").count(), 2);
}

#[cfg(unix)]
#[test]
fn a_files_name_cannot_drive_the_terminal() {
    let (folder, name) = (Folder::with_journal(), "\x1b[2J\u{9b}0m");
    folder.write(name, super::forged(&folder.read("14"), 9) + "rubbish\n");
    for args in [
        "count 14 --journal",
        "count 14 --forecast --journal",
        "merge",
        "audit --all",
        "count 13 --journal",
    ] {
        let run = folder.run(&format!("{args} {name}"));
        let shown = run.out + &run.err;
        assert!(
            shown.contains("[2J") && !shown.contains(['\x1b', '\u{9b}']),
            "{args}: {shown:?}"
        );
    }
}

#[test]
fn the_smallest_boards_have_journals_too() {
    let folder = Folder::new();
    for (size, count) in ["1\n", "1\n", "0\n", "0\n", "2\n"].into_iter().enumerate() {
        assert_eq!(
            folder
                .run(&format!("count {size} --journal {size}"))
                .answer(),
            count
        );
        assert_eq!(folder.run(&format!("merge {size}")).answer(), count);
        assert!(
            folder
                .run(&format!("audit {size}"))
                .answer()
                .starts_with("ok")
        );
    }
}

#[test]
fn a_constrained_puzzle_is_journalled_merged_and_audited() {
    let folder = Folder::new();
    let puzzle = "12 --queen 2,5 --block 1,1 --block 7,7";
    let count = folder
        .run(&format!("count {puzzle} --backend reference"))
        .answer();
    for shard in 1..=2 {
        folder
            .run(&format!(
                "count {puzzle} --shard {shard}/2 --journal {shard}"
            ))
            .answer();
    }
    assert!(
        folder
            .read("1")
            .contains("puzzle 12 queen=2,5 block=1,1 block=7,7 ")
    );
    assert_eq!(folder.run("merge 2 1").answer(), count);
    assert!(folder.run("audit 1 2 --all").answer().starts_with("ok"));
    folder
        .run("merge 1 2 --up-to-symmetry")
        .fails(2, "open board");
    assert_eq!(
        folder
            .run("count 12 --base 0 --block 6,6 --block 0,0 --queen 1,4 --journal 1")
            .answer(),
        count
    );
    folder
        .run("count 12 --queen 2,5 --block 1,1 --journal 1")
        .fails(2, "its blocked squares differ");
}

#[test]
fn a_file_that_is_not_this_journal_is_refused_and_left_untouched() {
    let folder = Folder::with_journal();
    let journal = folder.read("14");
    let top: String = journal.split_inclusive('\n').take(2).collect();
    folder.run("count 13 --journal 13").answer();
    let utf16: Vec<u8> = format!("\u{feff}{journal}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for (bytes, cause) in [
        (
            folder.read("13").into_bytes(),
            "another puzzle: N = 13, not 14",
        ),
        (
            (journal.clone() + &folder.read("13")).into(),
            "line 22: another puzzle's journal starts here",
        ),
        (
            journal.replace("journal 1", "journal 2").into(),
            "version 2",
        ),
        (
            (top.clone() + &sealed(&top, "split colour-2 chunks 16")).into(),
            "line 3: this release does not know",
        ),
        (
            journal.replace("puzzle 14", "puzzle 15").into(),
            "line 2: the header is damaged",
        ),
        (b"Dear diary,".into(), "not a journal"),
        (b"# only a comment\n".into(), "not a journal"),
        (vec![0; 5000], "not a journal"),
        (b"\x1f\x8b\x08\x00".into(), "compressed"),
        (utf16, "save it as UTF-8"),
    ] {
        folder.write("j", &bytes);
        folder.run("count 14 --journal j").fails(2, cause);
        assert_eq!(std::fs::read(folder.path("j")).unwrap(), bytes, "{cause}");
    }
}

#[test]
fn a_journal_that_another_process_holds_is_refused_but_can_be_read() {
    let folder = Folder::with_journal();
    let before = folder.read("14");
    let held = Journal::open(
        folder.path("14"),
        &Plan::new(&Puzzle::new(14)).unwrap(),
        Shard::WHOLE,
    )
    .unwrap();
    folder
        .run("count 14 --journal 14 --shard 1/2")
        .fails(2, "in use by another process");
    // Windows keeps readers out too.
    if cfg!(unix) {
        assert_eq!(folder.run("merge 14").answer(), Q14);
    }
    drop(held);
    assert_eq!(folder.read("14"), before);
    assert_eq!(folder.run("count 14 --journal 14").answer(), Q14);
}

#[test]
fn bad_usage_names_the_cause_and_leaves_no_file() {
    let folder = Folder::new();
    for (args, cause) in [
        ("count 8 9 --journal j", "--journal takes one size"),
        ("count 8..9 --shard 1/2", "--shard takes one size"),
        ("count 33 --journal j", "up to 32"),
        (
            "count 33 --queen 1,1 --journal j",
            "--journal takes N up to 32",
        ),
        ("count 8 --journal j --up-to-symmetry", "bezzel merge"),
        ("count 8 --shard 1/2 --up-to-symmetry", "bezzel merge"),
        ("count 8 --forecast --up-to-symmetry", "--up-to-symmetry"),
        ("count 8 --journal j --backend reference", "whole puzzles"),
        ("count 8 --forecast --backend reference", "whole puzzles"),
        ("count 8 --journal -", "needs a file"),
        ("count 8 --journal .", "not an ordinary file"),
        ("count 8 --journal nowhere/j", "cannot open nowhere/j"),
        ("count 8 --shard 0/4", "from 1/4 to 4/4"),
        ("count 8 --shard 5/4", "from 1/4 to 4/4"),
        ("count 8 --shard 1/0", "from 1 to 65536"),
        ("count 8 --shard 1/99999999999", "from 1 to 65536"),
        ("count 8 --shard -1/4", "expected I/K"),
        ("count 8 --shard 3", "expected I/K"),
        ("merge", "JOURNAL"),
        ("merge j", "cannot read j"),
        ("merge .", "cannot read ."),
        ("merge -", "standard input is empty"),
        ("audit j --sample 0", "1 or more"),
        ("audit j --all --sample 3", "--all"),
    ] {
        folder.run(args).fails(2, cause);
    }
    assert_eq!(folder.path("").read_dir().unwrap().count(), 0);
}
