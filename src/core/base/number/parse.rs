//! Numbers read from their text, never through a float.

use num_bigint::BigInt;
use num_rational::BigRational;

use super::exact::Exact;

pub const MAX_CHARACTERS: usize = 40;
const MAX_EXPONENT: u32 = 40;

/// Reads after the text it is about: "`abc` is not a number".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    #[error("is not a number")]
    NotANumber,
    #[error("is not a whole number")]
    NotWhole,
    #[error("is longer than the limit of {MAX_CHARACTERS} characters for a number")]
    TooLong,
    #[error("has an exponent past the limit of ±{MAX_EXPONENT}")]
    Exponent,
    #[error("divides by zero")]
    ZeroDenominator,
}

impl Exact {
    /// Reads `5`, `-5`, `5.25`, `5e2` or the full-width `５`.
    pub fn parse_decimal(text: &str) -> Result<Self, NumberError> {
        if let (true, Ok(integer)) = (text.len() <= MAX_CHARACTERS, text.parse::<i64>()) {
            return Ok(integer.into());
        }
        if !text.is_ascii() && text.contains(|c| narrow_digit(c) != c) {
            let enough = text.chars().take(MAX_CHARACTERS + 1);
            return Self::parse_decimal(&enough.map(narrow_digit).collect::<String>());
        }
        let unsigned = text.strip_prefix(['-', '−', '–', '－']);
        let negative = unsigned.is_some();
        let unsigned = unsigned.or(text.strip_prefix('+')).unwrap_or(text);
        let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
        let power = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
        let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
        if ![whole, decimals, power].into_iter().all(is_digits) {
            return Err(NumberError::NotANumber);
        }
        check_length(text)?;
        let exponent = exponent.parse::<i32>().ok().filter(|e| e.unsigned_abs() <= MAX_EXPONENT);
        let decimals = decimals.trim_end_matches('0');
        let shift = exponent.ok_or(NumberError::Exponent)? - decimals.len() as i32;
        let digits = whole.bytes().chain(decimals.bytes()).map(|digit| digit - b'0');
        Ok(scaled(negative, digits, shift))
    }

    /// Reads a decimal whose value is an integer, such as `5` or `5.0`.
    pub fn parse_whole(text: &str) -> Result<Self, NumberError> {
        Some(Self::parse_decimal(text)?).filter(Self::is_integer).ok_or(NumberError::NotWhole)
    }

    /// Reads a decimal, or a fraction such as `7/2`.
    pub fn parse_fraction(text: &str) -> Result<Self, NumberError> {
        let Some((num, den)) = text.split_once('/') else { return Self::parse_decimal(text) };
        let (num, den) = (Self::parse_whole(num)?, Self::parse_whole(den)?);
        check_length(text)?;
        num.over(&den).ok_or(NumberError::ZeroDenominator)
    }
}

/// The ASCII digit for a full-width one, and any other character as it is.
pub fn narrow_digit(c: char) -> char {
    if ('０'..='９').contains(&c) { char::from(b'0' + (c as u8 & 0xf)) } else { c }
}

fn check_length(text: &str) -> Result<(), NumberError> {
    if text.chars().nth(MAX_CHARACTERS).is_some() { Err(NumberError::TooLong) } else { Ok(()) }
}

/// The integer with these digits, times ten to the power `shift`.
fn scaled(negative: bool, digits: impl Iterator<Item = u8> + Clone, shift: i32) -> Exact {
    let sign = if negative { -1 } else { 1 };
    let (up, down) = (shift.max(0).unsigned_abs(), shift.min(0).unsigned_abs());
    let machine = || {
        let append = |sum: i128, digit: u8| sum.checked_mul(10)?.checked_add(digit.into());
        let num = digits.clone().try_fold(0, append)?.checked_mul(10_i128.checked_pow(up)?)?;
        Some(Exact::ratio(sign * num, 10_i128.checked_pow(down)?))
    };
    machine().unwrap_or_else(|| {
        let ten = BigInt::from(10);
        let num = digits.fold(BigInt::ZERO, |sum, digit| sum * 10 + digit) * ten.pow(up) * sign;
        if down == 0 { num.into() } else { BigRational::new(num, ten.pow(down)) }.into()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_each_spelling_exactly() {
        let two_to_64 = "18446744073709551616";
        let ten_to_40 = format!("1{}", "0".repeat(40));
        for (text, value) in [
            ("5.0", "5"),
            ("+5", "5"),
            ("－１０.５", "-21/2"),
            ("−2.50", "-5/2"),
            ("0.1", "1/10"),
            ("12E-1", "6/5"),
            ("-0", "0"),
            ("14/-4", "-7/2"),
            (two_to_64, two_to_64),
            ("1e40", &ten_to_40),
            ("1e-40", &format!("1/{ten_to_40}")),
        ] {
            assert_eq!(Exact::parse_fraction(text).unwrap().to_string(), value, "{text}");
        }
    }

    #[test]
    fn names_each_fault() {
        for (text, error) in [
            ("", NumberError::NotANumber),
            ("5.", NumberError::NotANumber),
            ("--5", NumberError::NotANumber),
            ("1e", NumberError::NotANumber),
            ("1e41", NumberError::Exponent),
            ("1e-99999999999", NumberError::Exponent),
            ("1/0", NumberError::ZeroDenominator),
            ("1.5/2", NumberError::NotWhole),
            (&"0".repeat(41), NumberError::TooLong),
            (&"０".repeat(99), NumberError::TooLong),
        ] {
            assert_eq!(Exact::parse_fraction(text), Err(error), "{text}");
        }
    }
}
