//! Reads the English text of a step, and checks each sentence against the board. Every number has a role in
//! its sentence, and a sentence of no known shape fails.

use std::collections::{BTreeMap, BTreeSet};

use num_rational::BigRational;
use serde_json::{Value, json};

use super::equation::{parse, work_out};
use super::equation_sight::{Entries, Notes, Part, Sight, plain};

pub struct Reader<'a> {
    pub sight: &'a Sight<'a>,
    /// Those that the step cites.
    pub lines: &'a [usize],
    /// The blank that each letter, shape or `?` stands for.
    pub names: &'a BTreeMap<String, usize>,
    pub entries: Entries,
    pub notes: Notes,
    pub thought: Thought,
}

/// What the sentences so far have set up.
#[derive(Default)]
pub struct Thought {
    lines: Vec<usize>,
    premises: Notes,
    results: Vec<String>,
    /// The values that have been announced, and have not failed yet.
    tried: Vec<(usize, String)>,
    /// What was known before a supposition, and its blank.
    supposed: Option<(Entries, Notes, usize)>,
    is_dead: bool,
}

/// The parts of `text` that stand for each `{}` of `shape`.
fn parts<'t, const N: usize>(text: &'t str, shape: &str) -> Option<[&'t str; N]> {
    let fixed = Vec::from_iter(shape.split("{}"));
    let mut rest = text.strip_prefix(fixed[0])?.strip_suffix(fixed[N])?;
    let mut found = [""; N];
    for index in 0..N - 1 {
        (found[index], rest) = rest.split_once(fixed[index + 1])?;
    }
    found[N - 1] = rest;
    Some(found)
}

fn items(list: &str) -> Vec<&str> {
    list.split(", ").flat_map(|it| it.split(" or ")).flat_map(|it| it.split(" and ")).collect()
}

/// Without brackets, and without the remark that tells it from others.
fn words(equation: &str) -> Vec<String> {
    let remark = [" (across", " (down", " (the "].iter().find_map(|it| equation.find(it));
    equation[..remark.unwrap_or(equation.len())]
        .split(' ')
        .map(|it| plain(it.trim_matches(['(', ')'])))
        .collect()
}

