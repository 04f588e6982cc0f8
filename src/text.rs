//! Every word a player sees or hears: one function for each message of `assets/locales/en.ftl`.

use std::fmt::{Display, Write};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// Puts the arguments into a template, where `{0` stands for the first.
fn fill(template: &str, arguments: &[&dyn Display]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (slot, rest) = piece.split_at(1);
        let argument = arguments[usize::from(slot.as_bytes()[0] - b'0')];
        let _ = write!(text, "{argument}{rest}");
    }
    text
}

/// Fills the variant that the first argument names, or else the last.
fn select(variants: &[(&str, &str)], arguments: &[&dyn Display]) -> String {
    let selector = arguments[0].to_string();
    let plural_class = if selector == "1" { "one" } else { "other" };
    let variant = |name: &str| variants.iter().find(|(key, _)| *key == name);
    let chosen = variant(&selector).or_else(|| variant(plural_class));
    let template = chosen.or(variants.last()).map_or("", |(_, text)| text);
    fill(template, arguments)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_stay_text() {
        assert_eq!(fill("{1 and {0.", &[&"{1", &"{0"]), "{0 and {1.");
    }

    #[test]
    fn selects_by_name_then_plural_class_then_default() {
        let variants = [("5", "five"), ("one", "a stone"), ("other", "{0 stones")];
        let chosen = [5, 1, 2].map(|count| select(&variants, &[&count]));
        assert_eq!(chosen, ["five", "a stone", "2 stones"]);
        assert_eq!(select(&[("black", "B"), ("white", "W")], &[&"?"]), "W");
    }
}
