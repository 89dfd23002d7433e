//! How hard the steps from constraints are to see. No outside scale has them, so these ratings are loshu's
//! own. Each is set beside the classic technique that takes a like amount of looking.

use super::finding::{Failure, Finding, Method, Reason};
use crate::core::sudoku::constraint::{Facts, Origin};
use crate::core::sudoku::deduce::technique::{Rating, Technique};

/// Each method with the rating of its easiest steps, which never falls from one to the next.
pub const METHODS: [(Method, Rating); 12] = [
    (Method::Alone, Rating(11)),
    (Method::Holds, Rating(14)),
    (Method::Sets, Rating(14)),
    (Method::Partner, Rating(18)),
    (Method::Bounds, Rating(18)),
    (Method::Crusts, Rating(20)),
    (Method::FewerSets, Rating(24)),
    (Method::Clash, Rating(30)),
    (Method::Ways, Rating(34)),
    (Method::NoFit, Rating(36)),
    (Method::Needs, Rating(42)),
    (Method::FewerWays, Rating(46)),
];

/// The methods that are also tried on two facts at once.
pub const JOINT_METHODS: [Method; 4] =
    [Method::Ways, Method::NoFit, Method::Needs, Method::FewerWays];

/// Going through the ways to fill a sum is so much harder if the sum is not drawn on the grid, and its cells lie
/// scattered. That is what sets a diabolical killer apart from a hard one.
const WAYS_OF_UNIT_SUM: u8 = 16;

/// The least rating of a step from the sum of so many units, where that has so many blanks.
pub fn of_unit_sum(units: usize, blanks: usize) -> Rating {
    Rating(match (units, blanks) {
        (1, 1) => 13,
        (1, _) | (2 | 3, 1) => 20,
        (2 | 3, _) | (_, 1) => 30,
        _ => 40,
    })
}

pub fn rate(finding: &Finding, facts: &Facts) -> (Technique, Rating) {
    let entry = &facts.all[finding.facts[0]];
    let least = METHODS.iter().find(|it| it.0 == finding.method).map_or(Rating::HIGHEST, |it| it.1);
    let rating = match &finding.reason {
        Reason::Sets { failed: Some((Failure::Empties(_) | Failure::Homeless(..), _)), .. } => {
            Rating(32)
        }
        Reason::Sets { sets, failed: None, .. } if sets.len() > 1 => Rating(22),
        _ => least,
    };
    let of_cage = match &finding.reason {
        _ if finding.method == Method::Alone => Technique::CageLastCell,
        Reason::Sets { sets, .. } if sets.len() == 1 => Technique::CageCombination,
        _ => Technique::CageCombinations,
    };
    let (technique, rating) = match &entry.origin {
        _ if finding.facts.len() > 1 => (Technique::ConstraintPair, rating),
        Origin::Units(implied) => {
            let goes_through_ways = JOINT_METHODS.contains(&finding.method);
            let rating = Rating(rating.0 + if goes_through_ways { WAYS_OF_UNIT_SUM } else { 0 });
            (Technique::RuleOf45, rating.max(of_unit_sum(implied.units.len(), finding.open.len())))
        }
        Origin::Constraint(_) if entry.is_cage => (of_cage, rating),
        Origin::Constraint(_) => (Technique::Constraint, rating),
    };
    // Cages that both miss cells and stick out take two kinds of counting, which no easy puzzle asks for.
    let is_around_units = technique == Technique::RuleOf45 && entry.is_two_sided();
    (technique, rating.max(if is_around_units { Rating(20) } else { technique.least_rating() }))
}
