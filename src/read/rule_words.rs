//! The words by which prose names a rule.
//!
//! A title, a comment or a link's text is not understood, but it is searched for these words. One that no
//! rule in force accounts for means that the puzzle may have a rule which was not read. A false alarm costs
//! the caller a line or an option, and a miss gives a wrong verdict, so the lists err towards alarms.

/// A rule, as prose names it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NamedRule {
    /// What a reply calls it.
    pub name: &'static str,
    /// In lower case, with one space for anything between words. A final `*` stands for any ending,
    /// a final ` #` for a number among the next few words, and ` >` for such a number that is not 1.
    phrases: &'static [&'static str],
    /// The rules in force that people describe with these words.
    accounted_for_by: &'static [&'static str],
}

pub const fn named(
    name: &'static str,
    phrases: &'static [&'static str],
    accounted_for_by: &'static [&'static str],
) -> NamedRule {
    NamedRule { name, phrases, accounted_for_by }
}

impl NamedRule {
    /// Whether its words come with numbers, which must then be those in force.
    pub fn has_numbers(&self) -> bool {
        self.phrases.iter().any(|phrase| phrase.ends_with(['#', '>']))
    }
}

/// A puzzle's named rules, and the names of those that a request has put in force.
#[derive(Clone)]
pub struct Vocabulary {
    pub named: &'static [NamedRule],
    pub in_force: Vec<&'static str>,
    /// The least and the greatest number that a blank may hold, where they are known.
    pub bounds: [Option<i64>; 2],
}

impl Vocabulary {
    pub fn new(named: &'static [NamedRule], in_force: Vec<&'static str>) -> Self {
        Self { named, in_force, bounds: [Some(1), None] }
    }

    pub fn accounts_for(&self, rule: &NamedRule) -> bool {
        rule.accounted_for_by.iter().any(|name| self.in_force.contains(name))
    }
}

/// The work of [`named_in`], for each byte of text.
pub const WORK_PER_BYTE: usize = 16;

/// Whether `word` is one of the `words`, which have spaces between them.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it.eq_ignore_ascii_case(word))
}

/// The runs of letters and the runs of digits.
pub fn words_and_numbers(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        let is_word = rest.chars().next()?.is_alphabetic();
        let end = rest.find(|c: char| !c.is_alphanumeric() || c.is_alphabetic() != is_word);
        let run;
        (run, rest) = rest.split_at(end.unwrap_or(rest.len()));
        Some(run)
    })
}

/// Those of `rules` that `text` names, each once.
pub fn named_in(text: &str, rules: &'static [NamedRule]) -> Vec<&'static NamedRule> {
    let (mut words, mut starts) = (String::new(), Vec::new());
    for word in words_and_numbers(text) {
        starts.push(words.len());
        words.extend(word.chars().map(|c| c.to_ascii_lowercase()).chain([' ']));
    }
    let is_at = |phrase: &str, start: usize| {
        let number_in = |rest: &str| {
            let number = rest.split(' ').take(4).find(|it| it.starts_with(char::is_numeric));
            number.is_some_and(|it| it != "1" || phrase.ends_with('#'))
        };
        let ends_well = |rest: &str| match phrase.as_bytes() {
            [.., b'*'] => true,
            [.., b'#' | b'>'] => number_in(rest),
            _ => rest.starts_with(' '),
        };
        words.as_bytes()[start] == phrase.as_bytes()[0]
            && words[start..]
                .strip_prefix(phrase.trim_end_matches(['*', '#', '>']))
                .is_some_and(ends_well)
            && !is_beside_the_point(phrase, &words[..start], &words[start..])
    };
    let is_named = |rule: &&NamedRule| {
        rule.phrases.iter().any(|phrase| starts.iter().any(|&start| is_at(phrase, start)))
    };
    rules.iter().filter(|_| !starts.is_empty()).filter(is_named).collect()
}

/// "Diagonal symmetry" is no rule, "no negative constraint" denies one, and "by Sarah Knight" is a credit.
/// Other denials state a rule, as in "neighbours are not consecutive".
fn is_beside_the_point(phrase: &str, before: &str, from_here: &str) -> bool {
    let next = from_here.split(' ').nth(1).unwrap_or_default();
    let may_be_denied = ["negative constraint*", "all possible"].contains(&phrase)
        || phrase == "diagonal*" && from_here == "diagonals ";
    let is_denied =
        ["no ", "not ", "not necessarily ", "without "].iter().any(|it| before.ends_with(it));
    let is_name = || {
        let earlier = before.rsplit(' ').skip(1).take(3);
        let mut names = earlier.take_while(|it| !is_among(it, "a an the anti no chess with"));
        is_among(next, "street road features college")
            || names.any(|it| is_among(it, "by author source copyright"))
                && !is_among(next, "s move moves sudoku rule rules constraint")
    };
    may_be_denied && is_denied
        || next.starts_with("symmetr")
        || is_among(phrase, "king knight* queen* bishop*") && is_name()
}
