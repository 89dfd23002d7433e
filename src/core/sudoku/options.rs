//! The options of the sudoku routes, as callers write them.

use serde::Deserialize;
use utoipa::ToSchema;

use super::rules::Rules;
use crate::core::error::Result;
use crate::core::grid::WireGrid;
use crate::core::request::{GridOption, Options};
use crate::core::search::Quota;

/// Declares a flat struct of the options that describe a sudoku, followed by a route's own.
macro_rules! sudoku_options {
    ($name:ident { $($own:tt)* }) => {
        #[derive(Debug, Default, Deserialize, ToSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            /// The side of the grid. Default: that of the grid, or 9 in a batch's text.
            #[schema(minimum = 4, maximum = 25)]
            size: Option<i64>,
            /// A box's height; 1 leaves a Latin square. Default: the largest divisor of the size
            /// up to its square root.
            #[schema(minimum = 1, maximum = 25)]
            box_rows: Option<i64>,
            /// For a jigsaw: a grid of region numbers from 0, in place of the boxes.
            #[schema(value_type = Option<WireGrid>)]
            regions: Option<GridOption>,
            /// Whether both main diagonals hold each value once. Default: false.
            diagonals: Option<bool>,
            /// The characters for 1, 2, 3 and so on. Default: `123456789ABCDEFGHIJKLMNOP`.
            symbols: Option<String>,
            $($own)*
        }

        impl $name {
            fn rules_without_givens(&self) -> Result<Rules> {
                let (regions, symbols) = (self.regions.as_ref(), self.symbols.as_deref());
                Rules::new(self.size, self.box_rows, regions, self.diagonals, symbols)
            }
        }
    };
}

sudoku_options!(ValidateOptions {
    /// The puzzle that the grid must not have altered, in any grid form.
    #[schema(value_type = Option<WireGrid>)]
    givens: Option<GridOption>,
    /// Whether the reply repeats the grid as it was read. Default: false.
    pub echo: Option<bool>,
});

sudoku_options!(ValidateEachOptions {
    /// A puzzle that no grid may have altered, in any grid form.
    #[schema(value_type = Option<WireGrid>)]
    givens: Option<GridOption>,
});

sudoku_options!(SolveOptions {
    /// The most solutions listed. Default: 1.
    #[schema(minimum = 0, maximum = 10000)]
    limit: Option<i64>,
    /// Whether to count on past `limit`. Default: false.
    count_all: Option<bool>,
    /// The time budget, in milliseconds. Default: 5000.
    #[schema(minimum = 0, maximum = 60000)]
    timeout_ms: Option<i64>,
});

impl ValidateOptions {
    pub(super) fn rules(&self) -> Result<Rules> {
        self.rules_without_givens()?.with_givens(self.givens.as_ref())
    }
}

impl ValidateEachOptions {
    pub(super) fn rules(&self) -> Result<Rules> {
        self.rules_without_givens()?.with_givens(self.givens.as_ref())
    }
}

impl SolveOptions {
    pub(super) fn rules(&self) -> Result<Rules> {
        self.rules_without_givens()
    }

    pub(super) fn quota(&self) -> Result<Quota> {
        Quota::new(self.limit, 1, self.count_all)
    }
}

impl Options for ValidateOptions {}

impl Options for ValidateEachOptions {}

impl Options for SolveOptions {
    fn timeout_ms(&self) -> Option<i64> {
        self.timeout_ms
    }
}

/// The same options, for many grids.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Batch<O>(pub O);

impl<O: Options> Options for Batch<O> {
    const INPUT: &'static str = "grids";

    fn timeout_ms(&self) -> Option<i64> {
        self.0.timeout_ms()
    }
}

impl<O: utoipa::PartialSchema> utoipa::PartialSchema for Batch<O> {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        O::schema()
    }
}

impl<O: ToSchema> ToSchema for Batch<O> {}
