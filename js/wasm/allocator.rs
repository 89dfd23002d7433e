//! An allocator that is quicker than the standard one, and tells JavaScript when it has failed. A failure ends in a
//! trap that could not otherwise be told from a bug.

use std::alloc::{GlobalAlloc, Layout};

use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};

use crate::host;

#[global_allocator]
static ALLOCATOR: Reporting = Reporting(new_wasm_dynamic_allocator());

struct Reporting(WasmDynamicTalc);

fn reported(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        host::out_of_memory();
    }
    block
}

// SAFETY: each call goes to the inner allocator as it came, and its result comes back unchanged.
unsafe impl GlobalAlloc for Reporting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that the inner allocator asks for.
        reported(unsafe { self.0.alloc(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as for `alloc`.
        reported(unsafe { self.0.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as for `alloc`.
        unsafe { self.0.dealloc(block, layout) }
    }
}
