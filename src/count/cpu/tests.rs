use super::kernel::Budgets;
use super::lanes::portable::Words;
use super::layout::{Layout, Plan};
use super::placements::{Placements, Shelf, Shelves};
use super::product::Multiplier;
use super::sheet::{Sheet, Workshop};
use super::table::Table;
use super::watch::Watch;
use super::*;
use crate::count::backend::TRIAL_SIZE;
use crate::count::counter::{Build, Method};
use crate::count::split::sets::{Set, members};
use crate::count::split::{Columns, Piece};
use crate::count::terms::{PassBack, Squares, Terms};
use crate::count::tests::{compare, subtotal};
use crate::{Monitor, Puzzle, Square};

/// The kernel at the width of AVX-512, for any processor.
pub(in crate::count) const WIDE: Build = build::<Words<16>>;

fn tiles(split: &Split) -> impl Iterator<Item = Piece<'_>> {
    split
        .shuffled()
        .into_iter()
        .flat_map(|chunk| split.pieces(chunk))
}

fn counts(table: &Table) -> Vec<u64> {
    let count = |cell: usize| {
        (0..)
            .zip(table.planes())
            .map(|(digit, plane)| u64::from(plane[cell]) << (15 * digit))
            .sum()
    };
    (0..table.planes().next().unwrap().len())
        .map(count)
        .collect()
}

#[test]
fn a_group_read_off_its_shape_has_the_placements_of_its_own_squares() {
    let mut allowed = [Set::MAX; 16];
    (allowed[1], allowed[15]) = (0x7ff0, 0x8000);
    let (shelves, mut placements) = (Shelves::default(), Placements::default());
    let mut finder = finder::Finder::default();
    shelves.raise_budget(usize::MAX);
    for (rows, columns) in [
        (0x0036, 0x8a80),
        (0xc00a, 0x001d),
        (0x8007, 0xe001),
        (0x3400, 0x0058),
        (0, 0),
    ] {
        for allowed in [None, Some(&allowed)] {
            let mut expected = vec![(0u64, columns)];
            for row in members(u32::from(rows)) {
                let extend = |&(used, free): &(u64, Set)| {
                    let open = members(
                        (free & allowed.map_or(Set::MAX, |allowed| allowed[row as usize])).into(),
                    );
                    let queens = open.map(move |column| {
                        (1 << (row + column) | 1 << (47 + column - row), column)
                    });
                    queens
                        .filter(move |queen| used & queen.0 == 0)
                        .map(move |(own, column)| (used | own, free ^ 1 << column))
                };
                expected = expected.iter().flat_map(extend).collect();
            }
            let mut expected: Vec<u64> =
                expected.into_iter().map(|placement| placement.0).collect();
            let mut shelf = Shelf::new(&shelves, &mut finder, rows, allowed.copied(), 16);
            shelf.copy::<Words<8>>([(columns, 0)].into_iter(), &mut placements, &mut Vec::new());
            let diagonals = |index: usize| {
                u64::from(placements.planes[0][index])
                    | u64::from(placements.planes[1][index]) << 32
            };
            let mut found: Vec<u64> = (0..placements.len).map(diagonals).collect();
            expected.sort_unstable();
            found.sort_unstable();
            assert_eq!(found, expected, "{rows:#x} {columns:#x}");
        }
    }
}

#[test]
fn a_row_with_no_square_leaves_a_group_empty() {
    let mut allowed = [0b11; 16];
    allowed[0] = 0b100;
    assert_eq!(
        finder::Finder::default().find::<Words<8>>(0b101, 0b11, &allowed),
        [[0; 0]; 2]
    );
}

