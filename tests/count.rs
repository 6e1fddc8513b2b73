//! `bezzel count`, and counting through the library.

use std::io::{BufRead, BufReader, Write};
use std::ops::RangeInclusive;

use crate::common::{Run, bezzel, command};
use bezzel::count::{Backend, Known, Options, count};
use bezzel::{Monitor, Puzzle};

fn check_known_counts(backend: Backend, sizes: RangeInclusive<u32>) {
    if let Err(reason) = backend.probe() {
        // Written directly, since the test runner hides what a passing test prints.
        return std::io::stderr()
            .write_all(format!("skipped: {reason}\n").as_bytes())
            .unwrap();
    }
    let mut options = Options::default();
    options.backend = backend;
    for size in sizes {
        let found = count(&Puzzle::new(size), &options, &Monitor::new()).unwrap();
        assert_eq!(
            (Some(found.solutions), found.backend),
            (Known::for_size(size).solutions, backend),
            "N = {size}"
        );
    }
}

/// The colour split's back ends for the processor. The GPU's has tests of its own.
fn on_threads() -> impl Iterator<Item = Backend> {
    Backend::CONCRETE
        .iter()
        .copied()
        .filter(|backend| ![Backend::Reference, Backend::Cuda].contains(backend))
}

#[test]
fn reference_gives_the_known_counts() {
    check_known_counts(Backend::Reference, 0..=13);
}

#[test]
fn every_colour_split_back_end_gives_the_known_counts() {
    on_threads().for_each(|backend| check_known_counts(backend, 0..=17));
}

#[test]
#[ignore = "takes minutes"]
fn the_vector_back_ends_give_the_known_counts_further_on() {
    on_threads()
        .filter(|&backend| backend != Backend::Scalar)
        .for_each(|backend| check_known_counts(backend, 18..=21));
}

#[test]
fn one_size_prints_the_count_alone_and_several_print_a_line_each() {
    assert_eq!(bezzel("count 8").answer(), "92\n");
    assert_eq!(bezzel("count 8..8").answer(), "8\t92\n");
    assert_eq!(
        bezzel("count 0..3 10").answer(),
        "0\t1\n1\t1\n2\t0\n3\t0\n10\t724\n"
    );
}

#[test]
fn classes_match_the_known_counts() {
    let known = (0..=17).map(|size| {
        format!(
            "{size}\t{}\n",
            Known::for_size(size).up_to_symmetry.unwrap()
        )
    });
    assert_eq!(
        bezzel("count 0..17 --up-to-symmetry").answer(),
        known.collect::<String>()
    );
}

#[test]
fn any_thread_count_gives_the_same_output() {
    for threads in [1, 2, 3, 7, 64] {
        assert_eq!(
            bezzel(&format!("count 16 17 --threads {threads}")).answer(),
            "16\t14772512\n17\t95815104\n"
        );
    }
}

#[test]
fn json_has_the_count_as_a_string_and_names_the_back_end() {
    let object: serde_json::Value = bezzel("count 9 --json --backend portable")
        .answer()
        .parse()
        .unwrap();
    assert_eq!(
        (&object["n"], &object["count"], &object["backend"]),
        (&9.into(), &"352".into(), &"portable".into())
    );
    assert!(object["seconds"].is_number());
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    for (args, cause) in [
        ("count -1", "whole number"),
        ("count 8.5", "whole number"),
        ("count 4..", "each end"),
        ("count 33", "up to 32"),
        ("count 8 30..4000000000", "up to 32"),
        ("count 99999999999999", "too large"),
        ("count 9..4", "write 4..9"),
        ("count 8 --threads 0", "--threads"),
        ("count 8 --backend abacus", "portable"),
        (
            if cfg!(target_arch = "aarch64") {
                "count 8 --backend avx512"
            } else {
                "count 8 --backend neon"
            },
            "cannot run here",
        ),
        ("cuont 8", "did you mean count"),
        ("8", "bezzel count 8"),
    ] {
        bezzel(args).fails(2, cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    for args in ["count 8", "completions bash", "--help"] {
        let full = std::fs::File::options()
            .write(true)
            .open("/dev/full")
            .unwrap();
        Run::from(command(args).stdout(full).output().unwrap()).fails(3, "No space left");
    }
}

#[test]
#[cfg(unix)]
fn the_largest_count_shows_progress_and_stops_on_a_signal_with_no_answer() {
    let mut child = command("count 32 --backend cpu --threads 2")
        .spawn()
        .unwrap();
    let mut notes = BufReader::new(child.stderr.take().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(notes.any(|note| note.starts_with("N = 32: ") && note.ends_with(" left")));
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    assert!(notes.any(|note| note.starts_with("error: stopped")));
    let run = Run::from(child.wait_with_output().unwrap());
    assert_eq!((run.code, run.out.as_str()), (Some(3), ""));
}

#[test]
fn selftest_says_what_it_checked_and_what_it_skipped() {
    let report = bezzel("selftest").answer();
    for backend in Backend::CONCRETE {
        let verdict = report
            .lines()
            .find_map(|line| line.strip_prefix(backend.name()))
            .unwrap()
            .trim();
        assert!(
            verdict.starts_with(if backend.probe().is_ok() {
                "ok"
            } else {
                "skipped"
            }),
            "{report}"
        );
    }
}

#[test]
fn completions_name_the_flags() {
    assert!(
        bezzel("completions zsh")
            .answer()
            .contains("--up-to-symmetry")
    );
}
