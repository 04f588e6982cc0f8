//! Every word a player sees or hears: one function for each message of `assets/locales/en.ftl`, in
//! the language in force. `crates/catalogue` makes the functions, and describes their templates.

mod language;

use std::{
    cell::{Cell, OnceCell},
    fmt::Display,
};

pub use language::{Language, recased};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
    /// The lines of each translation's file, kept for good once it is loaded.
    static FILES: [OnceCell<&'static [&'static str]>; Language::ALL.len()] = Default::default();
}

pub fn language() -> Language {
    LANGUAGE.get()
}

/// Speaks a translation from now on, or English if `file` is none of this release's.
pub fn install(file: &str) -> Language {
    let is_whole = file.lines().count() == MESSAGES + 1;
    let language = file
        .lines()
        .next()
        .and_then(Language::of_tag)
        .filter(|_| is_whole);
    if let Some(language) = language {
        let keep = || &*Vec::from_iter(file.to_owned().leak().lines()).leak();
        FILES.with(|files| _ = files[language as usize].get_or_init(keep));
    }
    LANGUAGE.set(language.unwrap_or_default());
    LANGUAGE.get()
}

/// The translation in force, for a worker to [`install`].
pub fn file() -> String {
    lines().join("\n")
}

/// Runs `work` with the English messages.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    let language = LANGUAGE.replace(Language::English);
    let result = work();
    LANGUAGE.set(language);
    result
}

fn lines() -> &'static [&'static str] {
    FILES.with(|files| {
        files[language() as usize]
            .get()
            .copied()
            .unwrap_or_default()
    })
}

#[inline(never)]
fn template(index: usize, english: &'static str) -> &'static str {
    lines().get(index + 1).unwrap_or(&english)
}

#[inline(never)]
fn message(index: usize, english: &'static str, arguments: &[&dyn Display]) -> String {
    fill(variant(template(index, english), arguments), arguments)
}

/// The variant that the selector names, or else that of its plural class, or else the last.
fn variant<'t>(template: &'t str, arguments: &[&dyn Display]) -> &'t str {
    let Some(selection) = template.strip_prefix('\t') else {
        return template;
    };
    let selector = argument(selection, arguments).to_string();
    let class = selector
        .parse()
        .map_or("", |number| language().plural_class(number));
    let fields: Vec<_> = selection.split('\t').skip(1).collect();
    let named = |name: &str| fields.chunks(2).find(|pair| pair[0] == name)?.last();
    named(&selector)
        .or_else(|| named(class))
        .or(fields.last())
        .unwrap_or(&"")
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
            text.extend(letters.next().map(|first| recased(first, false)));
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
        let chosen = [5, 1, 21].map(|count| variant(template, &[&count]));
        assert_eq!(chosen, ["five", "a stone", "stones"]);
        assert_eq!(variant("\t0\tblack\tB\twhite\tW", &[&"?"]), "W");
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
    fn a_file_of_another_release_or_kind_leaves_english() {
        assert_eq!(
            ["ja\nonly one", "<html>", ""].map(install),
            [Language::English; 3]
        );
        assert_eq!(undo(), "Undo");
    }
}
