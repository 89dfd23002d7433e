//! A font inside a PDF, cut down to the glyphs that are used.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::name_id::POST_SCRIPT_NAME;

use super::design::BookFault;
use super::font::Font;
use super::sheet::Used;

/// The codes on the pages are the glyphs' own indices.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The fastest level is five times as quick as the usual one, and a book is then a third larger.
pub fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}

/// Whether a font file can be embedded. The error says why not.
pub fn check_font(data: &[u8]) -> Result<(), &'static str> {
    let font = Font::new(data).ok_or("it is no TrueType or OpenType font")?;
    let tables = font.face.tables();
    let has_outlines = tables.glyf.is_some() || tables.cff.is_some();
    let is_cut = has_outlines && subsetter::subset(data, 0, &GlyphRemapper::new()).is_ok();
    is_cut.then_some(()).ok_or("it has no outlines that a PDF can hold")
}

/// Writes the font under the first of the `ids`.
pub fn embed(pdf: &mut Pdf, font: &Font, used: &Used, ids: [Ref; 5]) -> Result<(), BookFault> {
    let [id, glyphs_id, descriptor_id, characters_id, file_id] = ids;
    let file = subsetter::subset(font.data, 0, &used.glyphs).map_err(|_| BookFault::Font)?;
    let (name, face) = (subset_name(font, &file), &font.face);
    let (name, is_true_type) = (Name(name.as_bytes()), face.tables().glyf.is_some());
    let mut whole = pdf.type0_font(id);
    whole.base_font(name).encoding_predefined(Name(b"Identity-H"));
    whole.descendant_font(glyphs_id).to_unicode(characters_id);
    whole.finish();

    let mut glyphs = pdf.cid_font(glyphs_id);
    glyphs.subtype(if is_true_type { CidFontType::Type2 } else { CidFontType::Type0 });
    glyphs.base_font(name).system_info(IDENTITY).font_descriptor(descriptor_id);
    if is_true_type {
        glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
    }
    glyphs
        .widths()
        .consecutive(0, used.glyphs.remapped_gids().map(|glyph| 1000.0 * font.width(glyph)));
    glyphs.finish();

    let scaled = |units: i16| (1000.0 * f32::from(units) / f32::from(face.units_per_em())).round();
    let bounds = face.global_bounding_box();
    let [left, bottom, right, top] =
        [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
    let mut descriptor = pdf.font_descriptor(descriptor_id);
    descriptor.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
    descriptor.ascent(scaled(face.ascender())).descent(scaled(face.descender()));
    descriptor.cap_height(scaled(face.capital_height().unwrap_or(face.ascender())));
    // The last is required, but only used to imitate a font that is not embedded.
    descriptor.italic_angle(0.0).stem_v(80.0);
    if is_true_type {
        descriptor.font_file2(file_id)
    } else {
        descriptor.font_file3(file_id)
    };
    descriptor.finish();

    let mut characters = UnicodeCmap::new(Name(b"Characters"), IDENTITY);
    used.characters.iter().for_each(|(&code, &character)| characters.pair(code, character));
    pdf.stream(characters_id, &deflated(&characters.finish())).filter(Filter::FlateDecode);

    let packed = deflated(&file);
    let mut stream = pdf.stream(file_id, &packed);
    stream.filter(Filter::FlateDecode);
    if is_true_type {
        stream.pair(Name(b"Length1"), file.len() as i32);
    } else {
        stream.pair(Name(b"Subtype"), Name(b"OpenType"));
    }
    Ok(())
}

/// Six letters mark a font as cut. They come from its bytes, so that two books can be joined without a program
/// taking their fonts for the same.
fn subset_name(font: &Font, file: &[u8]) -> String {
    let mut checksum = flate2::Crc::new();
    checksum.update(file);
    let tag =
        (0..6).map(|place| char::from(b'A' + (checksum.sum() / 26_u32.pow(place) % 26) as u8));
    let names = font.face.names().into_iter().filter(|name| name.name_id == POST_SCRIPT_NAME);
    let name =
        names.filter_map(|name| name.to_string()).next().unwrap_or_else(|| "Font".to_owned());
    tag.chain(['+']).chain(name.chars().filter(char::is_ascii_graphic).take(60)).collect()
}
