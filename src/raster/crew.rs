//! Drawing on several cores. The rasterizer starts no thread: whoever has some lends them as a crew.

/// Threads that wait for work.
pub trait Crew {
    /// How many there are, counting the caller's.
    fn size(&self) -> usize;

    /// Calls `work` on some or all of them, each with its own number below [`Crew::size`], and waits for those.
    fn run(&self, work: &(dyn Fn(usize) + Sync));
}

/// The caller's thread, and no other.
pub struct Alone;

impl Crew for Alone {
    fn size(&self) -> usize {
        1
    }

    fn run(&self, work: &(dyn Fn(usize) + Sync)) {
        work(0);
    }
}
