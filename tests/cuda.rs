//! The command's use of the NVIDIA driver. Most of this needs the mock driver, which `.ci/run cuda` builds.
#![cfg(feature = "cuda")]

use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use crate::common::{Run, bezzel, command};
use tempfile::NamedTempFile;

/// A machine whose driver is the mock.
struct Mock {
    folder: PathBuf,
    log: NamedTempFile,
}

impl Mock {
    fn new() -> Option<Mock> {
        let Some(folder) = env::var_os("BEZZEL_MOCK_DRIVER") else {
            let test = std::thread::current().name().unwrap_or("a test").to_owned();
            // The test harness would hide `eprintln!`.
            let line = format!("skipped: {test}: it needs the mock driver of `.ci/run cuda`\n");
            std::io::stderr().write_all(line.as_bytes()).unwrap();
            return None;
        };
        Some(Mock {
            folder: folder.into(),
            log: NamedTempFile::new().unwrap(),
        })
    }

    /// `settings` are those of `cuda/mock_driver.cpp`, such as `CARDS=86,90 BUSY=0`.
    fn command(&self, settings: &str, args: &str) -> Command {
        fs::write(&self.log, "").unwrap();
        let mut command = command(args);
        command
            .env("LD_LIBRARY_PATH", &self.folder)
            .env("MOCK_CUDA_LOG", self.log.path());
        for (name, value) in settings
            .split_whitespace()
            .map(|pair| pair.split_once('=').unwrap())
        {
            command.env(format!("MOCK_CUDA_{name}"), value);
        }
        command
    }

    fn run(&self, settings: &str, args: &str) -> Run {
        self.command(settings, args).output().unwrap().into()
    }

    fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// The GPUs that worked on a board of `size` in the last run.
    fn workers(&self, size: u32) -> Vec<u32> {
        (0..4)
            .filter(|gpu| self.log().contains(&format!("gpu={gpu} n={size} ")))
            .collect()
    }
}

/// The count and the back end in a line of `--json`.
fn outcome(run: Run) -> (String, String) {
    let object: serde_json::Value = serde_json::from_str(&run.answer()).unwrap();
    let field = |name: &str| object[name].as_str().unwrap().to_owned();
    (field("count"), field("backend"))
}

#[test]
fn without_a_gpu_asking_for_one_is_an_error() {
    for args in [
        "count 8 --backend cuda",
        "count 4 --backend cuda",
        "count 8 --gpus 0",
    ] {
        let run = Run::from(
            command(args)
                .env("CUDA_VISIBLE_DEVICES", "")
                .output()
                .unwrap(),
        );
        run.fails(2, "the cuda back end cannot run here: ");
    }
}

#[test]
fn a_list_of_gpus_must_make_sense() {
    bezzel("count 8 --gpus 0,x").fails(2, "expected a whole number");
    bezzel("count 8 --gpus -1").fails(2, "expected a whole number");
    bezzel("count 8 --gpus 0,,1").fails(2, "expected a whole number");
    bezzel("count 8 --gpus 1,0,1").fails(2, "names GPU 1 twice");
    bezzel("count 8 --gpus 0 --backend scalar")
        .fails(2, "--gpus is for the cuda back end, not scalar");
}

#[test]
fn json_says_which_back_end_did_the_work() {
    let Some(mock) = Mock::new() else { return };
    assert_eq!(
        outcome(mock.run("", "count 8 --backend cuda --json")),
        ("92".into(), "cuda".into())
    );
    assert_eq!(
        (mock.workers(12), mock.workers(8)),
        (vec![0], vec![0]),
        "the trial, then the count"
    );

    let (count, backend) = outcome(mock.run("", "count 5 --backend cuda --json"));
    assert_eq!(
        (count.as_str(), backend == "cuda", mock.workers(5)),
        ("10", false, vec![])
    );
}

#[test]
fn a_short_count_or_one_on_the_cpu_never_loads_the_driver() {
    let Some(mock) = Mock::new() else { return };
    for args in [
        "count 8",
        "count 0..16 --threads 1",
        "count 12 --backend cpu",
        "list 6",
    ] {
        mock.run("PROCESSORS=132", args).answer();
        assert_eq!(mock.log(), "", "{args}");
    }
}

