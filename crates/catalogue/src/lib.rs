//! Compiles the site's Fluent messages, so that the page carries no Fluent parser.
//!
//! A message becomes a template, in which `{0` stands for its first argument, and `{_0` for that
//! with a small first letter. One with a selector starts with a tab and that argument's digit, and
//! then has a tab before each key and each variant, the default last.
//!
//! ```
//! use gomoku_catalogue::{functions, translation};
//!
//! let english = "placed = { $side } { $point }.";
//! assert!(functions(english)?.contains("fn placed(self, side: &dyn Display, point: &dyn Display)"));
//! assert_eq!(translation(english, "ja", "placed = { $point }に{ $side }。")?, "ja\n{1に{0。\n");
//! # Ok::<(), anyhow::Error>(())
//! ```

mod message;

use anyhow::{Result, ensure};
use message::{Message, parse};

/// The keys of a selector that are not values but plural classes.
const PLURAL_CLASSES: [&str; 4] = ["one", "few", "many", "other"];

/// Rust source with a method of `Text` for each English message. Its arguments are the variables, in order
/// of first use. A missing message is then a compile error, and an unused one a warning.
pub fn functions(english: &str) -> Result<String> {
    let messages = parse(english)?;
    let mut code = format!(
        "const MESSAGES: usize = {};\nimpl Text {{\n",
        messages.len()
    );
    for (index, message) in messages.iter().enumerate() {
        let (name, variables) = (message.id.replace('-', "_"), message.variables());
        let template = format!("{index}, {:?}", message.template(&variables)?);
        let (parameters, arguments) = (variables.join(": &dyn Display, "), variables.join(", "));
        code += &match variables[..] {
            [] => format!("pub fn {name}(self) -> &'static str {{ self.template({template}) }}\n"),
            _ => format!(
                "pub fn {name}(self, {parameters}: &dyn Display) -> String {{ self.message({template}, &[{arguments}]) }}\n"
            ),
        };
    }
    Ok(code + "}")
}

/// The file that the page loads: the language's code, and a template a line in the English order.
/// The error lists every message that is missing, unused, or unlike its original.
pub fn translation(english: &str, code: &str, translated: &str) -> Result<String> {
    let (originals, messages) = (parse(english)?, parse(translated)?);
    let unused = messages
        .iter()
        .filter(|message| originals.iter().all(|it| it.id != message.id));
    let mut faults: Vec<_> = unused
        .map(|message| format!("{}: unused", message.id))
        .collect();
    let mut file = format!("{code}\n");
    for original in &originals {
        match messages
            .iter()
            .find(|it| it.id == original.id)
            .map(|it| checked(it, original))
        {
            Some(Ok(template)) => file += &(template + "\n"),
            Some(Err(fault)) => faults.push(format!("{}: {fault}", original.id)),
            None => faults.push(format!("{}: missing", original.id)),
        }
    }
    ensure!(faults.is_empty(), "in {code}.ftl:\n{}", faults.join("\n"));
    Ok(file)
}

fn checked(message: &Message, original: &Message) -> Result<String> {
    for variable in original.printed() {
        ensure!(
            message.printed().any(|it| it == variable),
            "${variable} is left out"
        );
    }
    for key in original.keys().filter(|key| !PLURAL_CLASSES.contains(key)) {
        ensure!(message.keys().any(|it| it == key), "[{key}] is left out");
    }
    for key in message.keys().filter(|key| !PLURAL_CLASSES.contains(key)) {
        let is_known = original.keys().any(|it| it == key) || key.parse::<u32>().is_ok();
        ensure!(is_known, "[{key}] is never chosen");
    }
    message.template(&original.variables())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn every_translation_has_every_message_and_no_other() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/locales");
        let english = fs::read_to_string(format!("{folder}/en.ftl")).unwrap();
        let paths = fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path());
        let faults = paths.filter_map(|path| {
            let source = fs::read_to_string(&path).unwrap();
            translation(&english, path.file_stem()?.to_str()?, &source).err()
        });
        let faults: Vec<_> = faults.map(|fault| fault.to_string()).collect();
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }

    #[test]
    fn each_kind_of_fault_is_named() {
        let english = "a = A { $n }\nb = { $side ->\n [black] B\n *[white] W\n}";
        let fault = |source: String| translation(english, "xx", &source).unwrap_err().to_string();
        assert!(fault(english.replace("a = ", "c = ")).ends_with("c: unused\na: missing"));
        assert!(fault(english.replace("{ $n }", "")).ends_with("a: $n is left out"));
        assert!(fault(english.replace("A ", "{ $m }")).ends_with("a: there is no $m"));
        assert!(fault(english.replace("[black]", "[one]")).ends_with("b: [black] is left out"));
        assert!(fault(format!("{english}\na = again")).contains("a is defined twice"));
        assert!(fault(english.replace("$n", "UPPER($n)")).contains("the only function is LOWER"));
    }

    #[test]
    fn a_translation_may_need_a_plural_where_english_has_none_however_it_was_saved() {
        let russian = "a = { $n ->\n *[many] { $n } ходов\n [few] { $n }\n   хода\n}\n";
        for source in [
            russian.to_owned(),
            format!("\u{feff}{}", russian.replace('\n', "\r\n")),
        ] {
            let file = translation("a = { $n } moves", "ru", &source).unwrap();
            assert_eq!(file, "ru\n\t0\tfew\t{0 хода\tmany\t{0 ходов\n");
        }
    }
}
