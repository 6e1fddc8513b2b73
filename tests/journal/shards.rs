//! Dividing a count, and putting it together again.

use bezzel::count::long::{Plan, Shard};
use bezzel::{Puzzle, Square};

use super::{Folder, Q14, forged, json};
use crate::common::{bezzel, bezzel_with_input};

fn shards(of: u32) -> impl Iterator<Item = Shard> {
    (1..=of).map(move |index| Shard::new(index, of).unwrap())
}

#[test]
fn the_subtotals_of_any_number_of_shards_add_up_to_the_count() {
    for of in [1, 2, 5, 20] {
        let subtotal = |shard: Shard| {
            let line = bezzel(&format!("count 14 --shard {shard}")).answer();
            line.strip_prefix(&format!("{shard}\t"))
                .unwrap()
                .trim_end()
                .parse::<u64>()
                .unwrap()
        };
        assert_eq!(shards(of).map(subtotal).sum::<u64>(), 365_596);
    }
}

#[test]
fn a_shard_in_json_has_a_subtotal_and_no_count() {
    let object = json(&bezzel("count 14 --shard 1/1 --json").answer());
    assert_eq!(
        (&object["shard"], &object["subtotal"]),
        (&"1/1".into(), &"365596".into())
    );
    assert!(object.get("count").is_none());
}

/// Shards counted by different releases must fit together. Never change these figures.
#[test]
fn shards_are_the_same_in_every_release() {
    let fingerprint = |blocked: bool| {
        let mut hasher = crc32fast::Hasher::new();
        for size in [14, 15, 22, 27, 30, 31] {
            let mut puzzle = Puzzle::new(size);
            if blocked {
                puzzle.block(Square::new(0, 0)).unwrap();
            }
            let plan = Plan::new(&puzzle).unwrap();
            for (index, of) in [(1, 2), (2, 3), (7, 8), (41, 100), (1000, 1024)] {
                let mut chunks = plan.order(Shard::new(index, of).unwrap());
                chunks.sort_unstable();
                hasher.update(format!("{chunks:?}").as_bytes());
            }
        }
        hasher.finalize()
    };
    assert_eq!(
        [false, true].map(fingerprint),
        [1_461_232_892, 1_179_281_915]
    );
}

#[test]
fn the_shards_of_a_long_run_cover_it_once_and_are_within_5_percent_in_cost() {
    for (size, of) in [
        (20, 4),
        (21, 16),
        (22, 16),
        (24, 64),
        (25, 100),
        (26, 128),
        (28, 100),
        (32, 10),
    ] {
        let plan = Plan::new(&Puzzle::new(size)).unwrap();
        let parts: Vec<Vec<u32>> = shards(of).map(|shard| plan.order(shard)).collect();
        let cost = |chunks: &Vec<u32>| {
            chunks
                .iter()
                .map(|&chunk| plan.cost(chunk).unwrap())
                .sum::<u64>()
        };
        let (least, most) = (
            parts.iter().map(cost).min().unwrap(),
            parts.iter().map(cost).max().unwrap(),
        );
        assert!(
            most as f64 <= 1.05 * least as f64,
            "N = {size} in {of}: {least} to {most}"
        );
        let mut chunks = parts.concat();
        chunks.sort_unstable();
        assert!(chunks.into_iter().eq(0..plan.chunks()));
    }
}

#[test]
fn merge_takes_journals_in_any_order_with_overlaps_and_from_different_shardings() {
    let folder = Folder::new();
    let count = |name: &str, shard: &str| {
        folder
            .run(&format!("count 14 --shard {shard} --journal {name}"))
            .answer()
    };
    count("a", "1/4");
    count("c", "3/4");
    folder
        .run("merge c a")
        .fails(3, "chunks are missing; finish --shard 2/4, 4/4");
    let run = folder.run("merge a c --json");
    assert_eq!(
        (run.code, &json(&run.out)["missing_shards"]),
        (Some(3), &json(r#"[["2/4", "4/4"]]"#))
    );
    assert!(json(&run.out).get("count").is_none());

    count("x", "1/3");
    folder
        .run("merge a x c")
        .fails(3, "finish --shard 2/3, 3/3; or else 2/4, 4/4");
    count("y", "2/3");
    count("z", "3/3");
    folder.write("killed-at-once", "");
    for order in ["x y z", "z a y c x", "killed-at-once a a z z x y"] {
        assert_eq!(folder.run(&format!("merge {order}")).answer(), Q14);
    }
    assert_eq!(
        bezzel_with_input(
            "merge -",
            ["x", "y", "z"].map(|name| folder.read(name)).concat()
        )
        .answer(),
        Q14
    );
    assert_eq!(
        folder.run("merge x y z --up-to-symmetry").answer(),
        "45752\n"
    );
    assert_eq!(
        json(&folder.run("merge x y z --json").answer())["count"],
        "365596"
    );
}

#[test]
fn a_journal_serves_any_shard_of_its_puzzle() {
    let folder = Folder::with_journal();
    assert_eq!(
        folder.run("count 14 --shard 2/3 --journal 14").answer(),
        bezzel("count 14 --shard 2/3").answer()
    );
}

#[test]
fn conflicts_and_other_puzzles_are_refused() {
    let folder = Folder::with_journal();
    folder.write("forged", forged(&folder.read("14"), 9));
    let run = folder.run("merge 14 forged");
    for part in ["records conflict", "14, line 9", "forged, line 9"] {
        run.fails(2, part);
    }
    let joined = folder.read("14") + &folder.read("forged");
    folder.write("joined", &joined);
    folder
        .run("count 14 --journal joined")
        .fails(2, "records conflict");
    assert_eq!(folder.read("joined"), joined);

    folder.run("count 12 --journal 12").answer();
    folder
        .run("merge 12 14")
        .fails(2, "12 is a journal of another puzzle");
}
