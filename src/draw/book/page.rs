//! Drawing one page.

use super::design::{Design, Item, LEAST_LABEL, Level};
use super::plan::{CAPTION_HEIGHT, Page, Part};
use super::sheet::{Placing, Sheet};
use crate::core::base::budget::{Budget, Flow, GO_ON};
use crate::core::base::difficulty::Difficulty;
use crate::draw::geometry::{Rect, point};
use crate::draw::ink::Ink;
use crate::draw::scene::{Outline, Shape, Text};
use crate::words::Message;

const PAGE_NUMBER_SIZE: f32 = 9.0;

/// `items` are all of the book's.
pub fn draw_page(
    sheet: &mut Sheet,
    page: &Page,
    number: usize,
    items: &[Item],
    design: &Design,
    budget: &Budget,
) -> Flow {
    let area = design.paper.area(number);
    page.header.draw(sheet, area);
    let size = page.part.caption_size(design);
    let (caption_height, placed) = (CAPTION_HEIGHT * size, page.items.clone().zip(&page.slots));
    // What is left of a slot's height goes mostly below, so that a puzzle stays near its rules. The fullest slot
    // decides for all, so that captions side by side are level.
    let spares = placed.clone().map(|(index, &(slot, scale))| {
        slot.height - caption_height - scale * page.part.scene(&items[index]).bounds.height
    });
    let spare = spares.fold(6.0 * size, f32::min);
    for (index, &(slot, scale)) in placed {
        let item = &items[index];
        let scene = page.part.scene(item);
        budget.spend_essential(scene.bytes())?;
        let width = scale * scene.bounds.width;
        let corner = area.corner() + point(slot.centre().x - width / 2.0, slot.top + 0.3 * spare);
        let origin = corner + point(0.0, caption_height) - scene.bounds.corner() * scale;
        // The caption lines up with the grid, and not with the clues or the tiles around that.
        let grid =
            scene.cells.iter().map(|cell| cell.bounds).reduce(Rect::union).unwrap_or(scene.bounds);
        let line = Rect::new(origin.x + scale * grid.left, corner.y, scale * grid.width, size);
        let level = item.level.as_ref().filter(|_| page.part == Part::Puzzles);
        sheet
            .draw(&caption(sheet, line, design.first_number + index, level, design), Placing::PAGE);
        let least_label = if page.part == Part::Puzzles { LEAST_LABEL } else { 0.0 };
        sheet.scene(scene, Placing { origin, scale, least_label });
    }
    let folio = Text::plain(number.to_string(), PAGE_NUMBER_SIZE, Ink::LINE);
    let left = if number % 2 == 1 { area.right() - sheet.width(&folio) } else { area.left };
    sheet.draw(&[sheet.starting_at(point(left, area.bottom() + 14.0), folio)], Placing::PAGE);
    GO_ON
}

/// The puzzle's number at the left of the `line`, and its difficulty at the right.
fn caption(
    sheet: &Sheet,
    line: Rect,
    number: usize,
    level: Option<&Level>,
    design: &Design,
) -> Vec<Shape> {
    let (size, y) = (line.height, line.centre().y);
    let number = Text::bold(number.to_string(), size, Ink::LINE);
    let (mut right, least_left) = (line.right(), line.left + sheet.width(&number) + 0.6 * size);
    let mut shapes = vec![sheet.starting_at(point(line.left, y), number)];
    let y = y + 0.09 * size;
    let name = match level {
        None => return shapes,
        Some(Level::Other(name)) => name.clone(),
        Some(&Level::Known(difficulty)) => {
            let radius = 0.19 * size;
            for step in Difficulty::ALL.into_iter().rev() {
                let fill = if step <= difficulty { Ink::LINE } else { Ink::PAPER };
                shapes.push(
                    Outline::Circle(point(right - radius, y), radius)
                        .painted(fill, Ink::LINE.pen(0.5)),
                );
                right -= 3.0 * radius;
            }
            right -= radius;
            design.language.say(&Message::new(match difficulty {
                Difficulty::Easy => "print-easy",
                Difficulty::Medium => "print-medium",
                Difficulty::Hard => "print-hard",
                Difficulty::Diabolical => "print-diabolical",
            }))
        }
    };
    let mut name = Text::plain(name, 0.75 * size, Ink::LINE);
    name.size *= ((right - least_left) / sheet.width(&name)).clamp(0.3, 1.0);
    shapes.push(sheet.starting_at(point(right - sheet.width(&name), y), name));
    shapes
}
