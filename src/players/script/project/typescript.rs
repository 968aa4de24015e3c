//! One file as JavaScript, with the author's line for each of its lines.

use std::collections::HashSet;
use std::path::Path;

use oxc_allocator::Allocator;
use oxc_ast::AstKind;
use oxc_ast_visit::Visit;
use oxc_codegen::{Codegen, CodegenOptions, IndentChar};
use oxc_parser::{Parser, ParserReturn};
use oxc_semantic::SemanticBuilder;
use oxc_span::{GetSpan, LabeledSpan, SourceType};
use oxc_transformer::{TransformOptions, Transformer};

use super::edits::{Edits, LineIndex};
use super::paths::{is_json, is_typescript};
use super::{BuildCause, BuildError, SourceFile};

/// A line break after one of these never ends a statement.
const CONTINUES: [char; 17] = ['(', '[', '{', ',', '.', '?', ':', '+', '-', '*', '/', '%', '&', '|', '=', '<', '>'];

pub struct JavaScript {
    pub text: String,
    pub lines: Vec<u32>,
    /// What the file exported before its types were removed.
    pub declared_exports: HashSet<String>,
}

pub fn syntax_error(file: &SourceFile, message: &str, labels: &[LabeledSpan]) -> BuildError {
    let offset = labels.iter().map(|label| label.offset()).max();
    let line = offset.map(|offset| LineIndex::new(&file.text).line_at(offset));
    BuildError { file: file.name.clone(), line, cause: BuildCause::Syntax(message.into()) }
}

pub fn parse<'a>(allocator: &'a Allocator, file: &'a SourceFile) -> Result<ParserReturn<'a>, BuildError> {
    let language = if is_typescript(&file.name) { SourceType::ts().with_module(true) } else { SourceType::mjs() };
    let parsed = Parser::new(allocator, &file.text, language).parse();
    let error = parsed.diagnostics.errors().next().map(|error| syntax_error(file, &error.message, &error.labels));
    error.map_or(Ok(parsed), Err)
}

pub fn to_javascript(file: &SourceFile) -> Result<JavaScript, BuildError> {
    if is_typescript(&file.name) {
        return remove_types(file);
    }
    let text = if is_json(&file.name) { format!("export default {}", file.text) } else { file.text.to_string() };
    let lines = (1..=text.split('\n').count() as u32).collect();
    Ok(JavaScript { text, lines, declared_exports: HashSet::new() })
}

fn remove_types(file: &SourceFile) -> Result<JavaScript, BuildError> {
    let allocator = Allocator::default();
    let ParserReturn { mut program, module_record, .. } = parse(&allocator, file)?;
    let declared_exports = module_record.exported_bindings.keys().map(|name| name.as_str().to_owned()).collect();
    let built = SemanticBuilder::new().with_check_syntax_error(true).with_enum_eval(true).build(&program);
    if let Some(error) = built.diagnostics.errors().next() {
        return Err(syntax_error(file, &error.message, &error.labels));
    }
    let scoping = built.semantic.into_scoping();
    let path = Path::new(&file.name);
    let transformed =
        Transformer::new(&allocator, path, &TransformOptions::default()).build_with_scoping(scoping, &mut program);
    if let Some(error) = transformed.diagnostics.first() {
        return Err(syntax_error(file, &error.message, &error.labels));
    }
    let options = CodegenOptions {
        source_map_path: Some(path.into()),
        indent_char: IndentChar::Space,
        indent_width: 2,
        ..CodegenOptions::default()
    };
    let printed = Codegen::new().with_options(options).build(&program);
    let mut cursor = Cursor { text: &printed.code, offset: 0, place: (0, 0) };
    let tokens = printed.map.iter().flat_map(|map| map.get_tokens());
    let tokens =
        tokens.map(|token| (cursor.seek((token.get_dst_line(), token.get_dst_col())), token.get_src_line() + 1));
    let (text, lines) = keep_lines_apart(&printed.code, tokens);
    Ok(JavaScript { text, lines, declared_exports })
}

/// Finds the bytes for a source map's places, which come in order and count UTF-16.
struct Cursor<'a> {
    text: &'a str,
    offset: usize,
    place: (u32, u32),
}

impl Cursor<'_> {
    fn seek(&mut self, place: (u32, u32)) -> u32 {
        while let Some(letter) = self.text[self.offset..].chars().next().filter(|_| self.place < place) {
            self.offset += letter.len_utf8();
            self.place = match letter {
                '\n' | '\u{2028}' | '\u{2029}' => (self.place.0 + 1, 0),
                _ => (self.place.0, self.place.1 + letter.len_utf16() as u32),
            };
        }
        self.offset as u32
    }
}

#[derive(Default)]
struct NodeStarts(HashSet<u32>);

impl<'a> Visit<'a> for NodeStarts {
    fn enter_node(&mut self, kind: AstKind<'a>) {
        if !matches!(kind, AstKind::TemplateElement(_)) {
            self.0.insert(kind.span().start);
        }
    }
}

/// The printer joins the lines of a long expression. They are parted again, so that a line alone tells the place.
/// A token is an offset in `code` and the author's line.
fn keep_lines_apart(code: &str, tokens: impl Iterator<Item = (u32, u32)>) -> (String, Vec<u32>) {
    let allocator = Allocator::default();
    let mut starts = NodeStarts::default();
    starts.visit_program(&Parser::new(&allocator, code, SourceType::mjs()).parse().program);
    let index = LineIndex::new(code);
    let mut edits = Edits::default();
    let mut lines: Vec<u32> = Vec::new();
    let mut printed_lines = 0;
    for (offset, line) in tokens.filter(|(offset, _)| starts.0.contains(offset)) {
        let before = code[..offset as usize].trim_end();
        let current = lines.last().copied().unwrap_or(1);
        let new_lines = index.line_at(offset) - printed_lines;
        printed_lines += new_lines;
        if new_lines > 0 {
            lines.extend(std::iter::repeat_n(current, new_lines as usize - 1));
            lines.push(line);
        } else if line > current && before.ends_with(CONTINUES) && !before.ends_with("*/") {
            let indent = before.rsplit('\n').next().unwrap_or_default().bytes().take_while(|&byte| byte == b' ');
            let before_dot = before.strip_suffix("?.").or(before.strip_suffix('.').filter(|rest| !rest.ends_with('.')));
            let start = before_dot.map_or(offset, |rest| rest.len() as u32);
            edits.insert(start, format!("\n{}", " ".repeat(indent.count() + 2)));
            lines.push(line);
        }
    }
    let text = edits.apply(code);
    lines.resize(text.split('\n').count(), lines.last().copied().unwrap_or(1));
    (text, lines)
}
