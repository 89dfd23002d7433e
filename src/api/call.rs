//! The whole service as one function, for a front end with no scheduler of its own.

use std::sync::Arc;
use std::time::Duration;

use super::context::Lent;
use super::endpoint::{Effort, Route};
use super::problem::{PROBLEM_MEDIA_TYPE, Problem};
use super::routes::{no_such_route, route, wrong_method};
use crate::core::base::budget::{Budget, Deadline, StopConditions};

/// The largest body of a call, and of a request to a server that has not been told otherwise.
pub const MAX_BODY_MIB: u32 = 32;

/// What the library lacks, and a front end hands in.
pub trait Host: Sync {
    /// The moment that is `after` from now.
    fn deadline(&self, after: Duration) -> Arc<dyn Deadline>;

    /// Bits that nobody can foresee, for a request that makes puzzles and has no seed.
    fn random(&self) -> u64;
}

/// What the server would send.
pub struct Reply {
    /// The HTTP status.
    pub status: u16,
    /// The value of `Content-Type`.
    pub media_type: &'static str,
    /// The body.
    pub bytes: Vec<u8>,
}

impl From<Problem> for Reply {
    fn from(problem: Problem) -> Self {
        Self { status: problem.status, media_type: PROBLEM_MEDIA_TYPE, bytes: problem.to_json() }
    }
}

/// The route of a request, unless it is refused before its body is read. The checks come in the server's order.
pub fn admit(method: &str, path: &str, body_length: usize) -> Result<&'static dyn Route, Problem> {
    let route = route(path).ok_or_else(|| no_such_route(path))?;
    if method != "POST" {
        Err(wrong_method(path, method))
    } else if body_length > (MAX_BODY_MIB as usize) << 20 {
        Err(Problem::too_large(MAX_BODY_MIB))
    } else {
        Ok(route)
    }
}

/// Answers one POST, with the status and the bytes that the server would give. `body` is UTF-8, unless a
/// byte order mark says otherwise.
pub fn call(path: &str, query: &str, body: &[u8], host: &dyn Host) -> Reply {
    let answer = || -> Result<Reply, Problem> {
        let route = admit("POST", path, body.len())?;
        let request = route.parse(encoding_rs::UTF_8.decode(body).0.into_owned(), query)?;
        let timeout = request.timeout(u32::MAX)?;
        let deadline = (route.about().effort == Effort::Searching).then(|| host.deadline(timeout));
        let budget = Budget::new(StopConditions { deadline, supervisor: None });
        let bytes = request.answer(&budget, Lent { random: &|| host.random(), ..Lent::NOTHING })?;
        Ok(Reply { status: 200, media_type: route.media_type().name(), bytes })
    };
    answer().unwrap_or_else(Reply::from)
}