#[test]
fn a_machine_that_cannot_run_the_kernel_says_why() {
    let Some(mock) = Mock::new() else { return };
    for (settings, reason) in [
        (
            "VERSION=11080",
            "the NVIDIA driver is for CUDA 11.8, and 12.0 is needed",
        ),
        ("FAIL=cuInit:1", "the NVIDIA driver does not start"),
        ("CARDS=none", "the NVIDIA driver shows no GPU"),
        (
            "CARDS=52",
            "GPU 0 (Mock 52) has compute capability 5.2, and 6.0 is needed",
        ),
        (
            "BUSY=0",
            "GPU 0 (Mock 90) cannot be used: the device is busy",
        ),
        ("FAIL=cuModuleLoadData:1", "GPU 0 (Mock 90) cannot be used"),
        ("FAIL=cuMemAlloc_v2:5", "GPU 0 (Mock 90) cannot be used"),
    ] {
        mock.run(settings, "count 10 --backend cuda")
            .fails(2, reason);
    }
}

#[test]
fn auto_leaves_out_a_gpu_that_cannot_be_trusted() {
    let Some(mock) = Mock::new() else { return };
    for (settings, warning) in [
        ("VERSION=11080", "is for CUDA 11.8"),
        ("FAIL=cuInit:1", "does not start"),
        ("CARDS=none", "shows no GPU"),
        ("CARDS=52", "compute capability 5.2"),
        ("PROCESSORS=132 BUSY=0", "the device is busy"),
        ("PROCESSORS=132 WRONG=0", "gives 1420"),
    ] {
        let run = mock.run(settings, "count 20 --threads 1 --shard 1/200 --json");
        let warnings: Vec<&str> = run
            .err
            .lines()
            .filter(|line| line.starts_with("warning: "))
            .collect();
        assert_eq!(warnings.len(), 1, "{run:?}");
        assert!(run.err.contains(warning), "{run:?}");
        let answer = run.answer();
        assert!(
            answer.contains("\"backend\"") && !answer.contains("cuda"),
            "{settings}: {answer}"
        );
        assert!(
            mock.log().starts_with("loaded") && mock.workers(20).is_empty(),
            "{settings}"
        );
    }
}

#[test]
fn auto_gives_work_to_the_cards_and_the_cores_and_records_which_did_it() {
    let Some(mock) = Mock::new() else { return };
    let folder = tempfile::tempdir().unwrap();
    let (journal, args) = (
        folder.path().join("journal"),
        "count 20 --threads 1 --shard 1/8",
    );
    let run = Run::from(
        mock.command("", &format!("{args} --journal"))
            .arg(&journal)
            .output()
            .unwrap(),
    );
    assert_eq!(
        run.answer(),
        bezzel(&format!("{args} --backend cpu")).answer()
    );
    let text = fs::read_to_string(&journal).unwrap();
    assert!(
        text.contains(" cuda on GPU 0 (Mock 90) and 1 thread of "),
        "{text}"
    );
    let by_cards: Vec<bool> = text
        .lines()
        .filter(|line| line.starts_with("chunk "))
        .map(|line| line.contains(" cuda "))
        .collect();
    assert!(
        by_cards.contains(&true) && by_cards.contains(&false),
        "{text}"
    );
}

#[test]
fn a_gpu_that_goes_wrong_after_its_trial_stops_the_run() {
    let Some(mock) = Mock::new() else { return };
    for args in [
        "count 20 --threads 1 --shard 1/8 --quiet",
        "count 14 --backend cuda --quiet",
    ] {
        mock.run("WRONG=0 WRONG_FROM=13", args)
            .fails(3, "but the processor gives");
    }
    // The first launch is the trial.
    mock.run(
        "PROCESSORS=132 FAIL=cuLaunchKernel:2",
        "count 20 --threads 1 --quiet",
    )
    .fails(3, "GPU 0 (Mock 90) failed");
}

