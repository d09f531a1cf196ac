//! Stands in for the C library's file calls. A program's own definition of a function wins over the
//! library's, so these hear every call that the standard library and the crates make.

#![allow(unsafe_code, reason = "these are the C library's own functions")]

use std::cell::Cell;
use std::ffi::{c_char, c_int, c_long, c_uint, c_void};

use libc::{AT_FDCWD, syscall};

use super::{Call, Watcher};

thread_local! {
    /// Set only during [`watched`], and unset while the watcher itself is at work.
    static WATCHER: Cell<*mut Watcher> = const { Cell::new(std::ptr::null_mut()) };
}

/// Shows `watcher` each file call that `work` makes on this thread.
pub fn watched<T>(watcher: &mut Watcher, work: impl FnOnce() -> T) -> T {
    struct Unset;
    impl Drop for Unset {
        fn drop(&mut self) {
            WATCHER.set(std::ptr::null_mut());
        }
    }
    let _unset = Unset;
    WATCHER.set(watcher);
    work()
}

fn intercept(call: Call, make: impl FnOnce() -> c_long) -> c_long {
    let pointer = WATCHER.replace(std::ptr::null_mut());
    // SAFETY: `watched` borrows the watcher for as long as it is set, and taking it leaves no other way to it.
    let Some(watcher) = (unsafe { pointer.as_mut() }) else { return make() };
    let outcome = watcher.hear(call, || match make() {
        -1 => Err(std::io::Error::last_os_error().raw_os_error().unwrap()),
        result => Ok(result),
    });
    WATCHER.set(pointer);
    outcome.unwrap_or_else(|number| {
        // SAFETY: this thread's error number is always there to be written.
        unsafe { *libc::__errno_location() = number };
        -1
    })
}

/// Each entry is a C function, the kind of call that it is, and the system call that does its work.
macro_rules! stand_in {
    ($($name:ident($($parameter:ident: $type:ty),*) -> $result:ty = $call:expr, $number:ident($($argument:expr),*);)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($parameter: $type),*) -> $result {
            // SAFETY: the kernel is given just what the caller gave.
            intercept($call, || unsafe { syscall(libc::$number, $($argument),*) }) as $result
        }
    )*};
}

type Name = *const c_char;

fn opening(flags: c_int) -> Call {
    if flags & libc::O_CREAT == 0 { Call::Other } else { Call::Naming }
}

stand_in! {
    open(name: Name, flags: c_int, mode: c_uint) -> c_int = opening(flags), SYS_openat(AT_FDCWD, name, flags, mode);
    open64(name: Name, flags: c_int, mode: c_uint) -> c_int = opening(flags), SYS_openat(AT_FDCWD, name, flags, mode);
    openat(at: c_int, name: Name, flags: c_int, mode: c_uint) -> c_int = opening(flags), SYS_openat(at, name, flags, mode);
    mkdir(name: Name, mode: c_uint) -> c_int = Call::Naming, SYS_mkdirat(AT_FDCWD, name, mode);
    rename(old: Name, new: Name) -> c_int = Call::Naming, SYS_renameat2(AT_FDCWD, old, AT_FDCWD, new, 0);
    renameat(from: c_int, old: Name, to: c_int, new: Name) -> c_int = Call::Naming, SYS_renameat2(from, old, to, new, 0);
    unlink(name: Name) -> c_int = Call::Naming, SYS_unlinkat(AT_FDCWD, name, 0);
    unlinkat(at: c_int, name: Name, flags: c_int) -> c_int = Call::Naming, SYS_unlinkat(at, name, flags);
    read(file: c_int, bytes: *mut c_void, count: usize) -> isize = Call::Other, SYS_read(file, bytes, count);
    write(file: c_int, bytes: *const c_void, count: usize) -> isize = Call::Other, SYS_write(file, bytes, count);
    fsync(file: c_int) -> c_int = Call::Sync(file), SYS_fsync(file);
    statx(at: c_int, name: Name, flags: c_int, mask: c_uint, found: *mut c_void) -> c_int = Call::Other, SYS_statx(at, name, flags, mask, found);
}
