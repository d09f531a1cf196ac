//! A program that panics must not take the kiosk with it.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// Does `work`, or returns what it said as it panicked. Whatever it was working on must then be thrown away.
pub fn catch_panic(work: impl FnOnce()) -> Result<(), String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref::<&str>().copied());
        message.unwrap_or("no message").replace('\n', " ")
    })
}
