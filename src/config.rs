//! The service's settings. Each is also a flag and a variable of the binary.

use std::num::NonZero;
use std::sync::Arc;
use std::thread::available_parallelism;
use std::{fmt, fs};

use axum::http::{HeaderValue, Uri};
use clap::{Args, value_parser};

use crate::api::MAX_BODY_MIB;
use crate::draw::book::check_font;

const QUEUE: u32 = 128;
const MAX_TIMEOUT_MS: u32 = 60_000;
const MEMORY_MIB: u32 = 768;
const STALL_TIMEOUT_MS: u32 = 30_000;

/// The limits, the CORS policy and the font of a [`router`](crate::router).
#[derive(Clone, Debug, Args)]
#[command(about = None, long_about = None)]
#[non_exhaustive]
pub struct Config {
    /// How many long jobs run at once, by default one for each core
    #[arg(long, env = "LOSHU_WORKERS", value_name = "N", default_value_t = cores())]
    #[arg(value_parser = value_parser!(u32).range(1..=128))]
    pub workers: u32,

    /// How many long jobs may wait for a worker; further ones get 503
    #[arg(long, env = "LOSHU_QUEUE", value_name = "N", default_value_t = QUEUE)]
    #[arg(value_parser = value_parser!(u32).range(..=100_000))]
    pub queue: u32,

    /// The largest request body, before and after decompression
    #[arg(long, env = "LOSHU_MAX_BODY_MIB", value_name = "MIB", default_value_t = MAX_BODY_MIB)]
    #[arg(value_parser = value_parser!(u32).range(1..=128))]
    pub max_body_mib: u32,

    /// The longest time budget that a request may ask for
    #[arg(long, env = "LOSHU_MAX_TIMEOUT_MS", value_name = "MS", default_value_t = MAX_TIMEOUT_MS)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(MAX_TIMEOUT_MS)))]
    pub max_timeout_ms: u32,

    /// The memory that bodies, searches and unsent replies may hold together
    #[arg(long, env = "LOSHU_MEMORY_MIB", value_name = "MIB", default_value_t = MEMORY_MIB)]
    #[arg(value_parser = value_parser!(u32).range(16..=1 << 20))]
    pub memory_mib: u32,

    /// How long headers, a body or a reply may stall, and a connection may idle
    #[arg(long, env = "LOSHU_STALL_TIMEOUT_MS", value_name = "MS", default_value_t = STALL_TIMEOUT_MS)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub stall_timeout_ms: u32,

    /// The origins that browsers may call from, separated by commas, or * for any
    #[arg(long, env = "LOSHU_CORS_ORIGINS", value_name = "ORIGINS", default_value = "*")]
    #[arg(value_delimiter = ',', value_parser = origin)]
    pub cors_origins: Vec<String>,

    /// A TrueType or OpenType file, for the characters that the built-in fonts of a PDF lack
    #[arg(long, env = "LOSHU_FONT", value_name = "FILE", value_parser = font)]
    pub font: Option<Font>,
}

/// The file of a font that a PDF can embed.
#[derive(Clone)]
pub struct Font(Arc<[u8]>);

impl Font {
    /// Takes a TrueType or OpenType font, or the first of a collection. The error says why it cannot be used.
    pub fn new(file: Vec<u8>) -> Result<Self, &'static str> {
        check_font(&file).map(|()| Self(file.into()))
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Font({} bytes)", self.0.len())
    }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            workers: cores(),
            queue: QUEUE,
            max_body_mib: MAX_BODY_MIB,
            max_timeout_ms: MAX_TIMEOUT_MS,
            memory_mib: MEMORY_MIB,
            stall_timeout_ms: STALL_TIMEOUT_MS,
            cors_origins: vec!["*".to_owned()],
            font: None,
        }
    }
}

fn cores() -> u32 {
    available_parallelism().map_or(1, NonZero::get).min(128) as u32
}

fn font(path: &str) -> Result<Font, String> {
    Ok(Font::new(fs::read(path).map_err(|why| why.to_string())?)?)
}

/// An origin as a browser sends it: anything else would silently never match.
fn origin(text: &str) -> Result<String, &'static str> {
    let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let is_bare =
        |uri: Uri| uri.scheme().is_some() && uri.path_and_query().is_none_or(|path| path == "/");
    let is_origin = HeaderValue::from_str(&text).is_ok() && text.parse().is_ok_and(is_bare);
    if text == "*" || is_origin && !text.contains('*') {
        Ok(text)
    } else {
        Err("an origin is a scheme and a host, such as https://example.com")
    }
}
