//! What one JavaScript file imports and exports.

use std::collections::BTreeMap;

use oxc_allocator::Allocator;
use oxc_ast::ast::{
    Declaration, ExportDefaultDeclarationKind, ImportDeclarationSpecifier, Program, Statement, StringLiteral,
};
use oxc_parser::Parser;
use oxc_semantic::{Semantic, SemanticBuilder, SymbolId};
use oxc_span::{GetSpan, SourceType, Span};

use super::edits::LineIndex;
use super::paths::{candidates, is_relative};
use super::typescript::JavaScript;
use super::{BuildCause, BuildError, SourceFile};

pub const DEFAULT: &str = "default";

/// Something of another file's.
#[derive(Clone)]
pub struct Import {
    pub file: usize,
    /// `None` for all that it exports, as one object.
    pub name: Option<String>,
    pub span: Span,
}

pub enum Export {
    Symbol(SymbolId),
    /// An `export default` that declares no name.
    Unnamed,
    Passed(Import),
}

pub struct Module<'a> {
    pub name: &'a str,
    pub code: &'a JavaScript,
    pub program: &'a Program<'a>,
    pub semantic: Semantic<'a>,
    /// The files that it names, in order.
    pub needs: Vec<usize>,
    pub imports: BTreeMap<SymbolId, Import>,
    pub exports: BTreeMap<String, Export>,
    /// The files of its `export *`.
    pub stars: Vec<usize>,
}

/// In the order of the text.
pub fn declared_symbols(declaration: &Declaration<'_>) -> Vec<SymbolId> {
    let names = match declaration {
        Declaration::VariableDeclaration(variables) => {
            variables.declarations.iter().flat_map(|variable| variable.id.get_binding_identifiers()).collect()
        }
        other => Vec::from_iter(other.id()),
    };
    names.iter().map(|name| name.symbol_id()).collect()
}

pub fn default_symbol(declaration: &ExportDefaultDeclarationKind<'_>) -> Option<SymbolId> {
    match declaration {
        ExportDefaultDeclarationKind::FunctionDeclaration(function) => function.id.as_ref(),
        ExportDefaultDeclarationKind::ClassDeclaration(class) => class.id.as_ref(),
        _ => None,
    }
    .map(|name| name.symbol_id())
}

fn error_at(name: &str, code: &JavaScript, offset: Option<u32>, cause: BuildCause) -> BuildError {
    let line = offset.and_then(|offset| code.lines.get(LineIndex::new(&code.text).line_at(offset) as usize - 1));
    BuildError { file: name.into(), line: line.copied(), cause }
}

impl<'a> Module<'a> {
    pub fn read(
        allocator: &'a Allocator,
        name: &'a str,
        code: &'a JavaScript,
        files: &[SourceFile],
    ) -> Result<Module<'a>, BuildError> {
        let parsed = Parser::new(allocator, &code.text, SourceType::mjs()).parse();
        let program = &*allocator.alloc(parsed.program);
        let built = SemanticBuilder::new().with_check_syntax_error(true).with_build_nodes(true).build(program);
        if let Some(error) = parsed.diagnostics.errors().chain(built.diagnostics.errors()).next() {
            let offset = error.labels.iter().map(|label| label.offset()).max();
            return Err(error_at(name, code, offset, BuildCause::Syntax(error.message.to_string())));
        }
        let mut module = Module {
            name,
            code,
            program,
            semantic: built.semantic,
            needs: Vec::new(),
            imports: BTreeMap::new(),
            exports: BTreeMap::new(),
            stars: Vec::new(),
        };
        program.body.iter().try_for_each(|statement| module.note(statement, files))?;
        Ok(module)
    }

    pub fn error(&self, span: Span, cause: BuildCause) -> BuildError {
        error_at(self.name, self.code, Some(span.start), cause)
    }

    pub fn symbol_name(&self, symbol: SymbolId) -> &str {
        self.semantic.scoping().symbol_name(symbol)
    }

    pub fn is_top_level(&self, symbol: SymbolId) -> bool {
        let scoping = self.semantic.scoping();
        scoping.symbol_scope_id(symbol) == scoping.root_scope_id()
    }

    fn need(&mut self, source: &StringLiteral<'_>, files: &[SourceFile]) -> Result<usize, BuildError> {
        let path = source.value.as_str().to_owned();
        if !is_relative(&path) {
            return Err(self.error(source.span, BuildCause::Package { path }));
        }
        let found =
            candidates(self.name, &path).iter().find_map(|name| files.iter().position(|file| file.name == *name));
        let file = found.ok_or_else(|| self.error(source.span, BuildCause::MissingFile { path }))?;
        self.needs.push(file);
        Ok(file)
    }

    fn note(&mut self, statement: &Statement<'a>, files: &[SourceFile]) -> Result<(), BuildError> {
        match statement {
            Statement::ImportDeclaration(import) => {
                let file = self.need(&import.source, files)?;
                for specifier in import.specifiers.iter().flatten() {
                    let name = match specifier {
                        ImportDeclarationSpecifier::ImportSpecifier(named) => Some(named.imported.name().to_string()),
                        ImportDeclarationSpecifier::ImportDefaultSpecifier(_) => Some(DEFAULT.into()),
                        ImportDeclarationSpecifier::ImportNamespaceSpecifier(_) => None,
                    };
                    self.imports.insert(specifier.local().symbol_id(), Import { file, name, span: specifier.span() });
                }
            }
            Statement::ExportAllDeclaration(all) => {
                let file = self.need(&all.source, files)?;
                match &all.exported {
                    Some(name) => {
                        let import = Import { file, name: None, span: all.span };
                        self.exports.insert(name.name().to_string(), Export::Passed(import));
                    }
                    None => self.stars.push(file),
                }
            }
            Statement::ExportFromDeclaration(list) => {
                let file = self.need(&list.source, files)?;
                for specifier in &list.specifiers {
                    let import = Import { file, name: Some(specifier.local.name().to_string()), span: specifier.span };
                    self.exports.insert(specifier.exported.name().to_string(), Export::Passed(import));
                }
            }
            Statement::ExportNamedDeclaration(list) => {
                for specifier in &list.specifiers {
                    if let Some(symbol) = self.semantic.scoping().get_root_binding(specifier.local.name().into()) {
                        self.exports.insert(specifier.exported.name().to_string(), Export::Symbol(symbol));
                    }
                }
            }
            Statement::ExportDeclaration(export) => {
                for symbol in declared_symbols(&export.declaration) {
                    self.exports.insert(self.symbol_name(symbol).into(), Export::Symbol(symbol));
                }
            }
            Statement::ExportDefaultDeclaration(export) => {
                self.exports.insert(
                    DEFAULT.into(),
                    default_symbol(&export.declaration).map_or(Export::Unnamed, Export::Symbol),
                );
            }
            _ => {}
        }
        Ok(())
    }
}
