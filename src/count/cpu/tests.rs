use super::*;
use crate::{Error, Puzzle};

fn kernel(split: &Split) -> Kernel<'_> {
    Kernel::new(split, instructions(Backend::best_on_cpu()).unwrap())
}

#[test]
fn a_full_cell_is_a_fault_in_both_the_join_and_the_search() {
    let split = Split::new(&Puzzle::new(14)).unwrap();
    let piece = split.pieces(split.chunks() - 1).remove(0);
    let mut kernel = kernel(&split);
    for (colour, joined) in [(Colour::First, true), (Colour::Second, false)] {
        let layout = kernel.layout(&piece, piece.patterns[0], colour);
        assert_eq!(kernel.joins(layout.shapes[0].queens() + layout.shapes[1].queens()), joined);
        kernel.tables[colour as usize].reset(&piece);
        kernel.tables[colour as usize].cells.fill(u32::MAX);
        assert!(matches!(kernel.fill(layout, &Monitor::new()), Err(Error::Fault(_))), "{colour:?}");
    }
}

/// The tables that a whole count fills, its patterns, and the conflict-free pairs in those tables.
fn work(size: u32) -> [u64; 3] {
    let split = Split::new(&Puzzle::new(size)).unwrap();
    let (mut kernel, [mut tables, mut patterns, mut pairs]) = (kernel(&split), [0; 3]);
    for piece in (0..split.chunks()).flat_map(|chunk| split.pieces(chunk)) {
        for &pattern in &piece.patterns {
            let before = kernel.layouts;
            kernel.count(&piece, pattern, &Monitor::new()).unwrap();
            patterns += 1;
            for colour in (0..2).filter(|&colour| kernel.layouts[colour] != before[colour]) {
                tables += 1;
                pairs += kernel.tables[colour].cells.iter().map(|&cell| u64::from(cell)).sum::<u64>();
            }
        }
    }
    [tables, patterns, pairs]
}

#[test]
fn rings_save_nearly_half_of_the_tables_on_an_even_board() {
    let [tables, patterns, _] = work(16);
    assert!(tables >= patterns && 10 * tables < 12 * patterns, "{tables} tables for {patterns} patterns");
}

#[test]
#[ignore = "takes a minute"]
fn the_conflict_free_pairs_are_as_the_performance_page_says() {
    assert_eq!([19, 20].map(|size| work(size)[2]), [1_124_412_301, 4_639_633_260]);
}
