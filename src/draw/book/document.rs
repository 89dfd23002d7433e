//! Binding the pages into one file. It holds no date and no random id, so a book is always the same bytes.

use pdf_writer::{Filter, Finish, Pdf, Rect, Ref, TextStr};

use super::design::{BookFault, Design, Item};
use super::embed::{deflated, embed};
use super::font::{FONT_COUNT, Fonts};
use super::page::draw_page;
use super::plan::Planner;
use super::sheet::{FONT_NAMES, Sheet, Used};
use crate::core::base::budget::Budget;
use crate::words::Message;

/// The work of compressing a page, for each of its bytes. It was measured on classic sudokus.
const WORK_PER_BYTE: usize = 2;

/// There is at least one item.
pub fn pdf(
    items: &[Item],
    design: &Design,
    fonts: &Fonts,
    budget: &Budget,
) -> Result<Vec<u8>, BookFault> {
    let title = &design.title.clone().unwrap_or_else(|| {
        match items.iter().all(|it| it.heading == items[0].heading) {
            true => items[0].heading.clone(),
            false => design.language.say(&Message::new("print-mixed-heading")),
        }
    });
    let pages = Planner { items, title, design, fonts, budget }.pages()?;

    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog_id, info_id, tree_id] = std::array::from_fn(|_| next.bump());
    let (mut used, mut page_ids) = (<[Used; FONT_COUNT]>::default(), Vec::new());
    for (number, page) in (design.first_page..).zip(&pages) {
        let mut sheet = Sheet::new(design.paper.height, fonts, &mut used);
        draw_page(&mut sheet, page, number, items, design, budget)
            .continue_value()
            .ok_or(BookFault::Interrupted)?;
        let (content, page_id, content_id) = (sheet.finish(), next.bump(), next.bump());
        budget
            .spend_essential(WORK_PER_BYTE * content.len())
            .continue_value()
            .ok_or(BookFault::Interrupted)?;
        pdf.page(page_id).parent(tree_id).contents(content_id);
        pdf.stream(content_id, &deflated(&content)).filter(Filter::FlateDecode);
        page_ids.push(page_id);
    }
    let mut font_ids = Vec::new();
    for (index, used) in used.iter().enumerate().filter(|(_, used)| !used.characters.is_empty()) {
        let ids = std::array::from_fn(|_| next.bump());
        embed(&mut pdf, fonts.get(index).expect("it was used"), used, ids)?;
        font_ids.push((FONT_NAMES[index], ids[0]));
    }

    // Every page inherits its size and its fonts.
    let mut tree = pdf.pages(tree_id);
    tree.count(page_ids.len() as i32).kids(page_ids);
    tree.media_box(Rect::new(0.0, 0.0, design.paper.width, design.paper.height));
    tree.resources().fonts().pairs(font_ids);
    tree.finish();
    pdf.catalog(catalog_id).pages(tree_id).lang(TextStr(design.language.code()));
    pdf.document_info(info_id).title(TextStr(title)).producer(TextStr("loshu"));
    Ok(pdf.finish())
}
