//! Turns the Fluent catalogue into one typed function a message.
//!
//! A missing message or argument is then a compile error and an unused message a warning, and the
//! page carries no Fluent parser.

use std::{env, fs, path::Path};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};

const CATALOGUE: &str = "assets/locales/en.ftl";

fn main() {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let source = fs::read_to_string(CATALOGUE).expect("the catalogue can be read");
    let resource = parser::parse(source.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{CATALOGUE} is not valid Fluent: {errors:?}"));
    let functions = resource.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(function(message.id.name, message.value.as_ref()?)),
        _ => None,
    });
    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    let code: String = functions.collect();
    fs::write(Path::new(&out_dir).join("messages.rs"), code).expect("OUT_DIR can be written");
}

/// The function for one message. Its arguments are the variables, in order of first use.
fn function<'s>(id: &str, pattern: &Pattern<&'s str>) -> String {
    let name = id.replace('-', "_");
    let mut variables: Vec<&'s str> = Vec::new();
    let call = match pattern.elements.as_slice() {
        [
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            },
        ] => {
            slot(selector, &mut variables);
            let mut variants: Vec<_> = variants.iter().collect();
            variants.sort_by_key(|variant| variant.default);
            let variants = variants.iter().map(|variant| {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = variant.key;
                (key, template(&variant.value, &mut variables))
            });
            format!("select(&{:?}", variants.collect::<Vec<_>>())
        }
        _ => {
            let template = template(pattern, &mut variables);
            if variables.is_empty() {
                return format!("pub fn {name}() -> &'static str {{ {template:?} }}\n");
            }
            format!("fill({template:?}")
        }
    };
    let parameters = variables.join(": &dyn Display, ");
    let arguments = variables.join(", ");
    format!("pub fn {name}({parameters}: &dyn Display) -> String {{ {call}, &[{arguments}]) }}\n")
}

/// The text on one line, with `{` and a digit in place of each variable.
fn template<'s>(pattern: &Pattern<&'s str>, variables: &mut Vec<&'s str>) -> String {
    let pieces = pattern.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => value.replace('\n', " "),
        PatternElement::Placeable {
            expression: Expression::Inline(inline),
        } => format!("{{{}", slot(inline, variables)),
        select => panic!("a selector must span its whole message: {select:?}"),
    });
    pieces.collect()
}

fn slot<'s>(expression: &InlineExpression<&'s str>, variables: &mut Vec<&'s str>) -> usize {
    let InlineExpression::VariableReference { id } = expression else {
        panic!("only variables can stand in a message: {expression:?}");
    };
    let known = variables.iter().position(|&name| name == id.name);
    known.unwrap_or_else(|| {
        variables.push(id.name);
        variables.len() - 1
    })
}
