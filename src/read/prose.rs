//! Prose that states a rule, though it names none that is known.
//!
//! No list of rules is ever complete, but a rule has a shape. It is a sentence that commands, or that says
//! what cells hold: "The corners must be even". Or it is a word before "sudoku": "Argyle Sudoku". Here the
//! lists are of what is harmless, so a word that nobody thought of gives a refusal, and not a wrong verdict.

use super::rule_words::{Vocabulary, is_among, named_in, words_and_numbers};

/// One of these makes a rule of any sentence.
const COMMANDS: &str = "must cannot ignore forbidden correction";

/// These do so two at a time, or beside one of the `PARTS`.
const CLAIMS: &str = "should only each every differ differs different contain contains allowed never \
    always except also both repeat repeats";

/// What rules speak of.
const PARTS: &str = "cell cells digit digits number numbers value values row rows column columns box \
    boxes region regions line lines corner corners centre center middle neighbours neighbors adjacent \
    blank blanks operator operators odd even prime primes";

/// A sentence of only these words restates what holds anyway. Those among them that are a rule for some
/// puzzle, such as "once" and "diagonal", are among its named rules, which are looked for first.
const USUAL_RULES: &str = "1 3 4 9 16 x a add adds all an and appear appears are be blank blanks box \
    boxes can cell cells column columns complete contain contains correct diagonal diagonals digit digits \
    each empty equation equations every exactly fill from grid has have in is it line make missing must \
    now number numbers of once only place puzzle row rows rules s same should so solution square subgrid \
    sudoku sum that the this through to total true up with";

/// Before "sudoku", these name no variant: small words, levels, occasions, papers, and some German and Spanish.
const USUAL_KINDS: &str = "a an the this that my your our s another one of for to and in from is new next \
    first second third last solve solved play completed complete finished filled following given original \
    valid invalid correct final unsolved empty blank example sample test random generated printable free \
    online web classic standard normal regular plain ordinary traditional vanilla mini giant kids junior \
    easy easiest simple gentle mild beginner medium moderate intermediate tricky tough hard hardest \
    difficult challenging advanced expert master extreme evil fiendish diabolical daily weekly weekend \
    morning evening today monday tuesday wednesday thursday friday saturday sunday holiday christmas \
    times nyt guardian telegraph post mail herald news journal magazine ein das leichtes mittleres \
    schweres un el";

/// The first sentence of `text` that states a rule, unless it speaks of one that is in force.
pub fn unknown_rule<'t>(text: &'t str, vocabulary: &Vocabulary) -> Option<&'t str> {
    text.split(['.', '!', ';']).map(str::trim).find(|sentence| {
        let words = Vec::from_iter(words_and_numbers(sentence));
        let is_kind_in_force = || {
            words
                .iter()
                .any(|it| vocabulary.in_force.iter().any(|rule| rule.eq_ignore_ascii_case(it)))
        };
        (is_claim(&words) || names_a_kind(sentence) && !is_kind_in_force())
            && !named_in(sentence, vocabulary.named).iter().any(|it| vocabulary.accounts_for(it))
    })
}

/// For a text that is known to hold rules: whether it says more of the grid than what holds anyway.
pub fn has_further_rule(text: &str, vocabulary: &Vocabulary) -> bool {
    let is_further = |sentence| {
        let words = Vec::from_iter(words_and_numbers(sentence));
        words.iter().any(|it| is_among(it, PARTS))
            && !words.iter().all(|it| is_among(it, USUAL_RULES) || is_among(it, USUAL_KINDS))
            && !named_in(sentence, vocabulary.named).iter().any(|it| vocabulary.accounts_for(it))
    };
    unknown_rule(text, vocabulary).is_some() || text.split(['.', '!', ';']).any(is_further)
}

fn is_claim(words: &[&str]) -> bool {
    let count = |among| words.iter().filter(|word| is_among(word, among)).count();
    let gives_value = |pair: &[&str]| {
        is_among(pair[0], "is are be equals holds")
            && (pair[1].starts_with(char::is_numeric) || is_among(pair[1], "odd even prime"))
    };
    let claims = count(CLAIMS) + words.windows(2).filter(|pair| gives_value(pair)).count();
    let is_usual = || count(USUAL_RULES) == words.len() && !words.windows(2).any(gives_value);
    (count(COMMANDS) > 0 || claims > 1 || claims > 0 && count(PARTS) > 0) && !is_usual()
}

fn names_a_kind(sentence: &str) -> bool {
    let words = || sentence.split([' ', '-']).filter(|word| !word.is_empty());
    words().zip(words().skip(1)).any(|(kind, next)| {
        let kind = kind.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        words_and_numbers(next).next().is_some_and(|it| is_among(it, "sudoku sudokus"))
            && kind.ends_with(|c: char| c.is_ascii_alphabetic())
            && !is_among(kind, USUAL_KINDS)
    })
}

/// Whether the numbers in "Use 1 to 9" or "max 20" are the `least` and the `most` that are in force. Without
/// a `most`, as in a normal square of an order not yet known, any square number will do.
pub fn agrees_with(text: &str, [least, most]: [Option<i64>; 2]) -> bool {
    const LEADS: &str = "use using numbers digits between tiles max maximum most min minimum least";
    let mut words = words_and_numbers(text).skip_while(|word| !is_among(word, LEADS));
    let lead = words.next().unwrap_or_default();
    let stated = Vec::from_iter(words.filter_map(|word| word.parse::<u64>().ok()));
    let is_least = |it: u64| least.is_some_and(|least| least.unsigned_abs() == it);
    let is_most = |it: u64| most.map_or(it.isqrt().pow(2) == it, |most| most.unsigned_abs() == it);
    match (stated.iter().min(), stated.iter().max()) {
        (Some(&low), Some(&high)) if stated.len() > 1 => {
            is_least(low) && is_most(high) || is_least(high) && is_most(low)
        }
        (Some(&only), _) if is_among(lead, "min minimum least") => is_least(only),
        (Some(&only), _) => is_most(only),
        _ => true,
    }
}
