//! Signs that are the same in every language.

/// An operator as it is printed, from the one that is typed.
pub fn printed_sign(typed: &'static str) -> &'static str {
    match typed {
        "-" => "−",
        "*" => "×",
        "/" => "÷",
        other => other,
    }
}
