//! Real processes that are killed, signalled, or run out of room.

use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Folder, recorded_chunks};
use crate::common::{Run, command_after};

const Q17: &str = "95815104\n";

fn records(folder: &Folder) -> usize {
    recorded_chunks(&std::fs::read_to_string(folder.path("j")).unwrap_or_default()).len()
}

/// Returns once the journal has `count` records, or the run has ended.
fn wait_for_records(folder: &Folder, child: &mut Child, count: usize) {
    while records(folder) < count && child.try_wait().unwrap().is_none() {
        sleep(Duration::from_micros(500));
    }
}

#[test]
fn a_count_killed_at_many_random_moments_resumes_to_the_right_total() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(5);
    let mut kills = 0;
    while kills < 60 {
        let (folder, mut before) = (Folder::new(), String::new());
        let last = loop {
            let backend = ["scalar", "portable", "cpu"][random.random_range(0..3)];
            let args = format!(
                "count 17 --journal j --backend {backend} --threads {}",
                random.random_range(1..4)
            );
            let mut child = folder.command(&args).spawn().unwrap();
            // Half the kills fall in the start-up, while the journal is created, read or mended.
            if random.random() {
                wait_for_records(
                    &folder,
                    &mut child,
                    records(&folder) + random.random_range(1..8),
                );
            }
            sleep(Duration::from_micros(random.random_range(0..4000)));
            child.kill().unwrap();
            let run = Run::from(child.wait_with_output().unwrap());
            assert!(!run.err.contains("damaged"), "{run:?}");
            let now = std::fs::read_to_string(folder.path("j")).unwrap_or_default();
            assert!(now.starts_with(&before), "a whole line was lost");
            before = now[..now.rfind('\n').map_or(0, |end| end + 1)].into();
            match run.code {
                None => kills += 1,
                Some(_) => break run,
            }
        };
        assert_eq!(last.answer(), Q17);
        assert!(recorded_chunks(&folder.read("j")).into_iter().eq(0..209));
    }
}

#[test]
fn a_signal_saves_the_work_and_says_how_to_go_on() {
    for signal in ["INT", "TERM", "HUP"] {
        let folder = Folder::new();
        let mut child = folder
            .command("count 21 --shard 2/3 --journal j --threads 1 --backend cpu -q")
            .spawn()
            .unwrap();
        wait_for_records(&folder, &mut child, 2);
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", child.id())])
            .status()
            .unwrap();
        let run = Run::from(child.wait_with_output().unwrap());
        run.fails(
            3,
            "chunks are saved in j; to resume, run the same command again",
        );
        run.fails(3, &format!("; {} of ", records(&folder)));
        folder.run("merge j").fails(3, "--shard 1/3, 2/3, 3/3");
    }
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    let folder = Folder::new();
    let mut command = command_after(
        "trap '' HUP INT",
        "count 21 --journal j --threads 1 --backend cpu -q",
    );
    let mut child = command.current_dir(folder.path("")).spawn().unwrap();
    for signal in ["HUP", "INT", "TERM"] {
        wait_for_records(&folder, &mut child, records(&folder) + 3);
        assert_eq!(child.try_wait().unwrap(), None, "it ended before {signal}");
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", child.id())])
            .status()
            .unwrap();
    }
    Run::from(child.wait_with_output().unwrap()).fails(3, "chunks are saved in j");
}

#[test]
fn a_run_claims_only_the_saves_that_its_path_holds() {
    for (edit, claim) in [
        ("rm j", true),
        ("sed -i.old 5d j", true),
        ("rm j && mkdir j", false),
    ] {
        let folder = Folder::new();
        let mut child = folder
            .command("count 21 --journal j --threads 1 --backend cpu -q")
            .spawn()
            .unwrap();
        wait_for_records(&folder, &mut child, 3);
        let script = format!(
            "kill -STOP {0} && sleep 0.1 && {edit}; kill -TERM {0}; kill -CONT {0}",
            child.id()
        );
        Command::new("sh")
            .args(["-c", &script])
            .current_dir(folder.path(""))
            .status()
            .unwrap();
        let run = Run::from(child.wait_with_output().unwrap());
        if claim {
            assert!(records(&folder) >= 3, "{edit}");
            run.fails(3, &format!("; {} of ", records(&folder)));
        } else {
            run.fails(3, "its records are now in j.rescued");
            assert!(
                !run.err.contains("saved") && recorded_chunks(&folder.read("j.rescued")).len() >= 3,
                "{run:?}"
            );
        }
    }
}

#[test]
fn a_limit_on_file_size_stops_the_run_with_all_earlier_work_intact() {
    let folder = Folder::new();
    let mut saved = Vec::new();
    for blocks in [0, 1, 2, 5] {
        let mut limited = command_after(
            &format!("ulimit -f {blocks}"),
            "count 17 --journal j --quiet",
        );
        limited.current_dir(folder.path(""));
        Run::from(limited.output().unwrap()).fails(3, "cannot write j: File too large");
        assert!(
            blocks == 0 || folder.read("j").ends_with('\n'),
            "a torn record was left"
        );
        saved.push(records(&folder));
    }
    assert!(saved.is_sorted_by(|a, b| a < b), "{saved:?}");
    let (before, run) = (folder.read("j"), folder.run("count 17 --journal j"));
    assert!(
        run.err
            .starts_with(&format!("Resuming from j: {} of 209", saved[3])),
        "{run:?}"
    );
    assert_eq!(run.answer(), Q17);
    assert!(folder.read("j").starts_with(&before));
}
