//! Runs the [`Store`] on a thread of its own, so that a slow or hung disk never stalls a frame.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::{Answer, Job, Store};

/// What could not be saved is tried again this often.
const RETRY_EVERY: Duration = Duration::from_secs(5);

pub struct Saver {
    jobs: Sender<Vec<Job>>,
    answers: Receiver<Answer>,
}

/// The disk has not answered in time.
#[derive(Debug, PartialEq, Eq)]
pub struct Hung;

impl Saver {
    pub fn start(mut store: Store) -> Saver {
        let (jobs, inbox) = mpsc::channel::<Vec<Job>>();
        let (outbox, answers) = mpsc::channel();
        std::thread::spawn(move || {
            let mut next_retry = Instant::now() + RETRY_EVERY;
            loop {
                let mut jobs = match inbox.recv_timeout(next_retry.saturating_duration_since(Instant::now()))
                {
                    Ok(jobs) => jobs,
                    Err(RecvTimeoutError::Timeout) => Vec::new(),
                    Err(RecvTimeoutError::Disconnected) => return,
                };
                // All that is waiting goes into one save, so a slow disk falls no further behind.
                jobs.extend(inbox.try_iter().flatten());
                if Instant::now() >= next_retry {
                    jobs.push(Job::Retry);
                    next_retry = Instant::now() + RETRY_EVERY;
                }
                for answer in store.work(jobs) {
                    let _ = outbox.send(answer);
                }
            }
        });
        Saver { jobs, answers }
    }

    pub fn send(&self, jobs: Vec<Job>) {
        if !jobs.is_empty() {
            let _ = self.jobs.send(jobs);
        }
    }

    /// An answer, if one is ready.
    pub fn poll(&self) -> Option<Answer> {
        self.answers.try_recv().ok()
    }

    /// Tries once more whatever has failed, and waits for all to be done, though no longer than `patience`.
    pub fn finish(self, patience: Duration, mut hear: impl FnMut(Answer)) -> Result<(), Hung> {
        let deadline = Instant::now() + patience;
        self.send(vec![Job::Retry]);
        drop(self.jobs);
        loop {
            match self.answers.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(answer) => hear(answer),
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
                Err(RecvTimeoutError::Timeout) => return Err(Hung),
            }
        }
    }
}

/// Does `work` on another thread, and leaves it behind if it takes longer than `patience`.
pub fn within<T: Send + 'static>(
    patience: Duration,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Hung> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || sender.send(work()));
    receiver.recv_timeout(patience).map_err(|_| Hung)
}
