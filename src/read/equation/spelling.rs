//! Signs and numbers as people write them, respelled so that every token keeps its place on the screen.
//!
//! ```text
//! ___ + 1,350 == 2,000
//!  _  +  1350 =   2000
//! ```

use std::borrow::Cow;

use crate::read::fields::has_thousands;

pub fn respelled(line: &str, are_blanks_digits: bool) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(line);
    if text.contains(['[', '(']) {
        text = text.replace("[ ]", " ? ").replace("( )", " ? ").replace("[]", "? ").into();
    }
    // Where blanks are digits, each underscore is one.
    if !are_blanks_digits && text.contains("__") {
        text = each_run(&text, |c| c == '_', |run, _| format!("{:^1$}", "_", run.len())).into();
    }
    if text.contains("==") && text.contains(char::is_alphanumeric) {
        let single =
            |run: &str, is_inside| if run == "==" && is_inside { "= " } else { run }.to_owned();
        text = each_run(&text, |c| c == '=', single).into();
    }
    // Two numbers are never neighbours in a row, so a comma between them is no separator.
    if !are_blanks_digits && text.contains(',') && !text.contains(['\t', ';', '|']) {
        let joined =
            each_run(&text, |c| c == ',' || c.is_ascii_digit(), |run, _| without_thousands(run));
        if !joined.contains(',') {
            text = joined.into();
        }
    }
    text
}

/// Replaces each run of the characters that `belong`. `replace` also learns whether operands stand around it.
fn each_run(
    text: &str,
    belongs: impl Fn(char) -> bool,
    replace: impl Fn(&str, bool) -> String,
) -> String {
    let is_operand = |c: Option<char>| c.is_some_and(|c| c.is_alphanumeric() || "?_□-".contains(c));
    let (mut result, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(&belongs) {
        let after = rest[start..].trim_start_matches(&belongs);
        result.push_str(&rest[..start]);
        let is_inside = is_operand(result.trim_end().chars().next_back())
            && is_operand(after.trim_start().chars().next());
        result.push_str(&replace(&rest[start..rest.len() - after.len()], is_inside));
        rest = after;
    }
    result + rest
}

fn without_thousands(run: &str) -> String {
    if has_thousands(run) {
        format!("{:>1$}", run.replace(',', ""), run.len())
    } else {
        run.to_owned()
    }
}