/// The counts of the first table of `tile`'s first colour, by `method`, in a table whose cells began at `start`.
fn first_table<V: Lanes>(split: &Split, tile: &Piece, method: Method, start: u16) -> Vec<u64> {
    let plan = Layout::new(split, tile, 256).plans.remove(0);
    let (mut sheet, mut table) = (Sheet::new(Plan { method, ..plan }, tile), Table::default());
    sheet.advance::<V>(0..tile.columns[0].sets.len());
    table.reset(sheet.len);
    table.cells_mut().fill(start);
    sheet
        .fill(
            0,
            &mut table,
            &mut Workshop::<V>::new(1 << 24),
            &Watch::new(&Monitor::new(), &|_| (), 0),
        )
        .unwrap();
    let counts = counts(&table);
    sheet
        .places
        .iter()
        .map(|&cell| counts[cell as usize] - u64::from(start))
        .collect()
}

#[test]
fn large_counts_and_nearly_full_cells_carry_in_every_method() {
    // Nine queens have so much room here that a sifted join's one prefix fills its byte.
    let split = Split::new(&Puzzle::new(27)).unwrap();
    let chunks = (0..split.chunks())
        .take_while(|&chunk| split.first_columns(chunk).unwrap()[1].sets[0].count_ones() <= 4);
    let mut tile = split.pieces(chunks.last().unwrap()).remove(0);
    let evens = tile.columns[0].sets.len();
    tile.columns[0] = tile.columns[0].part(evens - 40..evens);
    tile.patterns.truncate(1);
    let expected = first_table::<Words<8>>(&split, &tile, Method::Search, 0);
    assert!(expected.iter().any(|&count| count > 127));
    for (method, start) in Method::ALL
        .into_iter()
        .flat_map(|method| [(method, 0), (method, 32_700), (method, 32_767)])
    {
        assert!(
            first_table::<Words<8>>(&split, &tile, method, start) == expected,
            "{method:?} from {start}"
        );
        assert!(
            first_table::<Words<16>>(&split, &tile, method, start) == expected,
            "{method:?} from {start}"
        );
    }
}

#[test]
fn a_product_of_counts_of_three_digits_passes_64_bits_intact() {
    let side = Columns {
        sets: &[1, 2, 4],
        width: 3,
        below: 2,
        mirrored: false,
    };
    let (piece, places) = (
        Piece {
            patterns: Vec::new(),
            columns: [side; 2],
        },
        [0, 1, 2, 0, 1, 2, 0, 1, 2],
    );
    let (mut table, mut multiplier) = (Table::default(), Multiplier::default());
    table.reset(3);
    for _ in 0..70_000 {
        table.cells_mut()[..3]
            .iter_mut()
            .for_each(|cell| *cell += 32_001);
        table.settle(0..3);
    }
    assert_eq!(table.planes().count(), 3);
    multiplier.prepare(&piece, [&places; 2]);
    let product = multiplier.multiply::<Words<8>>(&table, &[(&table, 4), (&table, 1)]);
    assert_eq!(product, (2 * 4 + 5) * 5 * (70_000u128 * 32_001).pow(2));
}

#[test]
fn a_kernel_with_little_or_no_memory_for_lists_and_tables_counts_the_same() {
    let mut blocked = Puzzle::new(14);
    blocked.block(Square::new(3, 3)).unwrap();
    for puzzle in [Puzzle::new(15), Puzzle::new(16), blocked] {
        let split = Split::new(&puzzle).unwrap();
        let mut kernels = [[0, 0], [200_000, 20_000]]
            .map(|[lists, tables]| Budgets {
                lists,
                more_lists: 0,
                tables,
            })
            .map(|budgets| -> Box<dyn Counter> {
                Box::new(Kernel::<Words<8>>::new(&split, budgets))
            });
        assert!(
            tiles(&split)
                .take(6)
                .map(|tile| compare(&split, &mut kernels, &tile))
                .sum::<u128>()
                > 0
        );
    }
}

#[test]
fn a_tile_of_several_strips_counts_the_same_as_its_parts() {
    let split = Split::new(&Puzzle::new(24)).unwrap();
    let mut tile = split.pieces(1500).remove(0);
    tile.patterns.truncate(3);
    let (strips, mut kernel) = (
        sizing::strips(tile.columns),
        crate::count::Backend::best_on_cpu().on_threads().unwrap()(&split),
    );
    assert!(strips.len() > 1);
    let part = |evens| Piece {
        columns: [tile.columns[0].part(evens), tile.columns[1]],
        ..tile.clone()
    };
    let parts: u128 = strips
        .into_iter()
        .map(|evens| subtotal(&mut *kernel, &part(evens)))
        .sum();
    assert_eq!(subtotal(&mut *kernel, &tile), parts);
}

