//! Finds what a bot called, when QuickJS says only "not a function".
//!
//! The place in the stack trace is the last one that QuickJS noted, which lies among the arguments of that call.

use oxc_allocator::Allocator;
use oxc_ast::AstKind;
use oxc_ast::ast::Expression;
use oxc_parser::Parser;
use oxc_semantic::{Semantic, SemanticBuilder};
use oxc_span::{GetSpan, SourceType};

use crate::players::script::BOT_FILE;

const LONGEST_NAME: usize = 60;

/// Such as `console.shout`. `is_built_in` tells whether a global, or a member of one, is a function.
pub fn name(source: &str, stack: &str, is_built_in: impl Fn(&str) -> bool) -> Option<String> {
    let frame = stack.lines().next()?.trim();
    let Some((_, place)) = frame.split_once(&format!("{BOT_FILE}:")) else {
        let built_in = frame.strip_prefix("at ")?.strip_suffix(" (native)")?;
        return Some(format!("what was given to {built_in}"));
    };
    let (line, column) = place.trim_end_matches(')').split_once(':')?;
    let lines_before = source.split_inclusive('\n').take(line.parse::<usize>().ok()?.checked_sub(1)?);
    let offset = (lines_before.map(str::len).sum::<usize>() + column.parse::<usize>().ok()?.checked_sub(1)?) as u32;

    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, source, SourceType::mjs()).parse();
    let built = SemanticBuilder::new().with_build_nodes(true).build(&parsed.program);
    let nodes = built.semantic.nodes();
    let holds_place = |kind: AstKind<'_>| (kind.span().start..kind.span().end).contains(&offset);
    let innermost =
        nodes.iter().filter(|node| holds_place(node.kind())).min_by_key(|node| node.kind().span().size())?;
    let around = std::iter::once(innermost.kind()).chain(nodes.ancestor_kinds(innermost.id()));
    let mut names = Vec::new();
    for call in around.take_while(|kind| !kind.is_function_like()).filter_map(|kind| kind.as_call_expression()) {
        let text: String = call.callee.span().source_text(source).split_whitespace().collect();
        // A call with arguments after the place would have noted a later one.
        let is_last = call.arguments.last().is_none_or(|last| last.span().start <= offset || is_constant(last));
        let has_begun = call.callee.span().end <= offset || call.arguments.iter().all(is_constant);
        if is_last && has_begun && !is_declared_function(&call.callee, &built.semantic) && !is_built_in(&text) {
            names.push(text[text.ceil_char_boundary(text.len().saturating_sub(LONGEST_NAME))..].to_owned());
        }
    }
    (!names.is_empty()).then(|| names.join(" or "))
}

/// Whether QuickJS may note no place for it.
fn is_constant(argument: &oxc_ast::ast::Argument<'_>) -> bool {
    argument.as_expression().is_some_and(|value| {
        value.is_literal()
            || value.is_function()
            || matches!(value, Expression::ObjectExpression(_) | Expression::ArrayExpression(_))
    })
}

fn is_declared_function(callee: &Expression<'_>, semantic: &Semantic<'_>) -> bool {
    let scoping = semantic.scoping();
    let symbol =
        callee.get_identifier_reference().and_then(|name| scoping.get_reference(name.reference_id()).symbol_id());
    symbol.is_some_and(|symbol| scoping.symbol_flags(symbol).is_function())
}
