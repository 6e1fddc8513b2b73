//! Runs one function on several threads.

/// Runs `work(0)`, `work(1)`, ... on up to `threads` threads, and returns the results in that order.
///
/// `work(0)` always runs, on the calling thread. The others may not: there are none without the `threads`
/// feature, and fewer if the system refuses a thread. So workers must draw their jobs from a shared
/// queue, and not divide them up by number. A worker's panic is passed on once all have ended.
pub(crate) fn spread<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    if threads <= 1 || !cfg!(feature = "threads") {
        return vec![work(0)];
    }
    let work = &work;
    std::thread::scope(|scope| {
        let start = |worker| std::thread::Builder::new().spawn_scoped(scope, move || work(worker)).ok();
        let others: Vec<_> = (1..threads).map_while(start).collect();
        let mut results = vec![work(0)];
        for other in others {
            results.push(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}
