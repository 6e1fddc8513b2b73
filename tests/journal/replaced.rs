//! A journal whose file is changed, replaced or removed while it is open.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{PermissionsExt, symlink};

use bezzel::count::long::{Counter, Journal, Plan, Shard};
use bezzel::count::{Backend, Options};
use bezzel::{Error, Monitor, Puzzle};

use super::{Folder, Q14, recorded_chunks};

fn plan() -> Plan {
    Plan::new(&Puzzle::new(14)).unwrap()
}

/// A journal at `name` with half of its records, and the counter for the rest.
fn half_done(folder: &Folder, name: &str) -> (Journal, Counter) {
    folder
        .run(&format!("count 14 --shard 1/2 --journal {name}"))
        .answer();
    let counter = Counter::new(&plan(), &Options::default()).unwrap();
    (
        Journal::open(folder.path(name), &plan(), Shard::WHOLE).unwrap(),
        counter,
    )
}

const EDITS: [fn(&Folder); 7] = [
    |folder| fs::remove_file(folder.path("j")).unwrap(),
    |folder| fs::rename(folder.path("j"), folder.path("moved")).unwrap(),
    |folder| folder.write("j", ""),
    // An editor's save, in Windows's line endings.
    |folder| {
        folder.write("new", folder.read("j").replace('\n', "\r\n"));
        fs::rename(folder.path("new"), folder.path("j")).unwrap();
    },
    // An earlier version, written in place.
    |folder| {
        folder.write(
            "j",
            folder
                .read("j")
                .split_inclusive('\n')
                .take(7)
                .collect::<String>(),
        )
    },
    // An edit in place that keeps the length.
    |folder| folder.write("j", folder.read("j").replacen("\nchunk", "\n#hunk", 1)),
    |folder| folder.write("j", folder.read("j") + "# a remark with no ending"),
];

#[test]
fn every_record_and_note_reaches_the_path_whenever_it_was_edited() {
    for (edit, at_the_end) in EDITS
        .into_iter()
        .flat_map(|edit| [(edit, false), (edit, true)])
    {
        let folder = Folder::new();
        let (mut journal, counter) = half_done(&folder, "j");
        if !at_the_end {
            edit(&folder);
        }
        journal.fill(&counter, &Monitor::new()).unwrap();
        if at_the_end {
            edit(&folder);
        }
        journal.close().unwrap();
        let text = folder.read("j");
        assert!(recorded_chunks(&text).into_iter().eq(0..16), "{text}");
        assert!(
            text.contains("\n# run ") && text.contains("\nshard 1/2 "),
            "{text}"
        );
        assert_eq!(folder.run("merge j").answer(), Q14);
    }
}

#[test]
fn the_new_file_is_locked_and_the_user_is_told() {
    let folder = Folder::new();
    let (mut journal, _) = half_done(&folder, "j");
    fs::remove_file(folder.path("j")).unwrap();
    journal
        .append(journal.missing()[0], 8, Backend::Scalar)
        .unwrap();
    assert!(
        journal.take_warnings()[0]
            .to_string()
            .contains("was changed or removed")
    );
    folder
        .run("count 14 --journal j")
        .fails(2, "in use by another process");
}

#[test]
fn a_stranger_at_the_path_is_left_untouched_and_the_records_go_beside_it() {
    let folder = Folder::new();
    let (mut journal, _) = half_done(&folder, "j");
    let (mut saved, chunk) = (recorded_chunks(&folder.read("j")), journal.missing()[0]);
    folder.write("j", "Dear diary,");
    assert!(matches!(
        journal.append(chunk, 8, Backend::Scalar),
        Err(Error::Fault(_))
    ));
    assert!(
        journal
            .close()
            .unwrap_err()
            .to_string()
            .ends_with("j.rescued")
    );
    saved.push(chunk);
    saved.sort_unstable();
    assert_eq!(
        (
            folder.read("j").as_str(),
            recorded_chunks(&folder.read("j.rescued"))
        ),
        ("Dear diary,", saved)
    );
}

#[test]
fn the_records_of_a_removed_folder_go_above_it_and_overwrite_nothing() {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("gone/deep")).unwrap();
    let (mut journal, counter) = half_done(&folder, "gone/deep/j");
    folder.write("j.rescued", "");
    symlink(folder.path("target"), folder.path("j.rescued-2")).unwrap();
    fs::remove_dir_all(folder.path("gone")).unwrap();
    assert!(matches!(
        journal.fill(&counter, &Monitor::new()),
        Err(Error::Fault(_))
    ));
    folder
        .run("count 14 --journal j.rescued-3")
        .fails(2, "in use by another process");
    assert!(
        journal
            .close()
            .unwrap_err()
            .to_string()
            .ends_with(folder.path("j.rescued-3").to_str().unwrap())
    );
    assert!(folder.read("j.rescued").is_empty() && !folder.path("target").exists());
    assert!(recorded_chunks(&folder.read("j.rescued-3")).len() > 8);
    assert_eq!(folder.run("count 14 --journal j.rescued-3").answer(), Q14);
}

#[test]
fn they_are_saved_between_records_and_not_where_anyone_may_write() {
    let folder = Folder::new();
    ["shared/gone", "home"]
        .into_iter()
        .for_each(|name| fs::create_dir_all(folder.path(name)).unwrap());
    fs::set_permissions(folder.path("shared"), fs::Permissions::from_mode(0o1777)).unwrap();
    // No chunk of this ends within the test.
    let mut journal = Journal::open(
        folder.path("shared/gone/j"),
        &Plan::new(&Puzzle::new(30)).unwrap(),
        Shard::WHOLE,
    )
    .unwrap();
    journal.append(5, 8, Backend::Scalar).unwrap();
    journal.close().unwrap();
    let mut command = folder.command("count 30 --journal gone/j --backend scalar --threads 1");
    let mut child = command
        .current_dir(folder.path("shared"))
        .env("HOME", folder.path("home"))
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("Resuming")));
    fs::remove_dir_all(folder.path("shared/gone")).unwrap();
    let is_told = lines.take(4).any(|line| line.ends_with("home/j.rescued"));
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(is_told && recorded_chunks(&folder.read("home/j.rescued")) == [5]);
}
