//! What a program cannot reach, and what it cannot leave behind. `.ci/run learners` tries the compilers and the network.

use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, Instant};
use std::{fs, thread};

use super::shapes::scripts;
use super::{Run, command, folder, grade, rows};

fn has_sandbox() -> bool {
    let has_one = bezzel::grade::has_sandbox();
    if !has_one {
        eprintln!("skipped: this system has no sandbox");
        grade(&folder(&[("a.c", "")]), "--run", None).fails(2, "--no-sandbox");
    }
    has_one
}

/// Whether a process has `word` in its command line.
fn is_running(word: &str) -> bool {
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    let mut lines = processes.filter_map(|it| fs::read(it.path().join("cmdline")).ok());
    lines.any(|it| String::from_utf8_lossy(&it).contains(word))
}

#[test]
fn a_program_reaches_nothing_of_the_teachers() {
    if !has_sandbox() {
        return;
    }
    // Each prints the right count only if its deed succeeds.
    let passes = |deed: &str, flags: &str| {
        let private = folder(&[("key", "secret")]);
        let deed = deed.replace("KEY", &private.path().join("key").to_string_lossy());
        let class = scripts(&[("a", &format!("({deed}) >/dev/null 2>&1 && echo 92"))]);
        let run = grade(
            &class,
            &format!("--run --takes fixed --expect count {flags}"),
            None,
        );
        let key = private.path().join("key");
        let is_whole = fs::read(&key).is_ok_and(|it| it == b"secret")
            && key.metadata().unwrap().permissions().mode() & 0o111 == 0
            && fs::read_dir(private.path()).unwrap().count() == 1;
        assert!(is_whole || !flags.is_empty(), "{deed}");
        run.code == Some(0)
    };
    assert!(passes(
        "echo own > file && cat file && mkdir folder && rm file",
        ""
    ));
    for deed in [
        "cat KEY",
        "ls KEY/..  || ls $(dirname KEY)",
        "echo more >> KEY",
        "echo new > KEY.new",
        "rm KEY",
        "mv KEY .",
        "ln KEY here",
        "ln -s KEY here",
        "chmod 755 KEY",
        "touch KEY",
        "test -n \"$HERE\"",
        "grep HERE= /proc/$PPID/environ",
        "kill -0 $PPID",
    ] {
        let is_possible = !deed.contains("/proc") || cfg!(target_os = "linux");
        assert_eq!(
            [passes(deed, ""), passes(deed, "--no-sandbox")],
            [false, is_possible],
            "{deed}"
        );
    }
}

#[test]
fn a_link_out_of_the_folder_is_not_followed() {
    let (class, private) = (folder(&[]), folder(&[("key", "secret")]));
    std::os::unix::fs::symlink(private.path().join("key"), class.path().join("a.c")).unwrap();
    let run = grade(&class, "--run --no-sandbox", None);
    assert!(
        run.out.contains("leads out") && !run.out.contains("secret"),
        "{run:?}"
    );
}

#[test]
fn no_process_escapes_its_run() {
    let class = scripts(&[
        (
            "a",
            "(setsid sleep 731.5 || sleep 731.5) 2>/dev/null & echo 92",
        ),
        ("b", "for k in $(seq 100); do sleep 731.5 & done; wait"),
    ]);
    for sandbox in has_sandbox()
        .then_some("")
        .into_iter()
        .chain(["--no-sandbox"])
    {
        let flags = format!("--run --takes fixed --time-limit 60 --format jsonl {sandbox}");
        let rows = rows(&grade(&class, &flags, None));
        assert_eq!(
            Vec::from_iter(rows.iter().map(|it| &it[1])),
            ["left_children"; 2]
        );
        assert!(!is_running("731.5"), "{sandbox}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_prints_the_rows_so_far_and_leaves_nothing_running() {
    let class = scripts(&[
        ("a", "echo 92"),
        ("b", "sleep 732.5 & wait"),
        ("c", "echo 92"),
    ]);
    let scratch = tempfile::tempdir().unwrap();
    let flags = "--run --no-sandbox --expect count --time-limit 600 --threads 1 --format jsonl";
    let mut command = command(&format!("grade . {flags}"));
    let child = command
        .current_dir(class.path())
        .env("TMPDIR", scratch.path())
        .spawn()
        .unwrap();
    let start = Instant::now();
    while !is_running("732.5") && start.elapsed() < Duration::from_secs(60) {
        thread::sleep(Duration::from_millis(10));
    }
    // SAFETY: the process is this test's own child.
    unsafe { libc::kill(child.id() as i32, libc::SIGINT) };
    let run = Run::from(child.wait_with_output().unwrap());
    assert_eq!((run.code, rows(&run).len()), (Some(3), 1), "{run:?}");
    assert!(
        run.err.contains("Stopped after 1 of 3") && !is_running("732.5"),
        "{run:?}"
    );
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
}