#[test]
fn an_even_board_needs_about_half_of_its_tables_and_of_their_cells() {
    let split = Split::new(&Puzzle::new(20)).unwrap();
    let tile = tiles(&split).max_by_key(Piece::cost).unwrap();
    let Layout { mut plans, turns } = Layout::new(&split, &tile, 256);
    let tables: usize = turns.iter().map(|turn| turn.spent.len()).sum();
    assert!(
        10 * tables < 12 * tile.patterns.len(),
        "{tables} tables for {} patterns",
        tile.patterns.len()
    );
    let mut sheet = Sheet::new(plans.remove(0), &tile);
    sheet.advance::<Words<8>>(0..tile.columns[0].sets.len());
    let cells: foldhash::HashSet<u32> = sheet.places.iter().copied().collect();
    assert!(10 * cells.len() < 6 * sheet.places.len());
}

#[test]
fn every_method_takes_some_colour_of_the_trial_board() {
    let split = Split::new(&Puzzle::new(TRIAL_SIZE)).unwrap();
    let plans: Vec<Plan> = tiles(&split)
        .flat_map(|tile| Layout::new(&split, &tile, 512).plans)
        .collect();
    for method in Method::ALL {
        assert!(
            plans
                .iter()
                .any(|plan| method.takes(plan.rows.tables[0][1].count_ones() as usize)),
            "{method:?}"
        );
    }
}

#[test]
fn the_model_joins_few_queens_sifts_more_and_searches_crowded_ones() {
    let methods = |size: u32, queens: u32| {
        let split = Split::new(&Puzzle::new(size)).unwrap();
        let has_queens = |tile: &Piece| {
            tile.columns
                .iter()
                .map(|side| side.sets[0].count_ones())
                .sum::<u32>()
                == queens
        };
        let tile = tiles(&split)
            .filter(has_queens)
            .take(20)
            .max_by_key(Piece::cost)
            .unwrap();
        Layout::new(&split, &tile, 256)
            .plans
            .iter()
            .map(|plan| plan.method)
            .collect::<Vec<_>>()
    };
    assert_eq!(methods(20, 8), [Method::Join, Method::Search]);
    assert_eq!(methods(27, 13), [Method::Sift, Method::Sift]);
    assert_eq!(methods(29, 11), [Method::Sift, Method::Search]);
}

#[test]
fn weights_of_many_bytes_go_back_intact() {
    const FACTOR: u64 = 0xff_00fe_81ff;
    let (split, monitor) = (Split::new(&Puzzle::new(13)).unwrap(), Monitor::new());
    let (mut shop, mut cells, mut solutions) = (Workshop::<Words<8>>::new(1 << 24), Vec::new(), 0);
    let mut visitor = |terms: &Terms, pass_back: &mut PassBack| {
        let mut plain = Squares::default();
        pass_back(&mut plain)?;
        let [first, second] = terms
            .ways
            .map(|ways| Vec::from_iter(ways.iter().map(|it| it * FACTOR)));
        let heavy = Terms {
            ways: [&first, &second],
            ..*terms
        };
        for method in [Method::Join, Method::Search] {
            let (mut squares, shop) = (Squares::default(), (&mut shop, &mut cells));
            pass_back::pass_back(&split, &heavy, shop, Some(method), &mut squares, &monitor)?;
            assert!(squares == plain.map(|row| row.map(|it| it * u128::from(FACTOR))));
        }
        Ok(())
    };
    for tile in tiles(&split).take(2) {
        solutions += WIDE(&split)
            .visit(&tile, &monitor, &|_| (), Some(&mut visitor))
            .unwrap();
    }
    assert!(solutions > 0);
}
