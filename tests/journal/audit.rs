//! `bezzel audit`

use std::collections::HashSet;

use bezzel::Puzzle;
use bezzel::count::long::{Audit, Journal, Plan, Sample, Shard};
use bezzel::count::{Backend, Options};

use super::{Folder, forged, json, sealed};

#[test]
fn a_sound_journal_passes_and_the_time_is_said_first() {
    let run = Folder::with_journal().run("audit 14 --all");
    assert!(
        run.err
            .starts_with("Recounting 16 of 16 recorded chunks on scalar will take about "),
        "{run:?}"
    );
    assert_eq!(
        run.answer(),
        "ok: recounted 16 of 16 recorded chunks on scalar, and all agree\n"
    );
}

#[test]
fn a_forged_record_with_a_right_checksum_is_caught_wherever_it_stands() {
    let folder = Folder::with_journal();
    for line in 5..=20 {
        folder.write("j", forged(&folder.read("14"), line));
        let run = folder.run("audit j --all --quiet");
        assert_eq!((run.code, run.out.lines().count()), (Some(1), 2), "{run:?}");
        assert!(
            run.out
                .starts_with(&format!("mismatch: j, line {line}: chunk ")),
            "{run:?}"
        );
    }
}

#[test]
fn a_seed_repeats_a_sample_and_no_seed_draws_afresh() {
    let folder = Folder::with_journal();
    let audit = |flags: &str| {
        json(
            &folder
                .run(&format!("audit 14 --sample 4 --json -q {flags}"))
                .answer(),
        )
    };
    let first = audit("");
    assert_eq!(first["recounted"].as_array().unwrap().len(), 4);
    assert_eq!(
        audit(&format!("--seed {}", first["seed"].as_str().unwrap())),
        first
    );
    assert!((0..8).any(|_| audit("")["recounted"] != first["recounted"]));
    let drawn = (0..30).flat_map(|seed| {
        audit(&format!("--seed {seed}"))["recounted"]
            .as_array()
            .unwrap()
            .clone()
    });
    assert_eq!(
        drawn
            .map(|chunk| chunk.as_u64())
            .collect::<HashSet<_>>()
            .len(),
        16
    );
}

#[test]
fn conflicting_records_are_always_recounted() {
    let folder = Folder::with_journal();
    folder.write("forged", forged(&folder.read("14"), 9));
    for seed in 0..4 {
        let run = folder.run(&format!(
            "audit 14 forged --sample 1 --seed {seed} --json -q"
        ));
        let wrong = &json(&run.out)["mismatches"];
        assert_eq!((run.code, wrong.as_array().unwrap().len()), (Some(1), 1));
        assert_eq!(
            (&wrong[0]["file"], &wrong[0]["line"]),
            (&"forged".into(), &9.into())
        );
    }
}

#[test]
fn a_record_is_recounted_by_another_kernel_than_made_it() {
    let folder = Folder::with_journal();
    folder
        .run("count 14 --journal by-scalar --backend scalar")
        .answer();
    let run = folder.run("audit by-scalar --all");
    assert!(!run.err.contains("warning") && !run.answer().contains("scalar"));
    assert!(
        folder
            .run("audit 14 --all --backend cpu")
            .err
            .contains("the same kernel made 16 chunks")
    );
}

#[test]
fn records_from_a_later_back_end_are_audited_and_no_records_is_no_pass() {
    let folder = Folder::with_journal();
    let header: String = folder.read("14").split_inclusive('\n').take(3).collect();
    folder.write("j", &header);
    folder.run("audit j").fails(2, "no record");
    folder.write(
        "j",
        header.clone() + &sealed(&header, "chunk 6 9680 abacus-2"),
    );
    assert!(
        folder
            .run("audit j")
            .answer()
            .starts_with("ok: recounted 1 of 1 recorded chunk on scalar")
    );
}

#[test]
fn a_plain_audit_recounts_everything_when_that_is_quick() {
    let folder = Folder::new();
    // No published count gives this one away.
    folder.run("count 15 --block 1,2 --journal sound").answer();
    folder.write("j", forged(&folder.read("sound"), 30));
    let run = folder.run("audit j --json -q");
    let report = json(&run.out);
    assert_eq!(
        (run.code, &report["share"], &report["mismatches"][0]["line"]),
        (Some(1), &1.0.into(), &30.into())
    );
    assert!(report["chunks"].as_u64().unwrap() > 10 && report["seed"].is_null());
}

#[test]
fn a_plain_audit_takes_what_is_quick_and_never_under_ten_records() {
    let usual = |size, backend| {
        let (folder, plan) = (Folder::new(), Plan::new(&Puzzle::new(size)).unwrap());
        let mut journal = Journal::open(folder.path("j"), &plan, Shard::WHOLE).unwrap();
        (0..plan.chunks()).for_each(|chunk| assert!(journal.append(chunk, 8, backend).unwrap()));
        let audit = Audit::new(
            journal.ledger(),
            Sample::Usual,
            Some(7),
            &Options::default(),
        )
        .unwrap();
        (audit.chunks().count(), audit.blind_spot().is_some())
    };
    assert!(matches!(
        [usual(18, Backend::Portable), usual(20, Backend::Scalar)],
        [(_, false), (_, false)]
    ));
    assert!(matches!(usual(19, Backend::Portable), (100..540, true)));
    assert_eq!(usual(24, Backend::Portable), (10, true));
}

#[test]
fn a_sample_says_what_it_could_miss() {
    // 4 of 16 miss 7 wrong records with a chance of 0.069, and 8 with 0.038.
    let out = Folder::with_journal()
        .run("audit 14 --sample 4 -q")
        .answer();
    assert!(
        out.contains("is 25% of the records") && out.contains("missed 75% of the time. 8 wrong"),
        "{out}"
    );
}

#[test]
fn no_sample_passes_records_whose_total_is_known_to_be_wrong() {
    let folder = Folder::with_journal();
    folder.write("j", forged(&folder.read("14"), 9));
    let runs = [0, 1, 2, 3].map(|seed| folder.run(&format!("audit j --sample 1 --seed {seed} -q")));
    assert!(runs.iter().all(|run| run.code == Some(1)), "{runs:?}");
    assert!(
        runs.iter().any(|run| run.out.contains("365596")),
        "{runs:?}"
    );
}
