//! The special kinds of square that can be asked for, and the orders at which they exist.

use serde::Serialize;
use utoipa::ToSchema;

/// A property that a square must have, beside being magic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = MagicKind)]
pub enum Kind {
    Associative,
    Pandiagonal,
    MostPerfect,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Associative, Self::Pandiagonal, Self::MostPerfect];
}

/// Why no normal square is of some order and kinds. Each is a theorem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    OrderTwo,
    /// No associative square, and no pandiagonal one, has an order of the form 4k+2 (Planck, 1919).
    SinglyEven(Kind),
    PandiagonalThree,
    MostPerfectOrder,
    /// A number has one complement, and these two kinds put it in different cells.
    MostPerfectAndAssociative,
    AssociativePandiagonalFour,
}

/// `Ok` exactly if a normal magic square of this order is of all these `kinds`.
pub fn check_existence(order: usize, kinds: &[Kind]) -> Result<(), Impossible> {
    let [associative, pandiagonal, most_perfect] =
        [Kind::Associative, Kind::Pandiagonal, Kind::MostPerfect].map(|it| kinds.contains(&it));
    Err(match order {
        2 => Impossible::OrderTwo,
        _ if most_perfect && !order.is_multiple_of(4) => Impossible::MostPerfectOrder,
        _ if most_perfect && associative => Impossible::MostPerfectAndAssociative,
        _ if order % 4 == 2 && !kinds.is_empty() => Impossible::SinglyEven(kinds[0]),
        3 if pandiagonal => Impossible::PandiagonalThree,
        4 if pandiagonal && associative => Impossible::AssociativePandiagonalFour,
        _ => return Ok(()),
    })
}
