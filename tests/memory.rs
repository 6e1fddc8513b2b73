//! The command under a limit on its memory.
#![cfg(target_os = "linux")]

use crate::common::{Run, command_after};

fn capped(megabytes: u32, args: &str) -> Run {
    command_after(&format!("ulimit -v {}", megabytes * 1000), args)
        .output()
        .unwrap()
        .into()
}

#[test]
fn work_that_cannot_fit_is_refused_before_it_starts() {
    capped(400, "solve 100000000 --seed 1").fails(2, "needs at least 1300 MB of memory");
    capped(400, "count 17 -t 1000").fails(2, "threads needs at least");
}

#[test]
fn work_that_fits_is_done() {
    assert_eq!(capped(400, "count 17 -t 2").answer(), "95815104\n");
    assert_eq!(
        capped(400, "solve 1000000 --seed 1")
            .answer()
            .split(' ')
            .count(),
        1_000_000
    );
}

#[test]
fn a_list_one_row_past_the_limit_is_refused_in_the_memory_that_holds_its_text() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for number in ["1 ", "1\n", "1, "] {
        std::fs::write(
            &file,
            number.repeat(bezzel::notation::MAX_READ_SIZE as usize + 1),
        )
        .unwrap();
        capped(300, &format!("check -q {}", file.path().display()))
            .fails(2, "over the limit of 20000000 rows");
    }
}

#[test]
fn running_out_later_is_an_error_and_no_abort() {
    capped(40, "count 29 -t 1 -q --backend cpu").fails(3, "out of memory");
}
