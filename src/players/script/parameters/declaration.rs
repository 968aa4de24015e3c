//! Reads `export const parameters = { … }` without running it. The parser may overflow its stack, so only a worker
//! calls this.

use std::ops::Range;

use oxc_allocator::Allocator;
use oxc_ast::ast::{Declaration, Expression, ObjectPropertyKind, Program, Statement, UnaryOperator};
use oxc_parser::Parser;
use oxc_span::{GetSpan, SourceType};
use serde::{Deserialize, Serialize};

use crate::competition::spsa::{Parameter, RangeFault};

pub const EXPORT: &str = "parameters";
pub const KEYS: [&str; 4] = ["value", "min", "max", "step"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Declared {
    pub parameter: Parameter,
    /// The bytes of its value.
    pub span: Range<usize>,
}

/// What is wrong with a declaration. This is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Misdeclared {
    /// In the parser's words.
    Syntax(String),
    /// It is no object that is written out, or has a spread or a computed key.
    NotPlain,
    Twice(String),
    UnknownKey {
        name: String,
        key: String,
    },
    MissingKey {
        name: String,
        key: String,
    },
    NotLiteral {
        name: String,
        key: String,
    },
    Range {
        name: String,
        fault: RangeFault,
    },
}

/// A fault comes with its byte offset.
pub type Reading<T> = Result<T, (u32, Misdeclared)>;

/// Empty if it declares none.
pub fn read(source: &str, is_typescript: bool) -> Reading<Vec<Declared>> {
    let allocator = Allocator::default();
    let language = if is_typescript { SourceType::ts().with_module(true) } else { SourceType::mjs() };
    let parsed = Parser::new(&allocator, source, language).parse();
    if let Some(error) = parsed.diagnostics.iter().next() {
        let offset = error.labels.iter().map(|label| label.offset()).max();
        return Err((offset.unwrap_or(0), Misdeclared::Syntax(error.message.to_string())));
    }
    declared_in(&parsed.program)
}

pub fn declared_in(program: &Program<'_>) -> Reading<Vec<Declared>> {
    let Some(object) = exported_value(program) else { return Ok(Vec::new()) };
    properties(object)?.into_iter().map(|(name, fields)| read_one(name, fields)).collect()
}

fn exported_value<'a>(program: &'a Program<'a>) -> Option<&'a Expression<'a>> {
    let listed = program.body.iter().find_map(|statement| {
        let Statement::ExportNamedDeclaration(list) = statement else { return None };
        Some(list.specifiers.iter().find(|specifier| specifier.exported.name() == EXPORT)?.local.name())
    });
    program.body.iter().find_map(|statement| {
        let variables = match statement {
            Statement::ExportDeclaration(export) => match &export.declaration {
                Declaration::VariableDeclaration(variables) => variables,
                _ => return None,
            },
            Statement::VariableDeclaration(variables) if listed.is_some() => variables,
            _ => return None,
        };
        let wanted = listed.as_ref().map_or(EXPORT, |name| name.as_str());
        let mut declarators = variables.declarations.iter();
        declarators.find(|variable| variable.id.get_identifier_name().is_some_and(|name| name == wanted))?.init.as_ref()
    })
}

fn properties<'a>(object: &'a Expression<'a>) -> Reading<Vec<(String, &'a Expression<'a>)>> {
    let Expression::ObjectExpression(literal) = object.get_inner_expression() else {
        return Err((object.span().start, Misdeclared::NotPlain));
    };
    let mut found = Vec::new();
    let mut names = std::collections::HashSet::new();
    for entry in &literal.properties {
        let offset = entry.span().start;
        let ObjectPropertyKind::ObjectProperty(property) = entry else { return Err((offset, Misdeclared::NotPlain)) };
        let name = property.key.static_name().ok_or((offset, Misdeclared::NotPlain))?.into_owned();
        if !names.insert(name.clone()) {
            return Err((offset, Misdeclared::Twice(name)));
        }
        found.push((name, &property.value));
    }
    Ok(found)
}

fn number(expression: &Expression<'_>) -> Option<f64> {
    match expression {
        Expression::NumericLiteral(literal) => Some(literal.value),
        Expression::UnaryExpression(signed) => match (signed.operator, &signed.argument) {
            (UnaryOperator::UnaryNegation, Expression::NumericLiteral(literal)) => Some(-literal.value),
            (UnaryOperator::UnaryPlus, Expression::NumericLiteral(literal)) => Some(literal.value),
            _ => None,
        },
        _ => None,
    }
}

fn read_one<'a>(name: String, object: &'a Expression<'a>) -> Reading<Declared> {
    let offset = object.span().start;
    let mut fields = Vec::new();
    for (key, expression) in properties(object)? {
        let span = expression.get_inner_expression().span();
        if !KEYS.contains(&key.as_str()) {
            return Err((span.start, Misdeclared::UnknownKey { name, key }));
        }
        let Some(number) = number(expression.get_inner_expression()) else {
            return Err((span.start, Misdeclared::NotLiteral { name, key }));
        };
        fields.push((key, number, span.start as usize..span.end as usize));
    }
    let field = |wanted: &str| {
        let found = fields.iter().find(|(key, ..)| key == wanted).map(|(_, number, span)| (*number, span.clone()));
        found.ok_or_else(|| (offset, Misdeclared::MissingKey { name: name.clone(), key: wanted.into() }))
    };
    let (value, span) = field("value")?;
    let step = field("step").ok().map(|(step, _)| step);
    let parameter = Parameter { name: name.clone(), value, min: field("min")?.0, max: field("max")?.0, step };
    Ok(Declared { parameter: parameter.checked().map_err(|fault| (offset, Misdeclared::Range { name, fault }))?, span })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(source: &str, is_typescript: bool) -> Vec<&str> {
        read(source, is_typescript).unwrap().into_iter().map(|declared| &source[declared.span]).collect()
    }

    #[test]
    fn the_values_are_found_however_the_object_is_exported() {
        let object = "{ 힘: { value: 1_0, min: 0, max: 2e1 }, 'a b': { min: -1, step: .5, max: 1, value: -0.5 } }";
        for (source, is_typescript) in [
            (format!("// value: 3\r\nexport const other = 1, parameters = {object};"), false),
            (format!("const own = {object}; export {{ own as parameters }};"), false),
            (format!("export const parameters: Parameters = {object} as const satisfies object;"), true),
        ] {
            assert_eq!(values(&source, is_typescript), ["1_0", "-0.5"], "{source}");
        }
        assert_eq!(read("const parameters = [1]; // export const parameters = {}", false), Ok(Vec::new()));
    }

    #[test]
    fn a_wrong_declaration_says_what_is_wrong() {
        for (object, words) in [
            ("make()", "written out"),
            ("{ ...others }", "written out"),
            ("{ a: 1 }", "written out"),
            ("{ a: {}, a: {} }", "\"a\" stands twice"),
            ("{ a: { value: 1, min: 0 } }", "has no `max`"),
            ("{ a: { value: 1, min: 0, max: 2, stpe: 1 } }", "did you mean \"step\"?"),
            ("{ a: { value: 1, min: 0, max: Math.PI } }", "a plain number"),
            ("{ a: { value: 3, min: 0, max: 2 } }", "outside"),
        ] {
            let (_, fault) = read(&format!("export const parameters = {object};"), false).unwrap_err();
            assert!(fault.to_string().contains(words), "{object}: {fault}");
        }
    }
}
