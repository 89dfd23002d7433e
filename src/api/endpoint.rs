//! A route as a value, and the one path from a request's text to its reply's.

use std::time::Duration;

use super::context::{Context, Lent};
use super::error::{Error, Result};
use super::options::{OptionFields, Options, TimeBudget};
use super::payload::{MediaType, Payload};
use super::problem::Problem;
use super::reply_limit::{MAX_LIST_BYTES, ReplyLimit};
use super::request::{Input, Location, Request};
#[cfg(feature = "server")]
use super::spec::Description;
use crate::core::base::budget::Budget;
use crate::read::Source;

/// A route whose options are `O` and whose reply is `R`.
pub struct Endpoint<O, R> {
    pub about: About,
    pub run: Run<O, R>,
}

/// How the spec describes a route, and what it costs.
#[derive(Clone, Copy)]
pub struct About {
    pub path: &'static str,
    pub summary: &'static str,
    pub description: &'static str,
    /// A request object. The spec shows it with its real reply.
    pub example: &'static str,
    pub effort: Effort,
    /// The memory that it needs from the start, for a body of so many bytes. Lists and tables are
    /// claimed from the budget as they grow.
    pub memory: fn(usize) -> usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// In proportion to the body. No deadline ends it.
    Judging,
    /// Open-ended, and cut short by the time budget.
    Searching,
}

/// What a route takes beside its options, and the function that answers it.
pub enum Run<O, R> {
    OnGrid(fn(&Source, &O, Context) -> Result<R>),
    OnGrids(fn(&Source, &O, Context) -> Result<R>),
    WithoutGrid(fn(&O, Context) -> Result<R>),
}

impl<O, R> Run<O, R> {
    fn input(&self) -> Input {
        match self {
            Self::OnGrid(_) => Input::Grid,
            Self::OnGrids(_) => Input::Grids,
            Self::WithoutGrid(_) => Input::Nothing,
        }
    }
}

/// An [`Endpoint`] of any type.
pub trait Route: Sync {
    fn about(&self) -> &About;

    /// That of its replies, unless they are problems.
    fn media_type(&self) -> MediaType;

    /// Reads a request's options, and leaves its grid for later.
    fn parse(&'static self, body: String, query: &str) -> Result<Box<dyn Call>, Problem>;

    /// Runs the example, so this is for making the spec and not for serving. A build with no
    /// server leaves it out, and so holds none of the spec.
    #[cfg(feature = "server")]
    fn describe(&'static self) -> Description;
}

/// A request that is ready to be answered. That may be tried more than once.
pub trait Call: Send + Sync {
    /// The time budget, which must not have been asked to be above `longest_ms`.
    fn timeout(&self, longest_ms: u32) -> Result<Duration, Problem>;

    /// The same for all requests to one route with the same options.
    fn kind(&self) -> u64;

    /// The reply's body. It is a problem, too, if the budget says that the job was interrupted.
    fn answer(&self, budget: &Budget, lent: Lent) -> Result<Vec<u8>, Problem>;
}

impl<O, R> Route for Endpoint<O, R>
where
    O: Options + Send + Sync + 'static,
    R: Payload + 'static,
{
    fn about(&self) -> &About {
        &self.about
    }

    fn media_type(&self) -> MediaType {
        R::MEDIA_TYPE
    }

    fn parse(&'static self, body: String, query: &str) -> Result<Box<dyn Call>, Problem> {
        let request = Request::split(&body, query, self.run.input())?;
        let options = request.options::<O>()?;
        let (grid, time) = (request.grid()?, TimeBudget::read(&request.fields)?);
        let kind = request.fields.hash_with(self.about.path);
        let fields = request.fields.into_owned();
        Ok(Box::new(Parsed { endpoint: self, body, grid, fields, options, time, kind }))
    }

    #[cfg(feature = "server")]
    fn describe(&'static self) -> Description {
        let About { path, summary, description, example, .. } = self.about;
        let call = self.parse(example.to_owned(), "").expect("the example is a request");
        let reply =
            call.answer(&Budget::endless(), Lent::NOTHING).expect("the example has an answer");
        Description::new::<O, R>(path, self.run.input(), example, &reply)
            .explained(summary, description)
    }
}

struct Parsed<O: 'static, R: 'static> {
    endpoint: &'static Endpoint<O, R>,
    body: String,
    grid: Location,
    fields: OptionFields<'static>,
    options: O,
    time: TimeBudget,
    kind: u64,
}

impl<O: Send + Sync, R: Payload> Call for Parsed<O, R> {
    fn timeout(&self, longest_ms: u32) -> Result<Duration, Problem> {
        Ok(self.time.at_most(longest_ms)?)
    }

    fn kind(&self) -> u64 {
        self.kind
    }

    fn answer(&self, budget: &Budget, lent: Lent) -> Result<Vec<u8>, Problem> {
        let reply_limit = &ReplyLimit::new(MAX_LIST_BYTES, Some(budget));
        let context = Context { budget, reply_limit, lent, fields: &self.fields };
        let reply = match self.endpoint.run {
            Run::OnGrid(run) | Run::OnGrids(run) => {
                let source = self.endpoint.run.input().source(&self.body, self.grid.clone());
                run(&source, &self.options, context)
            }
            Run::WithoutGrid(run) => run(&self.options, context),
        };
        // A reader that was stopped may have seen only a part of its grid.
        let reply = match reply {
            _ if budget.is_interrupted() => Err(Error::interrupted()),
            Err(_) if budget.is_overdue() => Err(Error::overdue()),
            reply => reply,
        }?;
        Ok(reply.into_bytes())
    }
}

#[cfg(all(test, feature = "server"))]
mod tests {
    use super::*;

    static WITHOUT_GRID: Endpoint<TimeBudget, u64> = Endpoint {
        about: About {
            path: "/test/timeout",
            summary: "",
            description: "",
            example: r#"{"timeout_ms": 7}"#,
            effort: Effort::Searching,
            memory: |_| 0,
        },
        run: Run::WithoutGrid(|time, _| Ok(time.duration()?.as_millis() as u64)),
    };

    #[test]
    fn an_endpoint_may_take_no_grid() {
        let answer = |body: &str, query| {
            WITHOUT_GRID.parse(body.to_owned(), query)?.answer(&Budget::endless(), Lent::NOTHING)
        };
        assert_eq!(answer("", "").unwrap(), b"5000\n");
        assert_eq!(answer(" \n", "timeout_ms=8").unwrap(), b"8\n");
        assert_eq!(answer(r#"{"timeout_ms": 9}"#, "").unwrap(), b"9\n");
        for body in ["[[1]]", "1 2", r#"{"grid": "1 2"}"#] {
            assert!(answer(body, "").unwrap_err().detail.contains("takes no grid"), "{body}");
        }
        let operation = serde_json::json!(WITHOUT_GRID.describe().operation.build());
        assert_eq!(operation["requestBody"]["required"], false);
    }
}
