//! Saying a message in a language.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::language::Language;
use super::message::{Argument, Message};

macro_rules! folder {
    ($code:literal) => {
        folder!($code: "shared", "sudoku", "constraints", "equation", "magic", "print")
    };
    ($code:literal: $($file:literal),*) => {
        &[$(include_str!(concat!($code, "/", $file, ".ftl"))),*]
    };
}

/// The text of each of a language's files.
pub fn sources(language: Language) -> &'static [&'static str] {
    match language {
        Language::English => folder!("en"),
        Language::German => folder!("de"),
        Language::Spanish => folder!("es"),
        Language::Japanese => folder!("ja"),
        Language::Chinese => folder!("zh"),
    }
}

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
        [const { OnceLock::new() }; Language::ALL.len()];
    BUNDLES[language as usize].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(vec![
            language.code().parse().expect("it is a language's code"),
        ]);
        bundle.set_use_isolating(false);
        bundle.add_function("CAPITAL", capital).expect("it is added once");
        for source in sources(language) {
            let resource =
                FluentResource::try_new((*source).to_owned()).expect("the catalogues are tested");
            bundle.add_resource(resource).expect("the catalogues are tested");
        }
        bundle
    })
}

/// For a catalogue that starts a sentence with a name, such as "row 3".
fn capital<'a>(positional: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = positional else { return FluentValue::Error };
    let mut characters = text.chars();
    String::from_iter(characters.next().into_iter().flat_map(char::to_uppercase).chain(characters))
        .into()
}

impl Language {
    /// A message or an argument that the catalogue lacks is a bug. Tests fail on it, and users get its name.
    pub fn say(self, message: &Message) -> String {
        let (bundle, mut faults) = (bundle(self), Vec::new());
        let arguments =
            FluentArgs::from_iter(message.arguments.iter().map(
                |(name, argument)| match argument {
                    Argument::Count(count) => (*name, FluentValue::from(count)),
                    other => (*name, self.written(other).into()),
                },
            ));
        let pattern = bundle.get_message(&message.id).and_then(|found| found.value());
        let text = pattern.map(|pattern| {
            bundle.format_pattern(pattern, Some(&arguments), &mut faults).into_owned()
        });
        debug_assert!(text.is_some() && faults.is_empty(), "{self:?} {message:?}: {faults:?}");
        text.unwrap_or_else(|| message.id.to_string())
    }

    /// Several sentences as one text.
    pub fn paragraph(self, sentences: &[Message]) -> String {
        Vec::from_iter(sentences.iter().map(|it| self.say(it)))
            .join(&self.say(&Message::new("sentence-separator")))
    }

    fn written(self, argument: &Argument) -> String {
        let each = |items: &[Argument]| Vec::from_iter(items.iter().map(|item| self.written(item)));
        let list = |id: &'static str, items| match &each(items)[..] {
            [others @ .., last] if !others.is_empty() => {
                let others = others.join(&self.say(&Message::new("list-separator")));
                self.say(&Message::new(id).with("others", others).with("last", &**last))
            }
            few => few.concat(),
        };
        match argument {
            Argument::Count(count) => count.to_string(),
            Argument::Text(text) => text.clone(),
            Argument::Message(message) => self.say(message),
            Argument::And(items) => list("list-and", items),
            Argument::Or(items) => list("list-or", items),
            Argument::Joined(sign, items) => each(items).join(sign),
        }
    }
}
