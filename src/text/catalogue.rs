//! One method for each message of `assets/locales/en.ftl`. `crates/catalogue` makes them, and
//! describes their templates.

use std::fmt::Display;

use super::coaching::Coaching;
use crate::store::profile::Language;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// The site's words in one language. The default is English, which is built in.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub struct Text {
    pub language: Language,
    templates: &'static [&'static str],
    /// Each once its code is there.
    pub coach: Option<Coaching>,
    pub online_words: Option<Coaching>,
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}

impl Text {
    /// The translation in `file`, if that is one of this release's. It is kept for good.
    pub fn of(file: &str) -> Option<Self> {
        let (tag, templates) = file.split_once('\n')?;
        let language = Language::of_tag(tag).filter(|_| templates.lines().count() == MESSAGES)?;
        let templates = Vec::from_iter(templates.to_owned().leak().lines()).leak();
        Some(Self {
            language,
            templates,
            coach: None,
            online_words: None,
        })
    }

    /// The file that comes with the first download leaves the messages of the later one empty.
    pub fn is_whole(self) -> bool {
        !self.templates.contains(&"")
    }

    /// Joins items as a sentence lists them.
    pub fn listed(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        let items = items.into_iter().map(|item| item.to_string());
        items
            .reduce(|so_far, next| self.list(&so_far, &next))
            .unwrap_or_default()
    }

    /// Joins details with a dot between, leaving out those that are empty.
    pub fn dotted(self, details: impl IntoIterator<Item = String>) -> String {
        let details = details.into_iter().filter(|detail| !detail.is_empty());
        details
            .reduce(|a, b| self.side_by_side(&a, &b))
            .unwrap_or_default()
    }

    #[inline(never)]
    fn template(self, index: usize, english: &'static str) -> &'static str {
        self.templates.get(index).unwrap_or(&english)
    }

    #[inline(never)]
    fn message(self, index: usize, english: &'static str, arguments: &[&dyn Display]) -> String {
        fill(
            self.variant(self.template(index, english), arguments),
            arguments,
        )
    }

    /// The variant that the selector names, or else that of its plural class, or else the last.
    fn variant<'t>(self, template: &'t str, arguments: &[&dyn Display]) -> &'t str {
        let Some(selection) = template.strip_prefix('\t') else {
            return template;
        };
        let selector = argument(selection, arguments).to_string();
        let class = selector
            .parse()
            .map_or("", |number| self.language.plural_class(number));
        let fields: Vec<_> = selection.split('\t').skip(1).collect();
        let named = |name: &str| fields.chunks(2).find(|pair| pair[0] == name)?.last();
        named(&selector)
            .or_else(|| named(class))
            .or(fields.last())
            .unwrap_or(&"")
    }
}

pub fn sentences(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<_> = items.into_iter().filter(|item| !item.is_empty()).collect();
    items.join(" ").replace("。 ", "。")
}

fn fill(template: &str, arguments: &[&dyn Display]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let lowered = piece.strip_prefix('_');
        let piece = lowered.unwrap_or(piece);
        let value = argument(piece, arguments).to_string();
        let mut letters = value.chars();
        if lowered.is_some() {
            text.extend(letters.next().into_iter().flat_map(char::to_lowercase));
        }
        text += letters.as_str();
        text += piece.get(1..).unwrap_or_default();
    }
    text
}

/// The argument whose digit `text` starts with.
fn argument<'a>(text: &str, arguments: &[&'a dyn Display]) -> &'a dyn Display {
    let slot = text
        .bytes()
        .next()
        .map(|digit| usize::from(digit.wrapping_sub(b'0')));
    slot.and_then(|slot| arguments.get(slot).copied())
        .unwrap_or(&"")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_stay_text() {
        assert_eq!(fill("{1 and {0.", &[&"{1", &"{0"]), "{0 and {1.");
    }

    #[test]
    fn an_argument_can_have_a_small_first_letter() {
        assert_eq!(
            fill("{0: {_0{_1.", &[&"Белые H8", &""]),
            "Белые H8: белые H8."
        );
    }

    #[test]
    fn selects_by_name_then_plural_class_then_default() {
        let template = "\t0\t5\tfive\tone\ta stone\tother\tstones";
        let chosen = [5, 1, 21].map(|count| Text::default().variant(template, &[&count]));
        assert_eq!(chosen, ["five", "a stone", "stones"]);
        assert_eq!(
            Text::default().variant("\t0\tblack\tB\twhite\tW", &[&"?"]),
            "W"
        );
    }

    #[test]
    fn russian_has_three_plurals() {
        let classes = [1, 21, 2, 34, 0, 5, 11, 12, 111].map(|n| Language::Russian.plural_class(n));
        assert_eq!(
            classes.join(" "),
            "one one few few many many many many many"
        );
    }

    #[test]
    fn a_file_of_another_release_or_kind_is_no_translation() {
        assert_eq!(["ja\nonly one", "<html>", ""].map(Text::of), [None; 3]);
    }
}
