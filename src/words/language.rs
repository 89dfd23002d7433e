//! The languages that there are catalogues for.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    German,
    Spanish,
    Japanese,
    Chinese,
}

impl Language {
    pub const ALL: [Self; 5] =
        [Self::English, Self::German, Self::Spanish, Self::Japanese, Self::Chinese];

    /// That of ISO 639-1, which also names its folder.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
            Self::Spanish => "es",
            Self::Japanese => "ja",
            Self::Chinese => "zh",
        }
    }

    /// A region or a script is ignored, so `de-AT` is German.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}
