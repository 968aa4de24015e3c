//! Finds the loop that a bot was stopped in.
//!
//! QuickJS notes its place only at calls and the like. In a loop without any, a stack trace
//! names the last such place before the loop, or the head of the function.

use std::ops::RangeInclusive;

use oxc_allocator::Allocator;
use oxc_ast::AstKind;
use oxc_parser::Parser;
use oxc_semantic::SemanticBuilder;
use oxc_span::{GetSpan, SourceType};

use crate::players::script::BOT_FILE;
use crate::players::script::fault::line_in_bot;

/// `stack`, with the likely loop on top.
pub fn correct_trace(source: &str, stack: String) -> String {
    // Inside a built-in, the place is that of its call, which is right.
    let noted = stack.lines().next().and_then(line_in_bot);
    match noted.and_then(|noted| loop_after(source, noted)) {
        Some(line) => format!("{BOT_FILE}:{line}\n{stack}"),
        None => stack,
    }
}

/// The next loop of the function that holds line `noted`, unless that line is in one already.
fn loop_after(source: &str, noted: u32) -> Option<u32> {
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, source, SourceType::mjs()).parse();
    let built = SemanticBuilder::new().with_build_nodes(true).build(&parsed.program);
    let nodes = built.semantic.nodes();
    let breaks: Vec<usize> = source.match_indices('\n').map(|(offset, _)| offset).collect();
    let line_at = |offset: u32| breaks.partition_point(|&line_break| line_break < offset as usize) as u32 + 1;
    let lines = |kind: AstKind<'_>| line_at(kind.span().start)..=line_at(kind.span().end);
    // A function on one line cannot hold a later loop, and may only have been defined there.
    let holds_noted = |lines: RangeInclusive<u32>| lines.contains(&noted) && lines.start() < lines.end();
    let functions = nodes.iter().filter(|node| node.kind().is_function_like() && holds_noted(lines(node.kind())));
    let function = functions.map(|node| node.kind().span()).min_by_key(|span| span.size());
    let loops = nodes.iter().filter(|node| {
        let owner = || nodes.ancestor_kinds(node.id()).find(|kind| kind.is_function_like());
        node.kind().is_iteration_statement() && owner().map(|kind| kind.span()) == function
    });
    let first = loops.map(|node| lines(node.kind())).find(|lines| *lines.end() >= noted)?;
    Some(*first.start()).filter(|&start| start > noted)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "function helper() {\n return 1;\n}\nexport function decide() {\n for (const a of []) {\n  helper();\n }\n helper();\n while (true) {}\n}\nfor (;;) {}";

    #[test]
    fn a_place_outside_every_loop_moves_to_the_next_loop_of_its_function() {
        assert_eq!([4, 8].map(|noted| loop_after(SOURCE, noted)), [Some(5), Some(9)]);
    }

    #[test]
    fn a_place_in_a_loop_or_in_a_function_without_one_stays() {
        assert_eq!([2, 6, 9].map(|noted| loop_after(SOURCE, noted)), [None; 3]);
    }
}
