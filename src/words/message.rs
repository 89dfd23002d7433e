//! A sentence or a name, before it has a language.

use std::borrow::Cow;

#[derive(Clone, Debug)]
pub struct Message {
    pub(super) id: Cow<'static, str>,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug)]
pub enum Argument {
    /// A catalogue may choose its plural by it.
    Count(usize),
    /// The same in every language: a cell's name, a number, an equation, or a word to choose a variant by.
    Text(String),
    Message(Message),
    /// "a, b and c".
    And(Vec<Argument>),
    /// "a, b or c".
    Or(Vec<Argument>),
    /// With this sign between them, such as an arrow.
    Joined(&'static str, Vec<Argument>),
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, argument: impl Into<Argument>) -> Self {
        self.arguments.push((name, argument.into()));
        self
    }
}

impl Argument {
    pub fn and<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::And(items.into_iter().map(Into::into).collect())
    }

    pub fn or<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::Or(items.into_iter().map(Into::into).collect())
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