impl Reader<'_> {
    pub fn read(&mut self, text: &str) {
        for sentence in text.strip_suffix('.').unwrap().replace("no. ", "no.").split(". ") {
            let is_true = self
                .of_a_blank(sentence)
                .or_else(|| self.of_ways(sentence))
                .or_else(|| self.of_a_failure(sentence));
            assert_eq!(
                is_true,
                Some(true),
                "{sentence:?} in {text:?} {:?} {}",
                self.entries,
                self.sight.request
            );
        }
        assert!(self.thought.tried.is_empty() && self.thought.supposed.is_none(), "{text}");
    }

    fn blank(&self, name: &str) -> usize {
        self.names[&if name == "the blank" { "?".to_owned() } else { name.to_uppercase() }]
    }

    /// The entries, with the values that `written` has in open blanks, if it is these words of a line.
    fn matched(&self, own: &[Vec<Part>], written: &[String]) -> Option<Entries> {
        let mut entries = self.entries.clone();
        (own.len() == written.len()).then_some(())?;
        for (word, mut rest) in own.iter().zip(written.iter().map(String::as_str)) {
            for part in word {
                let length = match part {
                    _ if word.len() == 1 => rest.len(),
                    Part::Given(digits) => digits.len(),
                    Part::Blank(_) => 1,
                };
                let text;
                (text, rest) = rest.split_at_checked(length)?;
                match (part, self.names.get(&text.to_uppercase())) {
                    (Part::Given(given), _) => given == text,
                    (Part::Blank(blank), Some(named)) => {
                        blank == named && !entries.contains_key(blank)
                    }
                    (Part::Blank(blank), None) => {
                        entries.entry(*blank).or_insert(text.into()) == text
                    }
                }
                .then_some(())?;
            }
            rest.is_empty().then_some(())?;
        }
        Some(entries)
    }

    /// The cited line that is quoted, with nothing more filled in than is known.
    fn quoted(&mut self, equation: &str) -> usize {
        let is_it = |&line: &usize| {
            self.matched(&self.sight.words(line), &words(equation)).as_ref() == Some(&self.entries)
        };
        let line = self.lines.iter().copied().find(is_it);
        self.thought.lines =
            vec![line.unwrap_or_else(|| panic!("{equation} is not cited: {}", self.sight.request))];
        self.thought.lines[0]
    }

    /// A way is the whole line, or the side that has its open blanks.
    fn way(&self, line: usize, way: &str) -> Option<Entries> {
        let all = self.sight.words(line);
        let sides = all.split(|word| word[..] == [Part::Given("=".into())]).chain([&all[..]]);
        sides
            .filter_map(|side| self.matched(side, &words(way)))
            .find(|it| self.sight.open_in(line, it).is_empty())
    }

    fn ways(&self, line: usize, notes: &Notes) -> BTreeSet<Entries> {
        self.sight.ways(&[line], &self.entries, notes, usize::MAX).into_iter().collect()
    }

    /// "A is 3 or 4 and B is not 5", as the candidates that this leaves each blank.
    fn clauses(&self, text: &str) -> Notes {
        let (mut notes, mut rest) = (Notes::new(), text.replace("the blank", "?"));
        while let Some((before, values)) = rest.rsplit_once(" is ") {
            let (earlier, name) = before.rsplit_once(' ').unwrap_or(("", before));
            let (blank, is_negative) = (self.blank(name), values.starts_with("not "));
            let values = values.trim_start_matches("not ");
            let span = parts(values, "a number from {} to {}").or(parts(
                values,
                "one of {} numbers from {} to {}",
            )
            .map(|[_, a, b]| [a, b]));
            let is_named = |value: &String| match span.map(|it| it.map(|end| parse(&plain(end)))) {
                Some([first, last]) => (first..=last).contains(&parse(value)),
                None => items(values).iter().any(|it| plain(it) == *value),
            };
            let mut left = self.sight.candidates(blank, &self.entries, &Notes::new());
            assert!(
                span.is_some() || items(values).iter().all(|it| left.contains(&plain(it))),
                "{text}"
            );
            // Only some of the values between two bounds are meant, which tells nothing if they are denied.
            left.retain(|it| {
                is_named(it) != is_negative || is_negative && values.starts_with("one of")
            });
            notes.insert(blank, left);
            rest = earlier.trim_end_matches(" and").trim_end_matches(',').to_owned();
        }
        notes
    }

    fn are_known(&self, clauses: &Notes) -> bool {
        clauses.iter().all(|(&blank, left)| {
            self.sight.candidates(blank, &self.entries, &self.notes).is_subset(left)
        })
    }

    /// Whether the current lines leave the blank no value but those in `left`.
    fn narrows(&mut self, blank: usize, left: &BTreeSet<String>) -> bool {
        let Self { sight, entries, notes, thought, .. } = self;
        let (kept, lost): (_, BTreeSet<_>) =
            sight.candidates(blank, entries, notes).into_iter().partition(|it| left.contains(it));
        let is_proved =
            lost.iter().all(|it| !sight.allows(&thought.lines, entries, notes, blank, it));
        notes.insert(blank, kept);
        is_proved
    }

    fn fills(&mut self, name: &str, value: &str) -> bool {
        let blank = self.blank(name);
        let is_proved = self.narrows(blank, &[plain(value)].into());
        self.entries.insert(blank, plain(value));
        is_proved
    }

    fn makes(&self, side: &str, result: &str) -> bool {
        let (own, rules) = (words(side), json!({"evaluation": self.sight.request["evaluation"]}));
        let numbers = own.iter().step_by(2).map(|it| parse(it).unwrap()).collect();
        let signs = own.iter().skip(1).step_by(2).map(String::as_str).collect();
        work_out(numbers, signs, &rules) == parse(&plain(result))
    }

    /// Whether it is true, and works on numbers of the line or on earlier results.
    fn calculates(&mut self, calculation: &str) -> bool {
        let [left, sign, right, _, result] = &words(calculation)[..] else { return false };
        let text = |part: &Part| match part {
            Part::Given(text) => text.clone(),
            Part::Blank(blank) => self.entries.get(blank).cloned().unwrap_or("?".into()),
        };
        let line = self.sight.words(self.thought.lines[0]);
        let is_at_hand = |number: &String| {
            self.thought.results.contains(number)
                || line.iter().any(|it| String::from_iter(it.iter().map(text)) == *number)
        };
        let operands = [left, right].map(|it| parse(it).unwrap()).to_vec();
        let is_true = is_at_hand(left)
            && is_at_hand(right)
            && work_out(operands, vec![sign], &Value::Null) == parse(result);
        self.thought.results.push(result.clone());
        is_true
    }

    /// "the blank is 12 − 7 = 5", or "?6 is 7 × 8 = 56", or "B is 8".
    fn comes_to(&mut self, name: &str, answer: &str) -> bool {
        let Some((_, result)) = answer.split_once(" = ") else { return self.fills(name, answer) };
        if name == "the blank" || name.chars().count() == 1 {
            return self.calculates(answer) && self.fills(name, result);
        }
        let fits = name.len() == result.len()
            && name.chars().zip(result.chars()).all(|(a, b)| a == b || !a.is_ascii_digit());
        self.calculates(answer) && fits
    }

    fn of_a_blank(&mut self, sentence: &str) -> Option<bool> {
        let sight = self.sight;
        let search = parts(sentence, "Trying every value to the end shows that in {}, {} is {}");
        Some(if let Some([clauses]) = parts(sentence, "So {}") {
            self.concludes(clauses)
        } else if let Some([equation, name, value]) = search {
            self.quoted(equation);
            self.thought.lines = self.lines.to_vec();
            self.fills(name, value)
        } else if let Some([equation, terms, sum]) =
            parts(sentence, "In {}, the sum is at most {} = {}")
        {
            self.quoted(equation);
            let nines =
                equation.split(" = ").next()?.replace(|c: char| c.is_alphabetic() || c == '?', "9");
            self.thought.results = vec![equation.rsplit(" = ").next()?.to_owned(), sum.to_owned()];
            nines == terms && self.makes(terms, sum)
        } else if let Some([_, name]) =
            parts(sentence, "With {}, only one value of {} stays within that")
        {
            // With a value for that blank, the sum is at its least where its other blanks are 0.
            let [written, most] = &self.thought.results[..] else { return None };
            let least = |value: &str| {
                written
                    .replacen(if name == "the blank" { "?" } else { name }, value, 1)
                    .replace(|c: char| !c.is_ascii_digit(), "0")
            };
            let mut values = sight.candidates(self.blank(name), &self.entries, &self.notes);
            values.retain(|value| parse(&least(value)) <= parse(most));
            values.len() == 1
        } else if let Some([equation, calculations]) = parts(sentence, "In {}, first {}") {
            self.quoted(equation);
            items(calculations).iter().all(|it| self.calculates(it))
        } else if let Some([equation, values]) = parts(sentence, "In {}, try {}") {
            self.quoted(equation);
            let mut name = "";
            for item in items(values).into_iter().rev() {
                let value;
                (value, name) = item.split_once(" for ").unwrap_or((item, name));
                self.thought.tried.push((self.blank(name), plain(value)));
            }
            true
        } else if let Some([equation, rest]) = parts(sentence, "In {}, suppose {}") {
            self.quoted(equation);
            return self.of_a_blank(&format!("Suppose {rest}"));
        } else if let Some([name, value]) = parts(sentence, "Suppose {} is {}") {
            self.thought.supposed =
                Some((self.entries.clone(), self.notes.clone(), self.blank(name)));
            self.entries.insert(self.blank(name), plain(value)).is_none()
        } else if let Some([equation, name, value, _, filled]) =
            parts(sentence, "In {}, {} is {}, since {}: {}")
        {
            let line = self.quoted(equation);
            let is_only = sight.candidates(self.blank(name), &self.entries, &Notes::new())
                == [plain(value)].into();
            is_only && sight.holds(line, &self.way(line, filled)?)
        } else if let Some([equation, name, answer]) =
            parts(sentence, "In {}, {} is {}").or(parts(sentence, "Then in {}, {} is {}"))
        {
            self.quoted(equation);
            self.comes_to(name, answer)
        } else if let Some([name, answer]) = parts(sentence, "Then {} is {}") {
            self.comes_to(name, answer)
        } else if let Some([equation, filled, others]) =
            parts(sentence, "For {}, only {} works, since {}")
        {
            let line = self.quoted(equation);
            let is_true = |other: &&str| {
                let (side, result) = other
                    .split_once(" = ")
                    .or_else(|| Some((other.strip_suffix(" divides by zero")?, "")))?;
                Some(!sight.holds(line, &self.way(line, side)?) && self.makes(side, result))
            };
            sight.holds(line, &self.way(line, filled)?)
                && items(others).iter().all(|it| is_true(it) == Some(true))
        } else if let Some([value, name, equation]) =
            parts(sentence, "The only place left for {} is {} in {}")
        {
            self.is_last_place("1", value, name, equation)
        } else if let Some([copies, value, _, name, equation]) =
            parts(sentence, "The {} tiles of {} have only {} places left, and one is {} in {}")
        {
            self.is_last_place(copies, value, name, equation)
        } else if let Some([value]) =
            parts(sentence, "But {} must be used, and too few blanks can take it")
        {
            self.thought.is_dead = true;
            sight.places(&plain(value), &self.entries, &self.notes).len()
                < sight.copies_left(&plain(value), &self.entries)
        } else if ["Every number that is left must be used", "No short argument is known here"]
            .contains(&sentence)
        {
            true
        } else {
            return self.of_a_sum(sentence);
        })
    }

    fn concludes(&mut self, text: &str) -> bool {
        if std::mem::take(&mut self.thought.is_dead) {
            let (entries, notes, blank) = self.thought.supposed.take().unwrap();
            let assumed = std::mem::replace(&mut self.entries, entries).remove(&blank).unwrap();
            let mut left = self.sight.candidates(blank, &self.entries, &notes);
            left.remove(&assumed);
            self.notes = notes;
            self.notes.insert(blank, left);
            return self.are_known(&self.clauses(text));
        }
        let clauses = self.clauses(text);
        let is_proved = clauses.iter().all(|(&blank, left)| self.narrows(blank, left));
        if let Some([name, value]) =
            parts(text, "{} is {}").filter(|[_, value]| !value.contains(' '))
        {
            self.entries.insert(self.blank(name), plain(value));
        }
        is_proved
    }

    fn is_last_place(&mut self, copies: &str, value: &str, name: &str, equation: &str) -> bool {
        let (line, blank, value) = (self.quoted(equation), self.blank(name), plain(value));
        let places = self.sight.places(&value, &self.entries, &self.notes);
        let counts = [places.len(), self.sight.copies_left(&value, &self.entries)];
        self.notes.insert(blank, [value].into());
        counts.iter().all(|it| it.to_string() == copies)
            && places.contains(&blank)
            && self.sight.open_in(line, &self.entries).contains(&blank)
    }

    /// The sum is checked at several points, at which its lines need not be true.
    fn of_a_sum(&mut self, sentence: &str) -> Option<bool> {
        if let Some([rest]) = parts(sentence, "All that is left is {}") {
            let (left, total) = rest.split_once(" = ")?;
            let (factor, name) = left.split_once(" × ").unwrap_or(("1", left));
            let [factor, total] = [factor, total].map(|it| parse(&plain(it)).unwrap());
            let times = std::mem::take(&mut self.thought.results);
            let is_sum_at =
                |point: usize| {
                    let value = |blank: usize| {
                        BigRational::from_integer((point * blank * blank + point + blank).into())
                    };
                    let sum =
                        self.thought.lines.iter().zip(&times).map(|(&line, times)| {
                            self.difference(line, value) * parse(times).unwrap()
                        });
                    let (sum, rest) =
                        (sum.sum::<BigRational>(), &factor * value(self.blank(name)) - &total);
                    if times.len() == 1 { sum == rest || -sum == rest } else { sum == rest }
                };
            return Some((1..4).all(is_sum_at));
        }
        let [added, taken] = parts(sentence, "Start with {}, and take away {}")
            .or(parts(sentence, "Starting from nothing, take away {}").map(|[it]| ["", it]))
            .or(parts(sentence, "Add {}")
                .or(parts(sentence, "In {}, gather the blanks on one side"))
                .map(|[it]| [it, ""]))?;
        let (mut lines, mut all_times) = (Vec::new(), Vec::new());
        for (list, sign) in [(added, ""), (taken, "-")].into_iter().filter(|it| !it.0.is_empty()) {
            for item in items(list) {
                let [times, equation] = parts(item, "{} times ({})").unwrap_or(["1", item]);
                lines.push(self.quoted(equation));
                all_times.push(format!("{sign}{times}"));
            }
        }
        (self.thought.lines, self.thought.results) = (lines, all_times);
        Some(true)
    }

    /// The left side less the right.
    fn difference(&self, line: usize, value: impl Fn(usize) -> BigRational) -> BigRational {
        let text = |part: &Part| match part {
            Part::Given(text) => text.clone(),
            Part::Blank(blank) => {
                self.entries.get(blank).cloned().unwrap_or_else(|| value(*blank).to_string())
            }
        };
        let number = |word: &Vec<Part>| {
            let shift = |part: &Part| {
                if let Part::Given(digits) = part {
                    10_i64.pow(digits.len().min(18) as u32)
                } else {
                    10
                }
            };
            word.iter().fold(BigRational::default(), |sum, it| {
                sum * BigRational::from_integer(shift(it).into()) + parse(&text(it)).unwrap()
            })
        };
        let (all, rules) =
            (self.sight.words(line), json!({"evaluation": self.sight.request["evaluation"]}));
        let sides = all.split(|word| text(&word[0]) == "=").map(|side| {
            let signs = Vec::from_iter(side.iter().skip(1).step_by(2).map(|word| text(&word[0])));
            work_out(
                side.iter().step_by(2).map(number).collect(),
                signs.iter().map(String::as_str).collect(),
                &rules,
            )
            .unwrap()
        });
        sides.reduce(|left, right| left - right).unwrap()
    }

    fn is_supply(&self, supply: &str) -> bool {
        let rules = self.sight.request;
        match parts(supply, "{} numbers from {} to {}") {
            Some([kind, min, max]) => {
                let bounds = [&rules["min"], &rules["max"]].map(Value::to_string);
                [plain(min), plain(max)] == bounds
                    && (kind == "unused") == (rules["distinct"] == true)
            }
            None => {
                !supply.contains(char::is_numeric)
                    && (supply != "the tiles left" || rules["tiles"].is_array())
            }
        }
    }

    fn of_ways(&mut self, sentence: &str) -> Option<bool> {
        let sentence =
            &sentence.replace(" then only", " only").replace("the one way", "the 1 ways");
        Some(if let Some([clauses]) = parts(sentence, "We know that {}") {
            self.thought.premises = self.clauses(clauses);
            self.are_known(&self.thought.premises)
        } else if let Some([clauses]) = parts(sentence, "But {}") {
            self.are_known(&self.clauses(clauses))
        } else if let Some([supply, equation, ways]) = parts(sentence, "With {}, {} can only be {}")
        {
            let (line, premises) =
                (self.quoted(equation), std::mem::take(&mut self.thought.premises));
            let [ways, swapped] = parts(ways, "{}, where {} can swap").unwrap_or([ways, ""]);
            let swapped = Vec::from_iter(
                items(swapped).iter().filter(|it| !it.is_empty()).map(|it| self.blank(it)),
            );
            let mut listed =
                items(ways).iter().map(|it| self.way(line, it)).collect::<Option<BTreeSet<_>>>()?;
            for pair in swapped.windows(2).cycle().take(swapped.len().pow(2)) {
                for mut way in listed.clone() {
                    way.extend([
                        (pair[0], way[&pair[1]].clone()),
                        (pair[1], way[&pair[0]].clone()),
                    ]);
                    listed.insert(way);
                }
            }
            self.is_supply(supply) && listed == self.ways(line, &premises)
        } else if let Some([supply, count, equation]) =
            parts(sentence, "With {}, list the {} ways to fill {}")
        {
            let narrowed = equation.strip_suffix(" that the earlier steps allow");
            let line = self.quoted(narrowed.unwrap_or(equation));
            let (least, most) =
                (self.ways(line, &self.notes).len(), self.ways(line, &Notes::new()).len());
            self.is_supply(supply)
                && (if narrowed.is_some() { least } else { most }..=most)
                    .contains(&count.parse().ok()?)
        } else if let Some([all, any]) =
            parts(sentence, "That always uses up the {}, so no other blank is {}")
        {
            let (line, values) =
                (self.thought.lines[0], Vec::from_iter(items(all).into_iter().map(plain)));
            let uses_up =
                |way: &Entries| values.iter().all(|it| self.sight.copies_left(it, way) == 0);
            let is_used_up = self.ways(line, &self.notes).iter().all(uses_up);
            let own = self.sight.open_in(line, &self.entries);
            for blank in (0..self.sight.blanks.len()).filter(|it| !own.contains(it)) {
                let mut left = self.sight.candidates(blank, &self.entries, &self.notes);
                left.retain(|it| !values.contains(it));
                self.notes.insert(blank, left);
            }
            is_used_up && items(all) == items(any)
        } else if sentence == "That leaves no way" {
            self.thought.is_dead = true;
            self.ways(self.thought.lines[0], &self.notes).is_empty()
        } else {
            return None;
        })
    }

    /// Why the next value that was announced fails, or else why a supposition does.
    fn of_a_failure(&mut self, sentence: &str) -> Option<bool> {
        let (before, tried) = (self.entries.clone(), self.thought.tried.pop());
        self.thought.is_dead = tried.is_none();
        self.entries.extend(tried);
        let is_true = self.fails(&sentence.replace(" then fits", " fits"));
        self.entries = before;
        is_true
    }

    fn fails(&mut self, sentence: &str) -> Option<bool> {
        let (sight, premises) = (self.sight, std::mem::take(&mut self.thought.premises));
        let free =
            json!({"evaluation": sight.request["evaluation"], "digits": sight.request["digits"]});
        let with = |reader: &Self, line: usize, value: String| {
            let mut entries = reader.entries.clone();
            entries
                .extend(sight.open_in(line, &reader.entries).first().map(|&blank| (blank, value)));
            entries
        };
        Some(if let Some([supply, equation]) = parts(sentence, "With {}, nothing fits {}") {
            let line = self.quoted(equation);
            self.is_supply(supply) && self.ways(line, &premises).is_empty()
        } else if let Some([equation]) = parts(sentence, "{} does not work") {
            !sight.holds(self.quoted(equation), &self.entries)
        } else if let Some([equation]) = parts(sentence, "No whole number fits {}") {
            let line = self.quoted(equation);
            (-100..=100)
                .all(|it| !sight.holds_under(&free, line, &with(self, line, it.to_string())))
        } else if let Some([equation, end, side, result]) =
            parts(sentence, "{} fails, as it makes at {} {} = {}")
        {
            let line = self.quoted(equation);
            let (extreme, open) = (self.way(line, side)?, sight.open_in(line, &self.entries));
            let gap = |entries: &Entries| self.difference(line, |it| parse(&entries[&it]).unwrap());
            let is_no_nearer = |&blank: &usize| {
                sight.candidates(blank, &self.entries, &Notes::new()).into_iter().all(|value| {
                    let other =
                        Entries::from_iter(extreme.clone().into_iter().chain([(blank, value)]));
                    gap(&other) / gap(&extreme) >= BigRational::from_integer(1.into())
                })
            };
            let is_on_left = words(equation)
                .iter()
                .skip_while(|it| *it != "=")
                .all(|it| !self.names.keys().any(|name| it.to_uppercase().contains(name)));
            let is_short = (gap(&extreme) < BigRational::default()) == is_on_left;
            self.makes(side, result) && is_short == (end == "most") && open.iter().all(is_no_nearer)
        } else if let Some([equation, ways, clauses]) = parts(sentence, "{} can only be {}, but {}")
        {
            let (line, clauses) = (self.quoted(equation), self.clauses(clauses));
            let listed =
                items(ways).iter().map(|it| self.way(line, it)).collect::<Option<BTreeSet<_>>>()?;
            listed == self.ways(line, &Notes::new())
                && self.are_known(&clauses)
                && self.ways(line, &clauses).is_empty()
        } else {
            let [equation, value, why] = parts(sentence, "{} needs {}, {}")?;
            let (line, value) =
                (self.quoted(equation), plain(value.trim_start_matches("a second ")));
            let (filled, number) = (with(self, line, value.clone()), parse(&value));
            let is_against = if let Some([min]) = parts(why, "which is less than {}") {
                number < parse(&plain(min))
            } else if let Some([max]) = parts(why, "which is more than {}") {
                number > parse(&plain(max))
            } else if why.ends_with("on the way") {
                !sight.holds(line, &filled)
            } else {
                !why.contains(char::is_numeric) && sight.copies_left(&value, &self.entries) == 0
            };
            is_against
                && sight.holds_under(&free, line, &filled)
                && self.ways(line, &Notes::new()).is_empty()
        })
    }
}
