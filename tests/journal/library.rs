//! The library as a cluster's driver uses it.

use std::sync::mpsc;
use std::thread;

use bezzel::count::long::{Counter, Journal, Plan, Shard};
use bezzel::count::{Backend, Options};
use bezzel::{Error, Monitor, Puzzle};

use super::{Folder, Q14, recorded_chunks};

fn plan() -> Plan {
    Plan::new(&Puzzle::new(14)).unwrap()
}

#[test]
fn subtotals_from_workers_with_their_own_plans_make_an_ordinary_journal() {
    let folder = Folder::new();
    let mut journal = Journal::open(folder.path("j"), &plan(), Shard::WHOLE).unwrap();
    let (results, received) = mpsc::channel();
    // Both count every chunk, as if each had been given up for lost.
    for backend in [Backend::Scalar, Backend::Portable] {
        let mut options = Options::default();
        options.backend = backend;
        let (counter, chunks, results) = (
            Counter::new(&plan(), &options).unwrap(),
            journal.missing(),
            results.clone(),
        );
        thread::spawn(move || {
            for chunk in chunks {
                let send = |chunk, subtotal| {
                    results
                        .send((chunk, subtotal, backend))
                        .map_err(|_| Error::Stopped)
                };
                counter.count(&[chunk], &Monitor::new(), send).unwrap();
            }
        });
    }
    drop(results);
    let new: Vec<bool> = received
        .iter()
        .map(|(chunk, sum, by)| journal.append(chunk, sum, by).unwrap())
        .collect();
    assert_eq!(
        (new.len(), new.iter().filter(|&&new| new).count()),
        (32, 16)
    );
    assert_eq!(
        (journal.missing(), journal.subtotal()),
        (vec![], Some(365_596))
    );
    journal.close().unwrap();
    assert!(recorded_chunks(&folder.read("j")).into_iter().eq(0..16));
    assert_eq!(folder.run("merge j").answer(), Q14);
}

#[test]
fn a_conflict_or_an_impossible_record_is_refused_and_not_written() {
    let folder = Folder::new();
    let mut journal = Journal::open(folder.path("j"), &plan(), Shard::WHOLE).unwrap();
    journal.append(6, 9680, Backend::Scalar).unwrap();
    let conflict = journal.append(6, 9688, Backend::Cuda).unwrap_err();
    assert_eq!(
        conflict.to_string().split_once("j, ").unwrap().1,
        "line 4, but cuda now gives 9688"
    );
    assert!(matches!(conflict, Error::Fault(_)));
    for (chunk, subtotal) in [(16, 0), (0, u128::MAX)] {
        assert!(matches!(
            journal.append(chunk, subtotal, Backend::Scalar),
            Err(Error::Invalid(_))
        ));
    }
    assert_eq!((journal.missing().len(), journal.subtotal()), (15, None));
    drop(journal);
    assert_eq!(recorded_chunks(&folder.read("j")), [6]);
}

#[test]
fn a_counter_refuses_an_unknown_or_repeated_chunk() {
    let counter = Counter::new(&plan(), &Options::default()).unwrap();
    for chunks in [&[16][..], &[3, 4, 3]] {
        assert!(matches!(
            counter.count(chunks, &Monitor::new(), |_, _| Ok(())),
            Err(Error::Invalid(_))
        ));
    }
    assert!(plan().cost(16).is_err());
}

#[test]
fn another_language_can_hold_the_handles_and_share_them_between_threads() {
    const fn holdable<T: Send + Sync + 'static>() {}
    const {
        (
            holdable::<Plan>(),
            holdable::<Counter>(),
            holdable::<Journal>(),
        )
    };
}

#[test]
fn a_journal_resumes_under_the_split_that_its_header_names() {
    let (folder, plain) = (
        Folder::with_journal(),
        Plan::with_split(&Puzzle::new(14), "colour-plain-1").unwrap(),
    );
    Journal::open(folder.path("plain"), &plain, Shard::WHOLE)
        .unwrap()
        .close()
        .unwrap();
    folder.run("count 14 --journal plain --shard 1/2").answer();
    assert_eq!(folder.run("count 14 --journal plain").answer(), Q14);
    assert!(
        std::fs::read_to_string(folder.path("plain"))
            .unwrap()
            .contains("\nsplit colour-plain-1 ")
    );
    assert_eq!(folder.run("merge plain").answer(), Q14);
    folder.run("audit plain --all").answer();
    folder.run("merge plain 14").fails(2, "cannot be added");
    assert!(matches!(
        Plan::with_split(&Puzzle::new(14), "colour-9"),
        Err(Error::Invalid(_))
    ));
}