#[test]
fn a_gpu_that_drives_a_display_is_kept_from_the_largest_boards() {
    let Some(mock) = Mock::new() else { return };
    mock.run("WATCHDOG=0", "count 31 --gpus 0")
        .fails(2, "GPU 0 (Mock 90) has a time limit on its launches");
    assert_eq!(
        mock.run("WATCHDOG=0", "count 10 --gpus 0").answer(),
        "724\n"
    );
}

#[test]
fn auto_says_nothing_of_gpus_that_the_user_has_hidden() {
    let Some(mock) = Mock::new() else { return };
    let mut command = mock.command("CARDS=none", "count 20 --threads 1 --shard 1/200");
    let run = Run::from(command.env("CUDA_VISIBLE_DEVICES", "").output().unwrap());
    assert!(
        run.code == Some(0) && !run.err.contains("warning"),
        "{run:?}"
    );
}

#[test]
fn the_toolkits_stub_does_not_hide_the_driver() {
    let Some(mock) = Mock::new() else { return };
    let stubs = tempfile::tempdir().unwrap();
    let build = |name: &str| {
        // Like NVIDIA's, it answers with CUDA_ERROR_STUB_LIBRARY.
        fs::write(
            stubs.path().join("stub.cpp"),
            "extern \"C\" int cuDriverGetVersion(int*) { return 34; }",
        )
        .unwrap();
        let mut compiler = Command::new("g++");
        assert!(
            compiler
                .args(["-shared", "stub.cpp", "-o", name])
                .current_dir(&stubs)
                .status()
                .unwrap()
                .success()
        );
    };
    let run = |args: &str| {
        let path = env::join_paths([stubs.path(), &mock.folder]).unwrap();
        Run::from(
            mock.command("", args)
                .env("LD_LIBRARY_PATH", path)
                .output()
                .unwrap(),
        )
    };
    build("libcuda.so");
    assert_eq!(
        outcome(run("count 8 --backend cuda --json")),
        ("92".into(), "cuda".into())
    );

    // Some container images link the driver's own name to the stub.
    build("libcuda.so.1");
    run("count 8 --backend cuda").fails(2, "the CUDA toolkit's stub is on the library path");
    assert!(
        run("count 20 --threads 1 --shard 1/200")
            .err
            .contains("stub")
    );
}

#[test]
fn the_chosen_gpus_share_the_work() {
    let Some(mock) = Mock::new() else { return };
    // A smaller board is so few batches that one card may draw them all before the other's threads start.
    assert_eq!(
        mock.run("CARDS=61,86,90", "count 15 --gpus 0,2").answer(),
        "2279184\n"
    );
    assert_eq!(
        (mock.workers(12), mock.workers(15)),
        (vec![0, 2], vec![0, 2])
    );

    mock.run("CARDS=61,86,90", "count 9 --gpus 3")
        .fails(2, "there is no GPU 3; the driver shows GPUs 0 to 2");
}

#[test]
fn a_gpu_that_cannot_be_used_is_passed_over_unless_it_was_named() {
    let Some(mock) = Mock::new() else { return };
    let machine = "CARDS=52,90,86 BUSY=1";
    let run = mock.run(machine, "count 9 --backend cuda");
    assert!(
        run.err.contains("warning: GPU 0 (Mock 52)")
            && run.err.contains("warning: GPU 1 (Mock 90)"),
        "{run:?}"
    );
    assert_eq!(run.answer(), "352\n");
    assert_eq!(mock.workers(9), [2]);
    mock.run(machine, "count 9 --gpus 0,2")
        .fails(2, "GPU 0 (Mock 52) has compute capability");
    mock.run(machine, "count 9 --gpus 1,2")
        .fails(2, "GPU 1 (Mock 90) cannot be used");
}

#[test]
fn a_gpu_that_miscounts_gets_no_work() {
    let Some(mock) = Mock::new() else { return };
    mock.run("CARDS=90,86 WRONG=1", "count 9 --backend cuda")
        .fails(3, "GPU 1 (Mock 86) gives 1420");
    assert!(mock.workers(9).is_empty());
}

