//! Makes glibc give large freed blocks back to the system.
//!
//! Left alone, it raises both limits below as soon as one picture has been freed. Later pictures then
//! leave holes in the heap, which hold a hundred megabytes after a few changes of the window's size.

use libc::{M_MMAP_THRESHOLD, M_TRIM_THRESHOLD, c_int, mallopt};

/// In bytes. A larger block is mapped on its own.
const LARGEST_IN_HEAP: c_int = 512 << 10;
/// In bytes: more than a software renderer takes and frees in each frame.
const SPARE_KEPT: c_int = 6 << 20;

#[expect(unsafe_code, reason = "glibc's allocator has no safe interface")]
pub(super) fn keep_small() {
    // SAFETY: `mallopt` takes only numbers, and this runs before any other thread is started.
    unsafe {
        mallopt(M_MMAP_THRESHOLD, LARGEST_IN_HEAP);
        mallopt(M_TRIM_THRESHOLD, SPARE_KEPT);
    }
}
