//! The allocator, set to give memory back to the system.

use std::cell::Cell;
use std::ffi::c_long;
use std::thread;
use std::time::{Duration, Instant};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const LARGE_BLOCK_KIB: c_long = 2048;

/// How long an idle thread, and memory that has been freed, are kept for the next request.
pub const KEEP_IDLE: Duration = Duration::from_secs(1);

pub fn configure() {
    // Large blocks go back to the system as they are freed. The allocator would keep them for a
    // while, and a burst of uploads would then take far more than `--memory-mib`.
    mimalloc::option_set(mimalloc::sys::mi_option_arena_purge_immediate_size, LARGE_BLOCK_KIB);
    // At 2, its default, it would keep all of a huge page for the sake of one block in it.
    mimalloc::option_set(mimalloc::sys::mi_option_allow_thp, 1);
    // Small ones go back only when the allocator is called, which an idle service never does.
    // Without this thread the service is only larger, so it may fail to start.
    let _ = thread::Builder::new().name("give-back".to_owned()).spawn(|| {
        loop {
            thread::sleep(2 * KEEP_IDLE);
            mimalloc::collect(true);
        }
    });
}

/// For a thread that is about to sleep. Only it can let go of its blocks that others have freed.
pub fn before_sleep() {
    thread_local!(static LAST: Cell<Option<Instant>> = const { Cell::new(None) });
    if LAST.get().is_none_or(|last| last.elapsed() >= KEEP_IDLE) {
        LAST.set(Some(Instant::now()));
        mimalloc::collect(false);
    }
}
