//! [`loshu::call`] as a WebAssembly module. `src/worker.js` is the other side of it.
//!
//! JavaScript never hands in a pointer. It tells the sizes of a request, and is asked to fill buffers that
//! Rust owns. The reply is lent to it in the same way.

mod allocator;
mod host;

use loshu::api::{Problem, admit};

use host::Part;

/// Answers one request. Its head is the method, the path and the query, with a space between them.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
pub extern "C" fn answer(head_length: usize, body_length: usize) {
    std::panic::set_hook(Box::new(|panic| host::report_panic(&panic.to_string())));
    let head = host::receive(Part::Head, head_length);
    let head = String::from_utf8_lossy(&head);
    let [method, path, query] = Vec::from_iter(head.splitn(3, ' '))[..] else {
        panic!("a head has three parts");
    };
    // The body is taken in last, since one that is too large might need more memory than there is.
    host::send(&match admit(method, path, body_length) {
        Ok(_) => {
            loshu::call(path, query, &host::receive(Part::Body, body_length), &host::JavaScript)
        }
        Err(problem) => problem.into(),
    });
}

/// Answers in place of an instance that has trapped, as the service would have.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
pub extern "C" fn answer_failure(is_out_of_memory: bool) {
    let problem =
        if is_out_of_memory { Problem::overloaded("memory") } else { Problem::internal() };
    host::send(&problem.into());
}
