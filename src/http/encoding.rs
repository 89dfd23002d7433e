//! Bytes to text on the way in, and gzip in both directions.

use std::borrow::Cow;
use std::io::{Read, Write};

use axum::http::header::{ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_TYPE};
use axum::http::{HeaderMap, HeaderName};
use encoding_rs::Encoding;
use flate2::Compression;
use flate2::bufread::MultiGzDecoder;
use flate2::write::GzEncoder;

use super::body;
use super::memory::{CountedBytes, KIB, MemoryPermit};
use super::service::Service;
use crate::api::Quote;
use crate::api::{Code, Problem};

/// No client has a reason for more, and each layer costs a pass over the body.
const MAX_GZIP_LAYERS: usize = 2;

/// The members of a header that is a list, from all its lines.
fn members(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &[u8]> {
    let members = headers
        .get_all(name)
        .into_iter()
        .flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    members.map(<[u8]>::trim_ascii).filter(|member| !member.is_empty())
}

fn is_gzip(coding: &[u8]) -> bool {
    coding.eq_ignore_ascii_case(b"gzip") || coding.eq_ignore_ascii_case(b"x-gzip")
}

/// How many times the request's body was gzipped. Any other coding is refused.
pub fn gzip_layers(headers: &HeaderMap) -> Result<usize, Problem> {
    let mut codings = members(headers, CONTENT_ENCODING)
        .filter(|coding| !coding.eq_ignore_ascii_case(b"identity"));
    codings.try_fold(0, |layers, coding| {
        if is_gzip(coding) && layers < MAX_GZIP_LAYERS {
            return Ok(layers + 1);
        }
        let name = String::from_utf8_lossy(coding);
        let detail =
            format!("Content-Encoding {} is not supported: send gzip once, or none", Quote(&name));
        Err(Problem::new(Code::UnsupportedEncoding, detail))
    })
}

/// What `Accept-Encoding` says of a gzipped reply.
#[derive(Clone, Copy, PartialEq)]
pub enum Gzip {
    Unwanted,
    Welcome,
    /// A plain reply is not acceptable.
    Required,
}

pub fn accepted_gzip(headers: &HeaderMap) -> Gzip {
    let (mut gzip, mut identity, mut any) = (None, None, None);
    for member in members(headers, ACCEPT_ENCODING).flat_map(str::from_utf8) {
        let (coding, parameter) = member.split_once(';').unwrap_or((member, ""));
        let weight = parameter
            .split_once('=')
            .map_or(Ok(1.0), |(_, weight)| weight.trim().parse::<f32>())
            .ok();
        match coding.trim() {
            "*" => any = weight,
            coding if is_gzip(coding.as_bytes()) => gzip = weight,
            coding if coding.eq_ignore_ascii_case("identity") => identity = weight,
            _ => {}
        }
    }
    match (gzip.or(any).filter(|&weight| weight > 0.0), identity.or(any)) {
        (None, _) => Gzip::Unwanted,
        (Some(_), Some(0.0)) => Gzip::Required,
        (Some(gzip), Some(identity)) if identity > gzip => Gzip::Unwanted,
        (Some(_), _) => Gzip::Welcome,
    }
}

/// The `charset` of `Content-Type`, if it names one that is known.
pub fn charset(headers: &HeaderMap) -> Option<&'static Encoding> {
    let media_type = headers.get(CONTENT_TYPE)?.to_str().ok().filter(|text| text.contains(';'))?;
    let media_type: mime::Mime = media_type.parse().ok()?;
    Encoding::for_label_no_replacement(media_type.get_param(mime::CHARSET)?.as_str().as_bytes())
}

pub fn gunzip(packed: &[u8], service: &Service) -> Result<CountedBytes, Problem> {
    let (mut decoder, mut plain, mut buffer) =
        (MultiGzDecoder::new(packed), CountedBytes::default(), vec![0; 64 * KIB]);
    loop {
        match decoder.read(&mut buffer) {
            Ok(0) => return Ok(plain),
            Ok(length) => body::append(&mut plain, &buffer[..length], service)?,
            Err(why) => {
                let detail = format!(
                    "Content-Encoding says gzip, but the body is not whole gzip data: {why}"
                );
                return Err(Problem::new(Code::UnsupportedEncoding, detail));
            }
        }
    }
}

pub fn gzip(plain: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(plain).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}

/// What a byte order mark says, or else `charset`, or else UTF-8.
pub fn text(
    CountedBytes { bytes, mut permit }: CountedBytes,
    charset: Option<&'static Encoding>,
    service: &Service,
) -> Result<(String, MemoryPermit), Problem> {
    let text = match charset.unwrap_or(encoding_rs::UTF_8).decode(&bytes).0 {
        Cow::Borrowed(text) if text.len() == bytes.len() => {
            String::from_utf8(bytes).expect("it was borrowed as text")
        }
        decoded => decoded.into_owned(),
    };
    service.memory.bodies.resize(&mut permit, text.len())?;
    Ok((text, permit))
}
