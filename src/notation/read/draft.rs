//! What the parsers make: boards as they were written, before the base and the size are known.

use super::Notation;
use super::cells::Cell;
use super::numbers::is_permutation;
use crate::{Base, Board, By};

#[derive(Clone)]
pub struct Draft {
    pub line: usize,
    pub body: Body,
    pub stated: Stated,
}

#[derive(Clone)]
pub enum Body {
    List(Vec<u32>),
    /// Row and column.
    Pairs(Vec<[u32; 2]>),
    /// Rank and file, both from 1.
    Squares(Vec<[u32; 2]>),
    /// With the symbol of its first queen.
    Grid(Board, Option<Cell>),
    Fen(Board),
}

/// What the keys of a JSON object say about the boards in it.
#[derive(Clone, Copy, Default)]
pub struct Stated {
    pub size: Option<u32>,
    pub base: Option<Base>,
    pub by: Option<By>,
}

/// One reading of a run of records.
#[derive(Default)]
pub struct Offer {
    pub drafts: Vec<Draft>,
    /// The places of the records that it leaves for others.
    pub unused: Vec<usize>,
    /// Whether it drops a number that may be a queen, so that only a given size can choose it.
    pub needs_size: bool,
}

impl Offer {
    pub fn of(drafts: impl IntoIterator<Item = Draft>) -> Offer {
        Offer {
            drafts: drafts.into_iter().collect(),
            ..Offer::default()
        }
    }
}

impl Body {
    pub fn notation(&self) -> Notation {
        match self {
            Body::List(_) => Notation::List,
            Body::Pairs(_) => Notation::Pairs,
            Body::Squares(_) => Notation::Squares,
            Body::Grid(..) => Notation::Grid,
            Body::Fen(_) => Notation::Fen,
        }
    }

    pub fn mark(&self) -> Option<Cell> {
        if let Body::Grid(_, mark) = self {
            *mark
        } else {
            None
        }
    }

    /// The number of rows, if it is finished.
    pub fn size(&self) -> usize {
        match self {
            Body::List(list) => list.len(),
            Body::Pairs(queens) | Body::Squares(queens) => queens.len(),
            Body::Grid(board, _) | Body::Fen(board) => board.size() as usize,
        }
    }

    /// The board of a list or a grid, if it has one queen in each row and each column.
    pub fn as_permutation(&self) -> Option<Board> {
        match self {
            Body::List(list) if is_permutation(list.iter().copied()) => {
                let base = u32::from(!list.contains(&0));
                Board::from_columns(list.iter().map(|number| number - base)).ok()
            }
            Body::Grid(board, _) => board
                .columns()
                .is_some_and(is_permutation)
                .then(|| board.clone()),
            _ => None,
        }
    }
}
