//! Bytes to text on the way in, and gzip in both directions.

use std::borrow::Cow;
use std::io::{Read, Write};

use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_ENCODING, CONTENT_ENCODING};
use flate2::Compression;
use flate2::bufread::MultiGzDecoder;
use flate2::write::GzEncoder;

use super::body;
use super::memory::{CountedBytes, KIB, MemoryPermit};
use super::service::Service;
use crate::api::Quote;
use crate::api::{Code, Problem};

/// Whether the request's body is gzipped. Any other encoding is refused.
pub fn is_gzipped(headers: &HeaderMap) -> Result<bool, Problem> {
    let mut is_gzipped = false;
    for value in headers.get_all(CONTENT_ENCODING) {
        let name = String::from_utf8_lossy(value.as_bytes()).trim().to_ascii_lowercase();
        match &*name {
            "" | "identity" => {}
            "gzip" | "x-gzip" if !is_gzipped => is_gzipped = true,
            _ => {
                let detail = format!(
                    "Content-Encoding {} is not supported: send gzip once, or none",
                    Quote(&name)
                );
                return Err(Problem::new(Code::UnsupportedEncoding, detail));
            }
        }
    }
    Ok(is_gzipped)
}

pub fn accepts_gzip(headers: &HeaderMap) -> bool {
    let values = headers.get_all(ACCEPT_ENCODING).iter().flat_map(|value| value.to_str());
    values.flat_map(|value| value.split(',')).any(|choice| {
        let (name, weight) = choice.split_once(';').unwrap_or((choice, ""));
        let weight =
            weight.split_once('=').map_or(Ok(1.0), |(_, weight)| weight.trim().parse::<f32>());
        name.trim().eq_ignore_ascii_case("gzip") && weight.is_ok_and(|weight| weight > 0.0)
    })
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

/// UTF-8, or what a byte order mark says.
pub fn text(
    CountedBytes { bytes, mut permit }: CountedBytes,
    service: &Service,
) -> Result<(String, MemoryPermit), Problem> {
    let text = match encoding_rs::UTF_8.decode(&bytes).0 {
        Cow::Borrowed(text) if text.len() == bytes.len() => {
            String::from_utf8(bytes).expect("it was borrowed as text")
        }
        decoded => decoded.into_owned(),
    };
    service.memory.bodies.resize(&mut permit, text.len())?;
    Ok((text, permit))
}
