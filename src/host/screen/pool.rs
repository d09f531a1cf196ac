//! Threads that sleep until there are bands to paint. Giving them work allocates nothing, and none of them spins.

#![allow(unsafe_code, reason = "the work is borrowed, and the threads outlive it")]

use std::cell::Cell;
use std::marker::PhantomData;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use raster::internal::Crew;

type Work<'a> = &'a (dyn Fn(usize) + Sync);

pub struct Pool {
    shared: Arc<Shared>,
    helpers: usize,
    /// Keeps a pool to one caller at a time, since the board holds one piece of work.
    not_sync: PhantomData<Cell<()>>,
}

#[derive(Default)]
struct Shared {
    board: Mutex<Board>,
    has_work: Condvar,
    is_idle: Condvar,
}

#[derive(Default)]
struct Board {
    work: Option<Work<'static>>,
    /// Counts the pieces of work, so that a helper takes each once.
    round: u64,
    busy_helpers: usize,
    panic: Option<Box<dyn std::any::Any + Send>>,
    is_closing: bool,
}

impl Shared {
    fn board(&self) -> MutexGuard<'_, Board> {
        self.board.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn help(&self, number: usize) {
        let mut last_round = 0;
        loop {
            let must_wait =
                |board: &mut Board| !board.is_closing && (board.work.is_none() || board.round == last_round);
            let mut board =
                self.has_work.wait_while(self.board(), must_wait).unwrap_or_else(PoisonError::into_inner);
            let Some(work) = board.work else { return };
            last_round = board.round;
            board.busy_helpers += 1;
            drop(board);

            let outcome = catch_unwind(AssertUnwindSafe(|| work(number)));
            let mut board = self.board();
            board.busy_helpers -= 1;
            if let Err(panic) = outcome {
                board.panic = Some(panic);
            }
            self.is_idle.notify_one();
        }
    }
}

impl Pool {
    /// `size` counts the caller's thread. If the system will not start so many, there are fewer.
    pub fn new(size: usize) -> Pool {
        let shared = Arc::new(Shared::default());
        let start = |&number: &usize| {
            let shared = shared.clone();
            std::thread::Builder::new().name("painter".into()).spawn(move || shared.help(number)).is_ok()
        };
        let helpers = (1..size).take_while(start).count();
        Pool { shared, helpers, not_sync: PhantomData }
    }
}

impl Crew for Pool {
    fn size(&self) -> usize {
        self.helpers + 1
    }

    /// A helper that wakes after the caller has finished is not waited for.
    fn run(&self, work: Work) {
        let mut board = self.shared.board();
        assert!(board.work.is_none(), "a pool's work must not use that pool");
        // SAFETY: helpers take `work` only from the board, and count as busy while they hold it. Below, even
        // after a panic, it is taken off the board and every busy helper is waited for before this returns.
        board.work = Some(unsafe { std::mem::transmute::<Work, Work<'static>>(work) });
        board.round += 1;
        drop(board);
        self.shared.has_work.notify_all();

        let outcome = catch_unwind(AssertUnwindSafe(|| work(0)));
        let mut board = self.shared.board();
        board.work = None;
        let waited = self.shared.is_idle.wait_while(board, |board| board.busy_helpers > 0);
        let helpers_panic = waited.unwrap_or_else(PoisonError::into_inner).panic.take();
        if let Some(panic) = outcome.err().or(helpers_panic) {
            resume_unwind(panic);
        }
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.shared.board().is_closing = true;
        self.shared.has_work.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn every_thread_takes_part_under_its_own_number_and_has_finished_when_it_returns() {
        let pool = Pool::new(4);
        for _ in 0..200 {
            let all_are_here = Barrier::new(4);
            let numbers = Mutex::new(Vec::new());
            pool.run(&|number| {
                all_are_here.wait();
                numbers.lock().unwrap().push(number);
            });
            let mut numbers = numbers.into_inner().unwrap();
            numbers.sort_unstable();
            assert_eq!(numbers, [0, 1, 2, 3]);
        }
    }

    #[test]
    fn a_panic_on_any_thread_reaches_the_caller_and_the_pool_goes_on() {
        let pool = Pool::new(2);
        for culprit in [0, 1, 2] {
            let both_are_here = Barrier::new(2);
            let outcome = catch_unwind(AssertUnwindSafe(|| {
                pool.run(&|number| {
                    both_are_here.wait();
                    assert_ne!(number, culprit);
                })
            }));
            assert_eq!(outcome.is_err(), culprit < 2);
        }
    }
}
