//! The lanes of a few layers that each two walked queens spare.

use bytemuck::cast_slice;

use super::MAX_QUEENS;
use super::sliced::{LAYERS, Layer};
use crate::count::cpu::lanes::Lanes;
use crate::count::cpu::rows::Opening;

/// A walked placement: for each pair of queens, `first column + width × second column`, times a scale. A queen past the last is
/// in column 0.
pub type Record = [u16; MAX_QUEENS / 2];

/// For each pair of walked rows, and each `first column + width × second column`, a vector for each layer.
pub struct Spared<V>(Box<[[[V; LAYERS]; 256]; MAX_QUEENS / 2]>);

impl<V: Lanes> Spared<V> {
    /// What takes the number of an entry to its address, in words of 8 bytes.
    pub const SCALE: u16 = (LAYERS * V::BYTES / 8) as u16;

    pub fn new() -> Spared<V> {
        Spared(bytemuck::zeroed_box())
    }

    /// The record of the queens on `columns`, of `width`.
    pub fn record(columns: &[u8; 16], width: u32) -> Record {
        let column = |queen: usize| u16::from(columns[queen]);
        std::array::from_fn(|pair| {
            (column(2 * pair) + width as u16 * column(2 * pair + 1)) * Self::SCALE
        })
    }

    /// Fills the entries for the walked `rows`, which have `width` columns.
    #[inline(always)]
    pub fn tabulate<const USED: usize>(
        &mut self,
        rows: &[Opening],
        width: usize,
        layers: &[Layer<V>],
    ) {
        let layers: &[Layer<V>; USED] = layers.try_into().expect("there are that many layers");
        for (entries, rows) in self.0.iter_mut().zip(rows.chunks(2)) {
            for (column, entry) in entries[..width].iter_mut().enumerate() {
                for (lanes, layer) in entry.iter_mut().zip(layers) {
                    *lanes = spared(&rows[0], column, layer);
                }
            }
            let Some(second) = rows.get(1) else { continue };
            // Column 0 comes last, as its entries hold the first queen's lanes until then.
            for column in (0..width).rev() {
                let mut hers = [V::zeroed(); USED];
                for (lanes, layer) in hers.iter_mut().zip(layers) {
                    *lanes = spared(second, column, layer);
                }
                for first in 0..width {
                    for (layer, hers) in hers.into_iter().enumerate() {
                        entries[(first + width * column) % 256][layer] =
                            entries[first][layer].and(hers);
                    }
                }
            }
        }
    }

    /// The lanes of the first `USED` layers that a walked placement spares.
    ///
    /// # Safety
    /// `record` was made with [`Spared::SCALE`].
    #[inline(always)]
    pub unsafe fn by<const PAIRS: usize, const USED: usize>(&self, record: &Record) -> [V; USED] {
        let (words, mut lanes) = (
            cast_slice::<_, u64>(&self.0[..]),
            [V::splat(u32::MAX); USED],
        );
        for (pair, address) in record[..PAIRS].iter().enumerate() {
            // SAFETY: the address is that of one of this pair's entries. It is read as volatile only so that
            // the compiler does not take the addresses through a vector, which is slower.
            unsafe {
                let address = usize::from(std::ptr::read_volatile(address));
                for (layer, lanes) in lanes.iter_mut().enumerate() {
                    *lanes = lanes.and(V::read(
                        words,
                        address + (256 * LAYERS * pair + layer) * V::BYTES / 8,
                    ));
                }
            }
        }
        lanes
    }
}

/// The lanes of `layer` that one queen spares.
#[inline(always)]
fn spared<V: Lanes>(row: &Opening, column: usize, layer: &Layer<V>) -> V {
    // No placement has diagonal 31, nor any that is off its board.
    let [rising, falling] = row
        .starts
        .map(|start| start.wrapping_add(column as u32).min(31) as usize);
    layer[0][rising].and(layer[1][falling])
}
