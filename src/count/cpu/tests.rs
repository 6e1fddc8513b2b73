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
        let layout = kernel.layout(piece.patterns[0], colour);
        assert_eq!(kernel.joins(&layout), joined);
        kernel.tables[colour as usize].reset(&piece);
        kernel.tables[colour as usize].cells.fill(u32::MAX);
        let filled = kernel.fill(&piece, colour, layout, &Monitor::new());
        assert!(matches!(filled, Err(Error::Fault(_))), "{colour:?}");
    }
}

#[test]
fn a_folded_table_is_filled_in_part_and_equals_the_plain_one() {
    let split = Split::new(&Puzzle::new(16)).unwrap();
    let pieces = (0..split.chunks()).flat_map(|chunk| split.pieces(chunk));
    let piece = pieces.max_by_key(|piece| piece.columns.map(|side| side.sets.len())).unwrap();
    let fold = Fold::new(piece.columns, Colour::First, [true; 2]);
    for (kept, side) in fold.kept.iter().zip(piece.columns) {
        assert!(side.sets.len() < 2 * kept.len() && 5 * kept.len() < 4 * side.sets.len(), "{kept:?}");
    }
    let table = |sides| {
        let mut kernel = kernel(&split);
        kernel.held[0].folds[1] = Some(Rc::new(Fold::new(piece.columns, Colour::First, sides)));
        kernel.tables[0].reset(&piece);
        let layout = kernel.layout(piece.patterns[0], Colour::First);
        kernel.fill(&piece, Colour::First, layout, &Monitor::new()).unwrap();
        std::mem::take(&mut kernel.tables[0].cells)
    };
    let plain = table([false; 2]);
    assert!(plain.iter().any(|&cell| cell > 1));
    for sides in [[true, false], [false, true], [true, true]] {
        assert_eq!(table(sides), plain, "{sides:?}");
    }
}

/// The tables that a whole count fills, its patterns, and the conflict-free pairs in those tables.
fn work(size: u32) -> [u64; 3] {
    let split = Split::new(&Puzzle::new(size)).unwrap();
    let (mut kernel, [mut tables, mut patterns, mut pairs]) = (kernel(&split), [0; 3]);
    for piece in (0..split.chunks()).flat_map(|chunk| split.pieces(chunk)) {
        for &pattern in &piece.patterns {
            let held = |kernel: &Kernel| kernel.held.each_ref().map(|held| held.layout);
            let before = if kernel.columns == Some(piece.columns) { held(&kernel) } else { [None; 2] };
            kernel.count(&piece, pattern, &Monitor::new()).unwrap();
            patterns += 1;
            for colour in (0..2).filter(|&colour| held(&kernel)[colour] != before[colour]) {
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
    assert_eq!([19, 20].map(|size| work(size)[2]), [1_123_890_503, 4_629_437_166]);
}
