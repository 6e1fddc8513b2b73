//! Runs jobs of a split on a back end.

use std::mem;
use std::sync::{Arc, Mutex, PoisonError};

use super::counter::{Build, Counter};
#[cfg(feature = "cuda")]
use super::cuda::{self, Fleet};
use super::queue::{Done, Job, Kind, Queue};
use super::split::Split;
use super::terms::{PassBack, Terms};
use super::{Backend, Options};
use crate::message;
use crate::search::parallel::spread;
use crate::{Error, Monitor, Result, memory};

/// A thread is worth starting for this much [`Piece::cost`]: about a millisecond.
const COST_PER_THREAD: u64 = 200_000;
/// With several workers, a piece is at most this share of what is left for each, so that they end together.
const SHARE_OF_THE_REST: u64 = 4;
/// But none is cut to less than this share of a worker's whole work, since small pieces share less.
const SHARE_OF_THE_WHOLE: u64 = 48;
/// For that, a GPU's stream is taken to be as quick as this many cores.
const CORES_PER_STREAM: usize = 16;
/// A thread takes at least this much memory, with its stack.
const BYTES_PER_THREAD: u64 = 8_000_000;

/// A [`Visitor`](super::terms::Visitor) for all threads, which is also told the job.
pub(crate) type SharedVisitor<'a> = dyn Fn(u32, &Terms, &mut PassBack) -> Result<()> + Sync + 'a;

/// A back end that is known to run here, ready for the work of one split.
#[derive(Debug)]
pub(crate) struct Engine {
    split: Arc<Split>,
    /// The processor's back end, and its counter.
    cpu: Backend,
    build: Build,
    /// How many count beside any GPUs: 0 if only those were asked for.
    threads: usize,
    #[cfg(feature = "cuda")]
    fleet: Option<Fleet>,
    /// Why GPUs that are there go unused. The first count tells its monitor.
    left_out: Mutex<Vec<Error>>,
}

