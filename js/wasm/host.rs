//! What JavaScript does for the module.

use std::sync::Arc;
use std::time::Duration;

use loshu::{Deadline, Host, Reply};

// SAFETY: `src/worker.js` gives each of these with this signature, and none calls back into the module.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// In milliseconds, on a clock that never goes back.
    safe fn now() -> f64;
    safe fn random() -> u64;
    /// Says that the trap which follows is for want of memory.
    pub safe fn out_of_memory();
    /// Says why the trap which follows is a bug. It only reads the message.
    safe fn panicked(message: *const u8, length: usize);
    /// It only reads, and has its own copies when it returns.
    safe fn reply(
        status: u16,
        media_type: *const u8,
        media_type_length: usize,
        body: *const u8,
        body_length: usize,
    );
    /// Writes as many bytes as `answer` was told that this part has.
    fn request(part: Part, buffer: *mut u8);
}

/// Of the request that is being answered.
#[repr(u32)]
pub enum Part {
    Head,
    Body,
}

/// `length` is the one that `answer` was told.
pub fn receive(part: Part, length: usize) -> Vec<u8> {
    let mut buffer = vec![0; length];
    // SAFETY: the buffer has the length that JavaScript asked for, and it does not keep the pointer.
    unsafe { request(part, buffer.as_mut_ptr()) };
    buffer
}

pub fn send(Reply { status, media_type, bytes }: &Reply) {
    reply(*status, media_type.as_ptr(), media_type.len(), bytes.as_ptr(), bytes.len());
}

pub fn report_panic(message: &str) {
    panicked(message.as_ptr(), message.len());
}

pub struct JavaScript;

impl Host for JavaScript {
    fn deadline(&self, after: Duration) -> Arc<dyn Deadline> {
        Arc::new(Moment(now() + after.as_secs_f64() * 1e3))
    }

    fn random(&self) -> u64 {
        random()
    }
}

struct Moment(f64);

impl Deadline for Moment {
    fn has_passed(&self) -> bool {
        now() >= self.0
    }
}
