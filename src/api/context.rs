//! What a route is given to work with, beside its request.

use super::reply_limit::ReplyLimit;
use crate::core::base::budget::Budget;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub budget: &'a Budget,
    pub reply_limit: &'a ReplyLimit<'a>,
    pub spare_workers: Option<&'a dyn SpareWorkers>,
}

/// The workers that no other request wants, for a job with many items.
pub trait SpareWorkers: Sync {
    /// How many helper threads are worth starting now. Unless a single item may take long, none is
    /// until the job has done some work.
    fn available(&self, items_may_be_long: bool) -> usize;

    /// A permit to work, which goes back when it is dropped. This fails as soon as a request waits.
    fn borrow(&self) -> Option<Box<dyn Send>>;
}
