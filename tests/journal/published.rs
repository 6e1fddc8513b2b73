//! Totals that differ from a published count.

use bezzel::count::long::{Counter, Journal, Ledger, Plan, Shard};
use bezzel::count::{Backend, Options};
use bezzel::{Error, Monitor, Puzzle};

use super::{Folder, forged};

#[test]
fn a_total_that_a_confirmed_count_contradicts_is_never_printed() {
    let folder = Folder::with_journal();
    let whole = forged(&folder.read("14"), 5);
    let unfinished: String = whole.split_inclusive('\n').take(9).collect();
    let counts = ["", "--json", "--shard 1/1"].map(|flags| format!("count 14 --journal j {flags}"));
    let merges =
        ["", "--json", "--up-to-symmetry", "--lang zh"].map(|flags| format!("merge j {flags}"));
    let runs = counts.iter().map(|args| (args, &unfinished));
    for (args, text) in runs.chain(counts.iter().chain(&merges).map(|args| (args, &whole))) {
        folder.write("j", text);
        let run = folder.run(&format!("{args} --quiet"));
        assert_eq!(
            (run.code, run.out.as_str()),
            (Some(1), ""),
            "{args}: {run:?}"
        );
        assert!(
            run.err.contains("365596") && run.err.contains("audit"),
            "{args}: {run:?}"
        );
    }
}

#[test]
fn the_library_refuses_it_too() {
    let (folder, plan) = (Folder::with_journal(), Plan::new(&Puzzle::new(14)).unwrap());
    folder.write("j", forged(&folder.read("14"), 5));
    assert!(matches!(
        Ledger::read_files(&[folder.path("j")]).unwrap().total(),
        Err(Error::Contradicted(_))
    ));
    let mut journal = Journal::open(folder.path("j"), &plan, Shard::WHOLE).unwrap();
    let counter = Counter::new(&plan, &Options::default()).unwrap();
    assert!(matches!(
        journal.fill(&counter, &Monitor::new()),
        Err(Error::Contradicted(_))
    ));
}

#[test]
fn a_count_that_rests_on_one_computation_is_named_and_does_not_overrule() {
    let (folder, plan) = (Folder::new(), Plan::new(&Puzzle::new(29)).unwrap());
    let mut journal = Journal::open(folder.path("j"), &plan, Shard::WHOLE).unwrap();
    (0..plan.chunks())
        .for_each(|chunk| assert!(journal.append(chunk, 8, Backend::Scalar).unwrap()));
    journal.close().unwrap();
    for args in ["merge j --quiet", "count 29 --journal j --quiet"] {
        let run = folder.run(args);
        assert!(run.err.contains("rests on one computation"), "{run:?}");
        assert_eq!(run.answer(), format!("{}\n", 8 * plan.chunks()));
    }
}
