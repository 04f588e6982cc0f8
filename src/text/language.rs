//! The languages that the site speaks.

use crate::store::profile::Language;

impl Language {
    /// Each with its tag, which also names its catalogue, and its name for itself.
    pub const ALL: [(Self, &str, &str); 5] = [
        (Self::English, "en", "English"),
        (Self::Chinese, "zh-Hans", "简体中文"),
        (Self::Japanese, "ja", "日本語"),
        (Self::Korean, "ko", "한국어"),
        (Self::Russian, "ru", "Русский"),
    ];

    pub const fn tag(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// The language of a tag such as `ja-JP`, whatever its region or script.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let primary = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);
        let found = Self::ALL
            .into_iter()
            .find(|(_, known, _)| primary(known) == primary(tag));
        found.map(|(language, ..)| language)
    }

    /// Unicode's plural class of a whole number.
    pub(super) const fn plural_class(self, number: u32) -> &'static str {
        match (self, number % 10, number % 100) {
            (Self::English, ..) if number == 1 => "one",
            (Self::Russian, _, 11..=14) => "many",
            (Self::Russian, 1, _) => "one",
            (Self::Russian, 2..=4, _) => "few",
            (Self::Russian, ..) => "many",
            _ => "other",
        }
    }
}
