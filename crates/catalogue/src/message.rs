//! The part of Fluent that the site uses: text, variables, `LOWER`, and a selector around a message.

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};

enum Piece<'s> {
    Text(&'s str),
    Variable(&'s str),
    /// `LOWER($name)`: a variable with a small first letter, for the middle of a sentence.
    Lowered(&'s str),
}

pub struct Message<'s> {
    pub id: &'s str,
    selector: Option<&'s str>,
    /// The default comes last. With no selector it is the only one, and has no key.
    variants: Vec<(Option<&'s str>, Vec<Piece<'s>>)>,
}

pub fn parse(source: &str) -> Result<Vec<Message<'_>>> {
    let source = source.trim_start_matches('\u{feff}');
    let resource = parser::parse(source).map_err(|(_, errors)| {
        let line = source
            .bytes()
            .take(errors[0].pos.start)
            .filter(|&byte| byte == b'\n')
            .count()
            + 1;
        anyhow!("line {line} is not valid Fluent: {}", errors[0])
    })?;
    let mut messages: Vec<Message> = Vec::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        ensure!(
            messages.iter().all(|it| it.id != id),
            "{id} is defined twice"
        );
        let pattern = message
            .value
            .as_ref()
            .with_context(|| format!("{id} is empty"))?;
        messages.push(Message::new(id, pattern).map_err(|fault| anyhow!("{id}: {fault}"))?);
    }
    Ok(messages)
}

impl<'s> Message<'s> {
    fn new(id: &'s str, pattern: &Pattern<&'s str>) -> Result<Self> {
        let [
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            },
        ] = &pattern.elements[..]
        else {
            return Ok(Self {
                id,
                selector: None,
                variants: vec![(None, pieces(pattern)?)],
            });
        };
        let mut variants: Vec<_> = variants.iter().collect();
        variants.sort_by_key(|variant| variant.default);
        let variants = variants.into_iter().map(|variant| {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            Ok((Some(key), pieces(&variant.value)?))
        });
        Ok(Self {
            id,
            selector: Some(variable(selector)?),
            variants: variants.collect::<Result<_>>()?,
        })
    }

    pub fn keys(&self) -> impl Iterator<Item = &'s str> {
        self.variants.iter().filter_map(|(key, _)| *key)
    }

    /// The variables that show in the text.
    pub fn printed(&self) -> impl Iterator<Item = &'s str> {
        let pieces = self.variants.iter().flat_map(|(_, pieces)| pieces);
        pieces.filter_map(|piece| match piece {
            Piece::Variable(name) | Piece::Lowered(name) => Some(*name),
            Piece::Text(_) => None,
        })
    }

    /// In order of first use.
    pub fn variables(&self) -> Vec<&'s str> {
        let mut variables = Vec::new();
        for name in self.selector.into_iter().chain(self.printed()) {
            if !variables.contains(&name) {
                variables.push(name);
            }
        }
        variables
    }

    /// On one line, for arguments in the order of `variables`.
    pub fn template(&self, variables: &[&str]) -> Result<String> {
        let slot = |name| {
            variables
                .iter()
                .position(|&it| it == name)
                .with_context(|| format!("there is no ${name}"))
        };
        let mut template = match self.selector {
            Some(name) => format!("\t{}", slot(name)?),
            None => String::new(),
        };
        for (key, pieces) in &self.variants {
            template.extend(key.map(|key| format!("\t{key}\t")));
            for piece in pieces {
                template += &match *piece {
                    Piece::Text(text) => text.replace('\r', "").replace(['\n', '\t'], " "),
                    Piece::Variable(name) => format!("{{{}", slot(name)?),
                    Piece::Lowered(name) => format!("{{_{}", slot(name)?),
                };
            }
        }
        Ok(template)
    }
}

fn pieces<'s>(pattern: &Pattern<&'s str>) -> Result<Vec<Piece<'s>>> {
    let pieces = pattern.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => Ok(Piece::Text(value)),
        PatternElement::Placeable {
            expression: Expression::Inline(inline),
        } => placeable(inline),
        PatternElement::Placeable { .. } => bail!("a selector must span its whole message"),
    });
    pieces.collect()
}

fn placeable<'s>(expression: &InlineExpression<&'s str>) -> Result<Piece<'s>> {
    let InlineExpression::FunctionReference { id, arguments } = expression else {
        return variable(expression).map(Piece::Variable);
    };
    match (id.name, &arguments.positional[..], &arguments.named[..]) {
        ("LOWER", [argument], []) => variable(argument).map(Piece::Lowered),
        _ => bail!("the only function is LOWER, of one variable"),
    }
}

fn variable<'s>(expression: &InlineExpression<&'s str>) -> Result<&'s str> {
    match expression {
        InlineExpression::VariableReference { id } => Ok(id.name),
        _ => bail!("only variables can stand in a message"),
    }
}
