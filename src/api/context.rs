//! What a route is given to work with, beside its request.

use super::options::OptionFields;
use super::reply_limit::ReplyLimit;
use crate::core::base::budget::Budget;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub budget: &'a Budget,
    pub reply_limit: &'a ReplyLimit<'a>,
    pub lent: Lent<'a>,
    /// The request's options as they were sent. A record's own are laid over them.
    pub fields: &'a OptionFields<'a>,
}

/// What a front end lends to a request. The library has no threads, no files and no randomness of its own.
#[derive(Clone, Copy)]
pub struct Lent<'a> {
    pub spare_workers: Option<&'a dyn SpareWorkers>,
    /// For a request that makes puzzles and has no seed.
    pub random: &'a (dyn Fn() -> u64 + Sync),
    /// The file of a font, for the characters that those of `print` lack.
    pub font: Option<&'a [u8]>,
}

impl Lent<'_> {
    /// For requests that have a seed if they need one.
    pub const NOTHING: Self = Self { spare_workers: None, random: &|| 0, font: None };
}

/// The workers that no other request wants, for a job with many items.
pub trait SpareWorkers: Sync {
    /// How many helpers are worth starting now. Unless a single item may take long, none is until the job
    /// has done some work.
    fn available(&self, items_may_be_long: bool) -> usize;

    /// A permit to work, which goes back when it is dropped. This fails as soon as a request waits.
    fn borrow(&self) -> Option<Box<dyn Send>>;

    /// Runs `lead` on this thread, and waits for all helpers. Each time that `lead` calls what it is given,
    /// one more thread runs `help`.
    fn run(&self, lead: &mut dyn FnMut(&mut dyn FnMut()), help: &(dyn Fn() + Sync));
}
