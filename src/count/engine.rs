//! Runs jobs of a split on a back end.

use super::cpu::{self, Kernel};
#[cfg(feature = "cuda")]
use super::cuda::{self, Fleet};
use super::queue::{Job, Queue};
use super::scalar::Scalar;
use super::split::{Grain, Pattern, Piece, Split};
use super::{Backend, Options};
use crate::search::parallel::spread;
use crate::{Error, Monitor, Result};

/// A thread is worth starting for this much [`Piece::cost`]: about a millisecond.
const COST_PER_THREAD: u64 = 200_000;
/// With several threads, each should get at least this many pieces, so that they end together.
const PIECES_PER_THREAD: u64 = 32;

/// A back end that works on the calling thread.
pub(crate) trait Counter<'a> {
    /// How finely this back end wants `piece` cut.
    fn grain(&self, piece: &Piece) -> Grain;

    /// The weighted sum of one pattern's terms in `piece`, before [`Pattern::copies`].
    fn count(&mut self, piece: &Piece<'a>, pattern: Pattern, monitor: &Monitor) -> Result<u128>;
}

/// A back end that is known to run here, ready for the work of one split.
#[derive(Debug)]
pub(crate) struct Engine<'a> {
    split: &'a Split,
    backend: Backend,
    threads: usize,
    /// There if the back end is `cuda`.
    #[cfg(feature = "cuda")]
    fleet: Option<Fleet>,
}

impl<'a> Engine<'a> {
    /// Settles the back end, for every later call. `auto` judges by the whole puzzle, so that shards, forecasts
    /// and resumed runs choose alike.
    pub fn new(split: &'a Split, options: &Options) -> Result<Engine<'a>> {
        let asked = options.asked_backend()?;
        let backend = match asked {
            Backend::Auto | Backend::Cpu => Backend::best_on_cpu(),
            // Until the GPUs have started, and for a board too small for them.
            #[cfg(feature = "cuda")]
            Backend::Cuda => Backend::best_on_cpu(),
            Backend::Reference => {
                let reason =
                    "the reference back end counts whole puzzles only; choose another with --backend";
                return Err(Error::Invalid(reason.into()));
            }
            backend => backend,
        };
        backend.probe()?;
        let threads = options.threads.get();
        #[cfg(feature = "cuda")]
        let fleet = match asked {
            Backend::Cuda => cuda::start(split.size(), &options.gpus)?,
            Backend::Auto => cuda::if_quicker(split, backend, threads),
            _ => None,
        };
        #[cfg(feature = "cuda")]
        let backend = if fleet.is_some() { Backend::Cuda } else { backend };
        Ok(Engine {
            split,
            backend,
            threads,
            #[cfg(feature = "cuda")]
            fleet,
        })
    }

    /// The back end that does the work: never `auto` or `cpu`.
    pub fn backend(&self) -> Backend {
        self.backend
    }

    /// Counts `chunks`, starting them in that order, and gives each one's subtotal to `record` as it ends.
    pub fn count_chunks(
        &self,
        chunks: &[u32],
        monitor: &Monitor,
        record: impl FnMut(u32, u128) -> Result<()> + Send,
    ) -> Result<()> {
        let total_cost = chunks.iter().map(|&chunk| self.split.cost(chunk)).sum();
        self.count_jobs(
            chunks.iter().map(|&chunk| Job::chunk(self.split, chunk)),
            total_cost,
            monitor,
            record,
        )
    }

    /// As [`Engine::count_chunks`], for any jobs whose costs add up to `total_cost`.
    pub fn count_jobs<'j>(
        &'j self,
        jobs: impl Iterator<Item = Job<'j>> + Send + 'j,
        total_cost: u64,
        monitor: &Monitor,
        mut record: impl FnMut(u32, u128) -> Result<()> + Send,
    ) -> Result<()> {
        let queue = Queue::new(jobs, total_cost, monitor, &mut record);
        #[cfg(feature = "cuda")]
        if let Some(fleet) = &self.fleet {
            fleet.work(self.split, &queue);
            return queue.close();
        }
        let threads = (total_cost / COST_PER_THREAD).clamp(1, self.threads as u64) as usize;
        spread(threads, |_| {
            let worked = match cpu::instructions(self.backend) {
                Some(instructions) => work(&queue, threads, Kernel::new(self.split, instructions)),
                None => work(&queue, threads, Scalar::new(self.split)),
            };
            worked.unwrap_or_else(|error| queue.fail(error));
        });
        queue.close()
    }
}

/// One of `threads` threads: counts pieces until none is left.
fn work<'a>(queue: &Queue<'a>, threads: usize, mut counter: impl Counter<'a>) -> Result<()> {
    let fair_cost =
        if threads == 1 { u64::MAX } else { queue.total_cost() / (threads as u64 * PIECES_PER_THREAD) };
    while let Some(ticket) = queue.draw(|piece| fair(counter.grain(piece), piece, fair_cost))? {
        let mut subtotal = 0;
        for &pattern in &ticket.piece.patterns {
            subtotal +=
                counter.count(&ticket.piece, pattern, queue.monitor())? * u128::from(pattern.copies());
            queue.advance(ticket.piece.cost_of(pattern));
        }
        queue.finish(ticket, subtotal)?;
    }
    Ok(())
}

/// `grain`, with few enough patterns that a piece costs about `cost` at most.
fn fair(grain: Grain, piece: &Piece, cost: u64) -> Grain {
    /// Shorter runs of patterns would share too little.
    const FEWEST: u64 = 8;
    let sets = |side: usize| piece.columns[side].sets.len().min(grain.sets[side]).max(1) as u64;
    let copies = piece.patterns.iter().map(|pattern| pattern.copies()).max().unwrap_or(1);
    let patterns = (cost / (sets(0) * sets(1) * u64::from(copies))).max(FEWEST);
    Grain { patterns: patterns.min(grain.patterns as u64) as usize, ..grain }
}
