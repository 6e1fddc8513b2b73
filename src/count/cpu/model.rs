//! The cost model: about how long each way of filling a table takes. No answer depends on it.
//!
//! Each way's time is a product of powers of the lists' lengths, which falls off as the colour gets crowded. Its queens
//! clash more often the less their rows and columns are spread out, and only the search gains much from that.
//!
//! The figures are a least-squares fit, in logarithms, to the times of tables drawn from N = 17 to 30 in proportion to
//! their terms, on `avx2`. One table's time is then off by about a third. To choose a sheet's way by them took at most
//! 4% longer than the best choice, at each size.

use super::placements::per_group;
use super::rows::Rows;
use super::{join, sift};
use crate::count::counter::Method;
use crate::count::split::sets::{Set, interleaved, members};
use crate::count::split::{Colour, Columns};

impl Method {
    /// Whether it works for a colour with this many queens in Y.
    pub fn takes(self, queens: usize) -> bool {
        match self {
            Method::Join => queens <= join::MAX_QUEENS,
            Method::Sift => sift::QUEENS.contains(&queens),
            Method::Search => queens > 0,
        }
    }
}

/// What the time for a table depends on.
#[derive(Clone, Copy)]
pub struct Profile {
    queens: [u32; 2],
    widths: [u32; 2],
    /// How many even sets and odd sets are wanted.
    sets: [usize; 2],
    /// The variance of the rows.
    variance: f64,
    /// For each half, the share of its placements that constraints leave.
    shares: [f64; 2],
}

impl Profile {
    /// For `colour` on `columns`, which are not empty, and on typical rows of an open board.
    pub fn new(columns: [Columns; 2], colour: Colour) -> Profile {
        let widths = columns.map(|side| side.width);
        Profile {
            queens: columns.map(|side| side.of(colour).next().map_or(0, Set::count_ones)),
            widths,
            sets: columns.map(|side| side.sets.len()),
            variance: even_spread(widths),
            shares: [1.0; 2],
        }
    }

    /// The same on the rows of one of `rows`' tables.
    pub fn on(self, rows: &Rows, halves: [Set; 2]) -> Profile {
        let lines = members(interleaved(if rows.parity == 0 {
            halves
        } else {
            [halves[1], halves[0]]
        }));
        let queens = f64::from(self.queens[0] + self.queens[1]).max(1.0);
        let mean =
            |power: u32| f64::from(lines.clone().map(|row| row.pow(power)).sum::<u32>()) / queens;
        let shares = [0, 1].map(|half| {
            let share =
                |allowed: Set| f64::from(allowed.count_ones()) / f64::from(self.widths[half]);
            let all = |allowed: [Set; 16]| {
                members(halves[half].into())
                    .map(|row| share(allowed[row as usize]))
                    .product()
            };
            rows.allowed[half].map_or(1.0, all)
        });
        Profile {
            variance: mean(2) - mean(1).powi(2),
            shares,
            ..self
        }
    }

    /// About how many placements `half` has on one set of columns.
    pub fn group(&self, half: usize) -> f64 {
        (per_group(self.queens[half], self.widths[half]) * self.shares[half]).max(1.0)
    }

    /// Nanoseconds for one table, or infinity if `method` does not take it. `lanes` are those of a vector.
    pub fn time(&self, method: Method, lanes: usize) -> f64 {
        if !method.takes(self.queens[1] as usize) {
            return f64::INFINITY;
        }
        let (evens, is_open) = (self.sets[0] as f64, self.shares == [1.0; 2]);
        let odds: f64 = (0..self.queens[1])
            .map(|i| f64::from(self.widths[1] - i) / f64::from(i + 1))
            .product();
        let facts = [
            1.0,
            self.group(0).ln(),
            (self.group(1) * odds).ln(),
            (self.sets[1] as f64 / odds).ln(),
            f64::from(self.queens[0] * self.queens[1])
                / (self.variance + even_spread(self.widths)).sqrt(),
            // An even board folds.
            f64::from(is_open && self.widths[0] == self.widths[1]),
            // Few even sets leave lanes empty.
            24.0 / (evens + 24.0),
        ];
        let powers = match method {
            Method::Join => [-4.038, 1.107, 0.905, 1.153, -0.302, -0.37, 1.411],
            Method::Sift => [-2.491, 0.43, 0.892, 0.596, -0.049, -0.351, 2.585],
            Method::Search => [1.582, 1.002, 0.931, 0.0, -1.667, -0.364, 0.0],
        };
        let factor = match method {
            // Constraints leave each even set a search of its own.
            Method::Search if !is_open => 1.3,
            // Wider vectors do less for sifting than for the other ways, as measured on Ice Lake.
            Method::Sift if lanes > 256 => 1.4,
            _ => 1.0,
        };
        evens
            * factor
            * facts
                .iter()
                .zip(powers)
                .map(|(fact, power)| fact * power)
                .sum::<f64>()
                .exp()
    }

    /// Nanoseconds to make the lists for one shape of X's rows and one of Y's.
    pub fn time_for_lists(&self, method: Method) -> [f64; 2] {
        let placements = [0, 1].map(|half| self.group(half) * self.sets[half] as f64);
        [
            3.0 * placements[0],
            if method == Method::Search {
                0.0
            } else {
                5.0 * placements[1]
            },
        ]
    }
}

/// The quickest way for some tables, given what each way would `take`, and that time.
pub fn quickest(take: impl Fn(Method) -> f64) -> (Method, f64) {
    let times = Method::ALL.map(|method| (method, take(method)));
    times
        .into_iter()
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .expect("there are some")
}

/// Nanoseconds for a term of a tile with these `columns`, on typical rows.
pub fn time_for_a_term(columns: [Columns; 2]) -> f64 {
    let terms = columns[0].sets.len() * columns[1].sets.len();
    if terms == 0 {
        return 0.0;
    }
    let table = |colour| quickest(|method| Profile::new(columns, colour).time(method, 256)).1;
    // A pattern has two tables, some of which the last one had too, and it stands for its reflections.
    let share = if columns[0].width == columns[1].width {
        0.55 / 4.0
    } else {
        0.8 / 2.0
    };
    share * Colour::BOTH.map(table).iter().sum::<f64>() / terms as f64
}

/// The variance of lines that are spread evenly over the board.
fn even_spread(widths: [u32; 2]) -> f64 {
    f64::from((widths[0] + widths[1]).pow(2)).max(1.0) / 12.0
}