impl Engine {
    /// Settles the back end, for every later call. `auto` judges by the whole puzzle, so that shards, forecasts
    /// and resumed runs choose alike.
    pub fn new(split: Arc<Split>, options: &Options) -> Result<Engine> {
        let asked = options.asked_backend()?;
        let cpu = match asked {
            Backend::Auto | Backend::Cpu => Backend::best_on_cpu(),
            // For recounting, and for a board too small for the GPUs.
            #[cfg(feature = "cuda")]
            Backend::Cuda => Backend::best_on_cpu(),
            backend => backend,
        };
        cpu.probe()?;
        #[cfg_attr(
            not(feature = "cuda"),
            expect(unused_mut, reason = "only GPUs change it")
        )]
        let mut engine = Engine {
            split,
            cpu,
            build: cpu.on_threads()?,
            threads: options.threads.get(),
            #[cfg(feature = "cuda")]
            fleet: None,
            left_out: Mutex::default(),
        };
        #[cfg(feature = "cuda")]
        engine.enlist_gpus(asked, &options.gpus)?;
        Ok(engine)
    }

    #[cfg(feature = "cuda")]
    fn enlist_gpus(&mut self, asked: Backend, gpus: &[u32]) -> Result<()> {
        /// Starting the driver and a card takes about a third of this many nanoseconds.
        const WORTH_STARTING: f64 = 2e9;
        let mut times = (0..self.split.chunks()).rev().scan(0.0, |time, chunk| {
            *time += self.time(chunk) / self.threads as f64;
            Some(*time)
        });
        let (size, mut left_out) = (self.split.size(), Vec::new());
        self.fleet = match asked {
            Backend::Cuda => cuda::start(size, gpus, &mut left_out)?,
            Backend::Auto if times.any(|time| time > WORTH_STARTING) => {
                cuda::if_any(size, &mut left_out)
            }
            _ => None,
        };
        self.left_out = left_out.into();
        if self.fleet.is_some() && asked == Backend::Cuda {
            self.threads = 0;
        }
        Ok(())
    }

    /// The cost model's nanoseconds for `chunk`, on one core, without listing its patterns.
    pub fn time(&self, chunk: u32) -> f64 {
        time(&self.split, chunk)
    }

    pub fn split(&self) -> &Split {
        &self.split
    }

    /// A counter of the processor's back end.
    pub fn counter(&self) -> Box<dyn Counter + '_> {
        (self.build)(&self.split)
    }

    /// How many threads count, beside any GPUs.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The back end that does the work: never `auto` or `cpu`.
    pub fn backend(&self) -> Backend {
        #[cfg(feature = "cuda")]
        if self.fleet.is_some() {
            return Backend::Cuda;
        }
        self.cpu
    }

    /// The names of the GPUs that do the work, if any do.
    pub fn gpus(&self) -> Option<String> {
        #[cfg(feature = "cuda")]
        return self.fleet.as_ref().map(Fleet::labels);
        #[cfg(not(feature = "cuda"))]
        None
    }

    /// The back end of a kind of worker.
    pub fn backend_of(&self, kind: Kind) -> Backend {
        if kind == Kind::Core {
            self.cpu
        } else {
            Backend::Cuda
        }
    }

    /// Counts `chunks`, starting them in that order, and gives each to `record` as it ends.
    pub fn count_chunks(
        &self,
        chunks: &[u32],
        monitor: &Monitor,
        record: impl FnMut(Done) -> Result<()> + Send,
    ) -> Result<()> {
        let total_cost = chunks.iter().map(|&chunk| self.split.cost(chunk)).sum();
        self.count_jobs(
            chunks.iter().map(|&chunk| Job::chunk(&self.split, chunk)),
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
        mut record: impl FnMut(Done) -> Result<()> + Send,
    ) -> Result<()> {
        self.run(jobs, total_cost, monitor, None, &mut record)
    }

    /// As [`Engine::count_chunks`], on the processor alone, while `visitor` is shown the terms of each.
    pub fn visit_chunks(
        &self,
        chunks: &[u32],
        monitor: &Monitor,
        visitor: &SharedVisitor,
        mut record: impl FnMut(Done) -> Result<()> + Send,
    ) -> Result<()> {
        assert!(self.gpus().is_none(), "a GPU shows no terms");
        let total_cost = chunks.iter().map(|&chunk| self.split.cost(chunk)).sum();
        let jobs = chunks.iter().map(|&chunk| Job::chunk(&self.split, chunk));
        self.run(jobs, total_cost, monitor, Some(visitor), &mut record)
    }

    fn run<'j>(
        &'j self,
        jobs: impl Iterator<Item = Job<'j>> + Send + 'j,
        total_cost: u64,
        monitor: &Monitor,
        visitor: Option<&SharedVisitor>,
        record: &mut (dyn FnMut(Done) -> Result<()> + Send),
    ) -> Result<()> {
        for reason in mem::take(&mut *self.left_out.lock().unwrap_or_else(PoisonError::into_inner))
        {
            monitor.warn(message!(LeftOut, reason, backend = self.backend()));
        }
        if self.split.is_hopeless {
            // Every subtotal counts some of the solutions, so each is 0.
            let none = |job: Job| Done {
                id: job.id,
                subtotal: 0,
                by: Kind::Core,
            };
            return { jobs }.try_for_each(|job| monitor.check().and_then(|()| record(none(job))));
        }
        let threads = (total_cost / COST_PER_THREAD)
            .max(1)
            .min(self.threads as u64) as usize;
        memory::require(threads as u64 * BYTES_PER_THREAD, || {
            message!(CountOnThreads, threads)
        })?;
        #[cfg(feature = "cuda")]
        let streams = self.fleet.as_ref().map_or(0, Fleet::streams);
        #[cfg(not(feature = "cuda"))]
        let streams = 0;

        let (queue, first) = (
            Queue::new(jobs, total_cost, monitor, record),
            self.counter(),
        );
        let cores = (threads + streams * CORES_PER_STREAM) as u64;
        let fair_cost = |left: u64| match cores {
            1 => u64::MAX,
            _ => (left / SHARE_OF_THE_REST).max(total_cost / SHARE_OF_THE_WHOLE) / cores,
        };
        spread(streams + threads, |worker| {
            let counter = &mut *first.twin();
            #[cfg(not(feature = "cuda"))]
            let _ = worker;
            #[cfg(feature = "cuda")]
            if let Some(fleet) = self.fleet.as_ref().filter(|_| worker < streams) {
                return fleet.feed(worker, &self.split, &queue, counter);
            }
            work(&queue, counter, fair_cost, visitor).unwrap_or_else(|error| queue.fail(error));
        });
        queue.close()
    }
}

/// As [`Engine::time`].
pub(super) fn time(split: &Split, chunk: u32) -> f64 {
    let columns = split.first_columns(chunk);
    split.cost(chunk) as f64 * columns.map_or(0.0, super::cpu::time_for_a_term)
}

/// One thread: counts pieces until none is left.
fn work(
    queue: &Queue,
    counter: &mut dyn Counter,
    fair_cost: impl Fn(u64) -> u64,
    visitor: Option<&SharedVisitor>,
) -> Result<()> {
    while let Some(ticket) = queue.draw(Kind::Core, |piece, left| {
        counter.grain(piece, fair_cost(left))
    })? {
        let mut own = visitor.map(|visitor| {
            |terms: &Terms, pass_back: &mut PassBack| visitor(ticket.job, terms, pass_back)
        });
        let (own, advance) = (own.as_mut().map(|own| own as _), |cost| queue.advance(cost));
        let subtotal = counter.visit(&ticket.piece, queue.monitor(), &advance, own)?;
        queue.finish(ticket, subtotal)?;
    }
    Ok(())
}
