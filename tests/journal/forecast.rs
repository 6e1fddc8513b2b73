//! `bezzel count --forecast`. How near the times come is for `cargo xtask bench-long` to say.

use super::{Folder, json};
use crate::common::bezzel;

#[test]
fn a_forecast_never_looks_like_an_answer() {
    let text = bezzel("count 12 --forecast").answer();
    assert!(
        text.starts_with("Forecast for N = 12: ") && !text.contains("14200"),
        "{text}"
    );
    assert!(
        text.contains("\nestimate  about 1.4") && text.contains("e4 solutions (95% range: "),
        "{text}"
    );

    let object = json(&bezzel("count 12 --forecast --json").answer());
    assert!(object.get("count").is_none());
    let number = |key: &str| object[key].as_str().unwrap().parse::<u32>().unwrap();
    assert!(
        number("estimate_low") < number("estimate") && number("estimate") < number("estimate_high")
    );
    assert!(object["seconds_low"].as_f64().unwrap() <= object["seconds_high"].as_f64().unwrap());
    assert!(
        bezzel("count 3 --forecast")
            .answer()
            .contains("estimate  0: the puzzle has no solution")
    );
}

#[test]
fn a_forecast_with_a_time_limit_gives_the_core_hours_of_its_duration() {
    let args = "count 24 --forecast --backend cpu --threads 1 --time-limit";
    let object = json(&bezzel(&format!("{args} 2 --json")).answer());
    for end in ["", "_low"] {
        let [hours, seconds] =
            ["core_hours", "seconds"].map(|key| object[format!("{key}{end}")].as_f64().unwrap());
        assert!((3600.0 * hours / seconds - 1.0).abs() < 0.02, "{object}");
    }
    // It ends as soon as it has timed all the work.
    let text = bezzel("count 12 --forecast --time-limit 1e30").answer();
    assert!(
        text.contains("\nwork      about 0.0") && text.contains(" core-hours (95% range: "),
        "{text}"
    );
    bezzel(&format!("{args} 0")).fails(2, "--time-limit");
    bezzel("count 8 --time-limit 5").fails(2, "--forecast");
}

#[test]
fn a_forecast_with_a_journal_is_for_what_is_left_and_writes_nothing() {
    let folder = Folder::with_journal();
    let half: String = folder.read("14").split_inclusive('\n').take(11).collect();
    folder.write("j", &half);
    assert!(
        folder
            .run("count 14 --forecast --journal j")
            .answer()
            .contains("9 chunks left of 16")
    );
    assert!(
        folder
            .run("count 14 --forecast --journal 14")
            .answer()
            .contains("0 chunks left of 16")
    );
    assert!(
        folder
            .run("count 14 --forecast --journal new --shard 1/2")
            .answer()
            .contains("shard 1/2: 8 chunks,")
    );
    assert!(folder.read("j") == half && !folder.path("new").exists());
}
