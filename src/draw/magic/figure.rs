//! A magic square, with its sum and its tiles under it.

use std::collections::BTreeSet;

use super::rules::rules;
use crate::core::base::budget::Budget;
use crate::core::base::number::Exact;
use crate::core::base::position::Position;
use crate::core::magic::{Rules, Solution, Supply};
use crate::draw::figure::{Figure, Hand, Rule, Style, WORK_PER_CELL};
use crate::draw::geometry::{Rect, point};
use crate::draw::ink::Ink;
use crate::draw::number::{Notation, common_size, set_in};
use crate::draw::scene::{Cell, Outline, Scene, Text};
use crate::draw::tiles::Tiles;
use crate::words::{Language, Message};

pub struct MagicFigure {
    /// With the player's entries, in reading order.
    pub played: Vec<Option<Exact>>,
    pub violated: BTreeSet<Position>,
    pub solution: Option<Solution>,
    /// The letters that name blanks, each with its cell's index.
    pub letters: Vec<(usize, char)>,
    givens: Vec<Option<Exact>>,
    rules: Rules,
    tiles: Option<Tiles>,
    notation: Notation,
    language: Language,
}

impl MagicFigure {
    /// `givens` are in reading order.
    pub fn new(givens: Vec<Option<Exact>>, rules: Rules, notation: Notation, style: Style) -> Self {
        let tiles = match &rules.supply {
            Supply::Tiles(tiles) => Some(Tiles::new(tiles.iter().cloned())),
            _ => None,
        };
        Self {
            played: givens.clone(),
            violated: BTreeSet::new(),
            solution: None,
            letters: Vec::new(),
            givens,
            rules,
            tiles,
            notation,
            language: style.language,
        }
    }

    fn order(&self) -> usize {
        self.givens.len().isqrt()
    }

    fn scene(
        &self,
        numbers: &[Option<Exact>],
        violated: &BTreeSet<Position>,
        sum: Option<&Exact>,
        budget: &Budget,
    ) -> Scene {
        let (order, side) = (self.order(), self.order() as f32);
        let frame = Rect::new(0.0, 0.0, side, side);
        let mut scene = Scene::new(frame.grown(0.03));
        let write = |number: &Option<Exact>| number.as_ref().map(|it| self.notation.write(it));
        let values = Vec::from_iter(numbers.iter().map(|it| write(it).unwrap_or_default()));
        let size = common_size(values.iter().map(String::as_str), 0.46);
        for (index, value) in values.into_iter().enumerate() {
            if budget.spend_essential(WORK_PER_CELL).is_break() {
                break;
            }
            let position = Position::of(index, order);
            let bounds = Rect::new(position.col as f32, position.row as f32, 1.0, 1.0);
            let is_violated = violated.contains(&position);
            let is_given = numbers[index].is_some() && numbers[index] == self.givens[index];
            let tint =
                if is_violated { Some(Ink::VIOLATION_TINT) } else { is_given.then_some(Ink::TINT) };
            scene.shapes.extend(tint.map(|tint| Outline::Rect(bounds).filled(tint)));
            let hand = if is_given { Hand::Setter } else { Hand::Player };
            let shapes = match value.is_empty() {
                true => Vec::new(),
                false => set_in(bounds, hand.write(value.clone(), size, is_violated)),
            };
            scene.cells.push(Cell { position, bounds, value, is_violated, shapes });
        }
        // A letter stands in the corner, and leaves its cell free to be written in.
        for &(cell, letter) in &self.letters {
            let Position { row, col } = Position::of(cell, order);
            let centre = point(col as f32 + 0.15, row as f32 + 0.16);
            scene.add(Text::bold(letter, 0.24, Ink::LINE).at(centre));
        }
        let lines = (1..order).map(|line| line as f32).flat_map(|at| {
            [vec![point(at, 0.0), point(at, side)], vec![point(0.0, at), point(side, at)]]
        });
        scene.add(Outline::Lines(lines.collect()).stroked(Ink::LINE.ruler(0.015)));
        scene.add(Outline::Rect(frame).stroked(Ink::LINE.ruler(0.045)));
        if let Some(sum) = sum {
            let words = Message::new("print-magic-sum").with("sum", self.notation.write(sum));
            let size = (0.07 * side).max(0.3);
            let text =
                Text::plain(self.language.say(&words), size, Ink::LINE).within(side.max(3.0));
            scene.write(point(side / 2.0, side + 1.1 * size), text);
        }
        scene
    }
}

impl Figure for MagicFigure {
    fn heading(&self) -> Message {
        Message::new("print-magic-heading")
    }

    fn title(&self) -> Message {
        Message::new("print-magic-title").with("size", self.order())
    }

    fn rules(&self, _: &Budget) -> Vec<Rule> {
        let blanks = self.givens.iter().filter(|given| given.is_none()).count();
        let mut all = rules(&self.rules, self.order(), blanks > 0, self.notation);
        all.extend(self.tiles.as_ref().map(|tiles| tiles.rule(blanks)));
        all.iter().map(|rule| Rule::new(rule, self.language)).collect()
    }

    fn puzzle(&self, budget: &Budget) -> Scene {
        let mut scene = self.scene(&self.played, &self.violated, self.rules.sum.as_ref(), budget);
        if let Some(tiles) = &self.tiles {
            let entries = self.played.iter().zip(&self.givens).filter(|it| it.1.is_none());
            let placed = Vec::from_iter(entries.flat_map(|it| it.0));
            tiles.lay_under(&mut scene, 0.51, self.notation, &placed, budget);
        }
        scene
    }

    fn solution(&self, budget: &Budget) -> Option<Scene> {
        let Solution { cells, sum } = self.solution.as_ref()?;
        let numbers = Vec::from_iter(cells.iter().cloned().map(Some));
        Some(self.scene(&numbers, &BTreeSet::new(), Some(sum), budget))
    }

    /// A cell takes a number of several digits, in a child's hand.
    fn least_cell_mm(&self) -> f32 {
        12.0
    }
}
