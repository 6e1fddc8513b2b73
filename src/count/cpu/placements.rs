//! Placements: the ways to put X's queens on given rows and columns.
//!
//! Those rows have one parity too, so the squares form a small board of their own, with every other line
//! left out. All coordinates here are on that board. A **group** is the placements on one set of columns.
//!
//! Sliding or reflecting the rows, or the columns, takes placements to placements. So only one group is
//! searched for, and the seven or so that are its images are read off it.

use std::sync::OnceLock;

use super::finder::Finder;
use super::image::Image;
use super::lanes::{Lanes, MAX_WORDS};
use super::rows::Opening;
use super::store::{Loan, Store};
use crate::count::split::sets::Set;

/// Placements, each as a word in each of two planes. At first those are its diagonals: bit `row + column` for each
/// queen, and bit `15 + column - row`. Bit 31 of each is clear, unless they have been moved right.
#[derive(Debug, Default)]
pub struct Placements {
    /// Only the first `len` words count. The rest is room, kept from earlier use.
    pub planes: [Vec<u32>; 2],
    pub len: usize,
}

impl Placements {
    /// Makes room for `len` placements, and for a vector after them.
    #[inline(always)]
    pub fn reserve(&mut self, len: usize) {
        if self.planes[0].len() < len + MAX_WORDS {
            self.planes
                .iter_mut()
                .for_each(|plane| plane.resize(len + len / 4 + MAX_WORDS, 0));
        }
    }
}

/// A group's rising diagonals, then its falling ones, and then a vector's worth of anything.
type Group = Box<[u32]>;
/// Rows, and the columns that each may take if they meet a constraint.
pub type Key = (Set, Option<[Set; 16]>);
/// The groups that have been asked for so far, by their columns.
type Groups = Box<[OnceLock<Group>]>;
pub type Shelves = Store<Key, Groups>;

#[inline(always)]
fn len(group: &Group) -> usize {
    (group.len() - MAX_WORDS) / 2
}

/// Shifts each word `up`, or down if that is negative.
#[inline(always)]
fn shifted<V: Lanes>(words: V, up: i32) -> V {
    words
        .shift_left(up.max(0) as u32)
        .shift_right((-up).max(0) as u32)
}

/// The groups on one set of rows.
pub struct Shelf<'a> {
    shelves: &'a Shelves,
    finder: &'a mut Finder,
    pub key: Key,
    width: u32,
    /// What takes the key's rows to those that were asked for.
    image: Image,
}

impl<'a> Shelf<'a> {
    /// If `allowed` is given, each of `rows` takes one of its columns there.
    pub fn new(
        shelves: &'a Shelves,
        finder: &'a mut Finder,
        rows: Set,
        allowed: Option<[Set; 16]>,
        width: u32,
    ) -> Shelf<'a> {
        let (rows, image) = if allowed.is_none() {
            Image::of(rows)
        } else {
            (rows, Image::default())
        };
        Shelf {
            shelves,
            finder,
            key: (rows, allowed),
            width,
            image,
        }
    }

    /// This shelf on the rows of its key. It moves `others` likewise, whose starts may then be off the board, and wrap.
    pub fn unmoved(self, others: &mut [Opening]) -> Shelf<'a> {
        let Image { reflected, origin } = self.image;
        for Opening { starts, .. } in others {
            let ([first, second], down) = if reflected {
                ([starts[1], starts[0]], 15 - origin)
            } else {
                (*starts, origin)
            };
            *starts = [first.wrapping_sub(down), second.wrapping_add(down)];
        }
        Shelf {
            image: Image::default(),
            ..self
        }
    }

    /// Makes `placements` the groups on some sets of columns, each moved right by some more. `starts` gets where each
    /// group starts, and last the end.
    #[inline(always)]
    pub fn copy<V: Lanes>(
        &mut self,
        sets: impl Iterator<Item = (Set, u32)> + Clone,
        placements: &mut Placements,
        starts: &mut Vec<u32>,
    ) {
        let (loan, is_open) = (self.shelves.lend(&self.key), self.key.1.is_none());
        let groups = loan.get(|| {
            let groups: Groups = (0..1 << self.width).map(|_| OnceLock::new()).collect();
            let bytes = size_of_val(&groups[..]);
            (groups, bytes)
        });
        let slid = sets.map(|(columns, right)| {
            let slide = if is_open {
                columns.trailing_zeros() % 16
            } else {
                0
            };
            (columns >> slide, (right + slide) as i32)
        });
        (placements.len, _) = (0, starts.clear());
        starts.push(0);
        for (columns, _) in slid.clone() {
            placements.len += len(self.group::<V>(&loan, groups, columns));
            starts.push(placements.len as u32);
        }
        placements.reserve(placements.len);

        // Swapping the two directions takes row r to 15 - r.
        let Image { reflected, origin } = self.image;
        let [rising, falling] = placements.planes.each_mut().map(|plane| &mut plane[..]);
        let (first, second, down) = if reflected {
            (falling, rising, 15 - origin as i32)
        } else {
            (rising, falling, origin as i32)
        };
        for ((columns, right), &start) in slid.zip(&*starts) {
            let group = self.group::<V>(&loan, groups, columns);
            for at in (0..len(group).div_ceil(V::WORDS)).map(|index| index * V::WORDS) {
                // SAFETY: the group and both planes have room for a vector after their last placement.
                unsafe {
                    shifted(V::read(group, at), right + down).write(first, start as usize + at);
                    shifted(V::read(group, len(group) + at), right - down)
                        .write(second, start as usize + at);
                }
            }
        }
    }

    #[inline(always)]
    fn group<'g, V: Lanes>(
        &mut self,
        loan: &Loan<Groups>,
        groups: &'g Groups,
        columns: Set,
    ) -> &'g Group {
        groups[usize::from(columns)].get_or_init(|| self.make::<V>(loan, groups, columns))
    }

    fn make<V: Lanes>(&mut self, loan: &Loan<Groups>, groups: &Groups, columns: Set) -> Group {
        let (
            (rows, allowed),
            (
                shape,
                Image {
                    reflected,
                    origin: last,
                },
            ),
        ) = (self.key, Image::of(columns));
        let join = |[rising, falling]: [&[u32]; 2]| -> Group {
            [rising, falling, &[0; MAX_WORDS]].concat().into()
        };
        let group = if reflected && allowed.is_none() {
            // Reversing all the bits swaps the directions, takes column c to 15 - c, and moves each diagonal one
            // too far.
            let source = self.group::<V>(loan, groups, shape);
            let mut group = join([
                &source[len(source)..][..len(source)],
                &source[..len(source)],
            ]);
            V::compiled(
                #[inline(always)]
                || {
                    group
                        .iter_mut()
                        .for_each(|word| *word = word.reverse_bits() >> (16 - last))
                },
            );
            group
        } else {
            V::compiled(
                #[inline(always)]
                || {
                    join(
                        self.finder
                            .find::<V>(rows, columns, &allowed.unwrap_or([Set::MAX; 16])),
                    )
                },
            )
        };
        loan.charge(size_of_val(&group[..]));
        group
    }
}

/// About how many placements a group of `queens` has, on a small board of `width`.
pub fn per_group(queens: u32, width: u32) -> f64 {
    let pair_is_safe = 1.0 - 1.5 / f64::from(width.max(2));
    (1..queens)
        .map(|earlier| f64::from(earlier + 1) * pair_is_safe.powi(earlier as i32))
        .product::<f64>()
        .max(1.0)
}