#[test]
fn a_fault_in_mid_run_gives_no_count() {
    let Some(mock) = Mock::new() else { return };
    // With this many processors the trial is one launch, and each of these is the first such call after it.
    for call in [
        "cuStreamCreate:2",
        "cuMemAlloc_v2:12",
        "cuMemcpyHtoDAsync_v2:5",
        "cuMemsetD8Async:2",
        "cuLaunchKernel:2",
        "cuEventSynchronize:2",
        "cuMemcpyDtoHAsync_v2:2",
        "cuStreamSynchronize:13",
    ] {
        let run = mock.run(
            &format!("PROCESSORS=20 FAIL={call}"),
            "count 9 --backend cuda",
        );
        run.fails(3, "unspecified launch failure (CUDA error 719)");
        assert_eq!(mock.workers(12), [0], "{call}");
    }
}

#[test]
fn a_fault_on_either_of_two_gpus_names_that_gpu() {
    let Some(mock) = Mock::new() else { return };
    for gpu in 0..2 {
        let machine = format!("CARDS=90,90 PROCESSORS=20 FAULTY={gpu} FAIL=cuMemAlloc_v2:14");
        mock.run(&machine, "count 9 --backend cuda")
            .fails(3, &format!("GPU {gpu} (Mock 90)"));
    }
}

#[test]
fn a_gpu_that_has_failed_is_still_shut_down_in_its_own_context() {
    let Some(mock) = Mock::new() else { return };
    // This is the last of that card's streams to end, so the count is already in.
    let machine = "CARDS=90,90 PROCESSORS=20 FAULTY=1 FAIL=cuStreamDestroy_v2:3";
    assert_eq!(
        mock.run(machine, "count 9 --backend cuda").answer(),
        "352\n"
    );
}

#[test]
fn a_journal_that_a_fault_cut_short_can_be_finished_on_the_cpu() {
    let Some(mock) = Mock::new() else { return };
    let folder = tempfile::tempdir().unwrap();
    let journal = folder.path().join("journal");
    let mut on_gpu = mock.command(
        "CARDS=86 FAIL=cuLaunchKernel:15",
        "count 14 --backend cuda --journal",
    );
    let run = Run::from(on_gpu.arg(&journal).output().unwrap());
    assert_eq!((run.code, run.out.as_str()), (Some(3), ""), "{run:?}");
    assert!(
        fs::read_to_string(&journal)
            .unwrap()
            .contains(" cuda on GPU 0 (Mock 86) ")
    );

    let run = Run::from(
        command("count 14 --backend cpu --journal")
            .arg(&journal)
            .output()
            .unwrap(),
    );
    assert_eq!(run.answer(), "365596\n");
}

#[test]
fn an_interrupt_ends_the_run_between_launches() {
    let Some(mock) = Mock::new() else { return };
    let mut child = mock.command("", "count 18 --backend cuda").spawn().unwrap();
    while mock.workers(18).is_empty() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    let run = Run::from(child.wait_with_output().unwrap());
    assert_eq!((run.code, run.out.as_str()), (Some(3), ""), "{run:?}");
}

#[test]
fn selftest_runs_the_kernel_and_reports_a_bad_card() {
    let Some(mock) = Mock::new() else { return };
    let verdict = |run: &Run| {
        run.out
            .lines()
            .find_map(|line| line.strip_prefix("cuda"))
            .unwrap()
            .trim()
            .to_owned()
    };
    let run = mock.run("CARDS=61", "selftest");
    assert_eq!(
        (run.code, verdict(&run).as_str()),
        (Some(0), "ok: N = 6 to 14"),
        "{run:?}"
    );
    assert!([6, 14, 26].iter().all(|&size| mock.workers(size) == [0]));

    let run = mock.run("CARDS=90,86 WRONG=1", "selftest --gpus 1");
    assert_eq!(
        (run.code, verdict(&run).as_str()),
        (Some(1), "FAILED: GPU 1 (Mock 86) gives 5 for N = 6, not 4")
    );
}
