//! Has the C library give large blocks back to the system when they are freed.
//!
//! glibc does so at first. But each time, it raises the size that counts as large to that of the block,
//! and from then on keeps what is freed. A kiosk would hold 7 MiB that it once drew pictures in.

#![allow(unsafe_code, reason = "the allocator is set through C")]

pub fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        /// glibc's own first value. Setting it at all stops it from rising.
        const LARGE_BYTES: libc::c_int = 128 * 1024;
        // SAFETY: it takes two numbers, and locks the allocator.
        unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BYTES) };
    }
}
