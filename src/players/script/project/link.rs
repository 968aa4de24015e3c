//! Joins a bot's files into one module without imports. Each file keeps its lines and its comments.

use std::collections::{BTreeSet, HashSet};

use oxc_allocator::Allocator;
use oxc_ast::AstKind;
use oxc_ast::ast::{ExportDefaultDeclaration, ExportDefaultDeclarationKind, Statement};
use oxc_semantic::{NodeId, SymbolId};
use oxc_span::{GetSpan, Span};
use serde::{Deserialize, Serialize};

use super::edits::Edits;
use super::exports::{self, Binding};
use super::module::{Export, Import, Module, declared_symbols, default_symbol};
use super::renaming::Names;
use super::{BuildCause, BuildError, LineOrigin, SourceFile, graph, typescript};
use crate::games::to_json_text;

/// All that the built module exports. The tuner looks for the second, in whichever file it is.
const DECIDE: &str = "decide";
const PARAMETERS: &str = "parameters";

/// A statement that begins with one of these would continue the one before it, if that has no semicolon.
const CONTINUING: [char; 6] = ['(', '[', '`', '+', '-', '/'];

#[derive(Default, Serialize, Deserialize)]
pub struct Linked {
    pub source: String,
    pub lines: Vec<LineOrigin>,
}

impl Linked {
    fn add_own_line(&mut self, text: &str) {
        self.add_line(text, None);
    }

    fn add_line(&mut self, text: &str, origin: LineOrigin) {
        self.source += text;
        self.source.push('\n');
        self.lines.push(origin);
    }
}

struct Linker<'m, 'a> {
    modules: &'m [Module<'a>],
    order: Vec<usize>,
    names: Names,
    /// Those that the built module has yet to export.
    exports: Vec<(&'static str, Binding)>,
    /// The files that are needed as one object.
    namespaces: BTreeSet<usize>,
}

/// The entry comes first.
pub fn link(files: &[SourceFile]) -> Result<Linked, BuildError> {
    let allocator = Allocator::default();
    let codes = files.iter().map(typescript::to_javascript).collect::<Result<Vec<_>, _>>()?;
    let modules = files.iter().zip(&codes).map(|(file, code)| Module::read(&allocator, &file.name, code, files));
    let modules = &modules.collect::<Result<Vec<_>, _>>()?;
    let order = graph::running_order(modules);
    let decide = exports::find(modules, 0, DECIDE).map(|binding| (DECIDE, binding));
    let parameters = order.iter().rev().find_map(|&file| Some((PARAMETERS, exports::find(modules, file, PARAMETERS)?)));
    let exports = decide.into_iter().chain(parameters).collect();
    Linker { modules, order, names: Names::new(modules), exports, namespaces: BTreeSet::new() }.join()
}

impl Linker<'_, '_> {
    fn join(mut self) -> Result<Linked, BuildError> {
        for (_, binding) in self.exports.clone() {
            self.name(binding);
        }
        let texts = self.order.clone().into_iter().map(|file| Ok((file, self.rewrite(file)?)));
        let texts = texts.collect::<Result<Vec<_>, BuildError>>()?;
        let mut linked = Linked::default();
        let mut declared = BTreeSet::new();
        while let Some(&file) = self.namespaces.difference(&declared).next() {
            declared.insert(file);
            linked.add_own_line(&self.namespace_object(file));
        }
        for (file, text) in texts {
            let Module { name, code, .. } = self.modules[file];
            linked.add_own_line(&format!("// {}", name.escape_debug()));
            for (text, &line) in text.trim_end().split('\n').zip(&code.lines) {
                linked.add_line(text, Some((file, line)));
            }
            linked.add_own_line("");
        }
        for (exported, binding) in self.exports.clone() {
            linked.add_own_line(&format!("export {{ {} as {exported} }};", self.name(binding)));
        }
        Ok(linked)
    }

    fn name(&mut self, binding: Binding) -> String {
        if let Binding::Namespace(file) = binding {
            self.namespaces.insert(file);
        }
        self.names.of(binding, self.modules)
    }

    /// Getters, so that it can stand before all files and sees each later change.
    fn namespace_object(&mut self, file: usize) -> String {
        let exported = exports::all(self.modules, file);
        let getter = |(name, binding)| format!(", get {}() {{ return {}; }}", to_json_text(&name), self.name(binding));
        let getters: String = exported.into_iter().map(getter).collect();
        format!("const {} = {{ __proto__: null{getters} }};", self.name(Binding::Namespace(file)))
    }

    fn rewrite(&mut self, file: usize) -> Result<String, BuildError> {
        let module = &self.modules[file];
        for export in module.exports.values() {
            if let Export::Passed(import) = export {
                exports::resolve(self.modules, module, import)?;
            }
        }
        let mut edits = Edits::default();
        let mut imported_names = HashSet::new();
        for (&symbol, import) in &module.imports {
            imported_names.extend(self.rewrite_uses(file, symbol, import, &mut edits)?);
        }
        let scoping = module.semantic.scoping();
        for symbol in scoping.symbol_ids().filter(|symbol| !module.imports.contains_key(symbol)) {
            let own = module.symbol_name(symbol);
            if module.is_top_level(symbol) {
                rename(module, symbol, &self.name(Binding::Symbol(file, symbol)), &mut edits);
            } else if imported_names.contains(own) {
                // It would hide what the author imported under another name.
                rename(module, symbol, &self.names.unused(own), &mut edits);
            }
        }
        module.program.hashbang.iter().for_each(|hashbang| edits.replace(hashbang.span, ""));
        module.program.body.iter().for_each(|statement| self.rewrite_statement(file, statement, &mut edits));
        Ok(edits.apply(&module.code.text))
    }

    /// Returns the names that it put in place of the author's.
    fn rewrite_uses(
        &mut self,
        file: usize,
        symbol: SymbolId,
        import: &Import,
        edits: &mut Edits,
    ) -> Result<Vec<String>, BuildError> {
        let module = &self.modules[file];
        let nodes = module.semantic.nodes();
        let Some(imported) = exports::resolve(self.modules, module, import)? else { return Ok(Vec::new()) };
        let mut names = Vec::new();
        for reference in module.semantic.scoping().get_resolved_references(symbol) {
            let mut node = reference.node_id();
            let mut binding = imported;
            match (binding, nodes.parent_kind(node)) {
                (_, AstKind::ExportSpecifier(_)) => continue,
                // `vectors.add` becomes `add`, which costs nothing in a hot loop.
                (Binding::Namespace(other), AstKind::StaticMemberExpression(member)) => {
                    let import =
                        Import { file: other, name: Some(member.property.name.to_string()), span: member.span };
                    if let Some(member) = exports::resolve(self.modules, module, &import)? {
                        binding = member;
                        node = nodes.parent_id(node);
                    }
                }
                _ => {}
            }
            let span = nodes.kind(node).span();
            let written = span.source_text(&module.code.text);
            if reference.is_write() {
                return Err(module.error(span, BuildCause::AssignsToImport { name: written.into() }));
            }
            if let Some(later) = self.file_yet_to_run(file, binding).filter(|_| runs_at_once(module, node)) {
                let cause = BuildCause::Cycle { name: written.into(), file: self.modules[later].name.into() };
                return Err(module.error(span, cause));
            }
            let name = self.name(binding);
            if name != written {
                replace_name(module, node, &name, edits);
                names.push(name);
            }
        }
        Ok(names)
    }

    /// The file that gives `binding` its value, if it runs after `file`. A function has its value from the start.
    fn file_yet_to_run(&self, file: usize, binding: Binding) -> Option<usize> {
        let owner = match binding {
            Binding::Symbol(owner, symbol) => {
                Some(owner).filter(|_| !self.modules[owner].semantic.scoping().symbol_flags(symbol).is_function())
            }
            Binding::Unnamed(owner) => Some(owner).filter(|_| !has_default_function(&self.modules[owner])),
            Binding::Namespace(_) => None,
        }?;
        let turn = |file| self.order.iter().position(|&other| other == file);
        (turn(owner) > turn(file)).then_some(owner)
    }

    fn rewrite_statement(&mut self, file: usize, statement: &Statement<'_>, edits: &mut Edits) {
        let span = statement.span();
        match statement {
            Statement::ExportDeclaration(export)
                if self.stays_exported(file, &declared_symbols(&export.declaration)) => {}
            Statement::ExportDeclaration(export) => {
                edits.replace(Span::new(span.start, export.declaration.span().start), "")
            }
            Statement::ExportDefaultDeclaration(export) => self.rewrite_default(file, export, edits),
            _ if statement.is_module_declaration() => edits.replace(span, ""),
            _ if span.source_text(&self.modules[file].code.text).starts_with(CONTINUING) => {
                edits.insert(span.start, ";")
            }
            _ => {}
        }
    }

    /// `export function decide` stays as it is written, since the Bot Brawl site asks for that.
    fn stays_exported(&mut self, file: usize, symbols: &[SymbolId]) -> bool {
        let &[symbol] = symbols else { return false };
        let binding = Binding::Symbol(file, symbol);
        let name = self.name(binding);
        let count = self.exports.len();
        self.exports.retain(|&export| export != (name.as_str(), binding));
        self.exports.len() < count
    }

    fn rewrite_default(&mut self, file: usize, export: &ExportDefaultDeclaration<'_>, edits: &mut Edits) {
        let keywords = Span::new(export.span.start, export.declaration.span().start);
        if default_symbol(&export.declaration).is_some() {
            return edits.replace(keywords, "");
        }
        let name = self.name(Binding::Unnamed(file));
        if let ExportDefaultDeclarationKind::FunctionDeclaration(function) = &export.declaration {
            edits.replace(keywords, "");
            edits.insert(function.params.span.start, format!(" {name}"));
        } else {
            edits.replace(keywords, format!("const {name} = "));
            if !export.span.source_text(&self.modules[file].code.text).ends_with(';') {
                edits.insert(export.span.end, ";");
            }
        }
    }
}

fn has_default_function(module: &Module<'_>) -> bool {
    module.program.body.iter().any(|statement| {
        matches!(statement, Statement::ExportDefaultDeclaration(export)
            if matches!(export.declaration, ExportDefaultDeclarationKind::FunctionDeclaration(_)))
    })
}

/// While its file is loaded, and not in a later call.
fn runs_at_once(module: &Module<'_>, node: NodeId) -> bool {
    let waits = |kind: AstKind<'_>| {
        kind.is_function_like() || matches!(kind, AstKind::PropertyDefinition(field) if !field.r#static)
    };
    !module.semantic.nodes().ancestor_kinds(node).any(waits)
}

fn rename(module: &Module<'_>, symbol: SymbolId, name: &str, edits: &mut Edits) {
    if name == module.symbol_name(symbol) {
        return;
    }
    let declares = |kind| matches!(kind, AstKind::BindingIdentifier(identifier) if identifier.symbol_id() == symbol);
    let declarations = module.semantic.nodes().iter().filter(|node| declares(node.kind())).map(|node| node.id());
    let uses = module.semantic.scoping().get_resolved_references(symbol).map(|reference| reference.node_id());
    declarations.chain(uses).for_each(|node| replace_name(module, node, name, edits));
}

/// `{ aim }` becomes `{ aim: aim$1 }`.
fn replace_name(module: &Module<'_>, node: NodeId, name: &str, edits: &mut Edits) {
    let nodes = module.semantic.nodes();
    let span = nodes.kind(node).span();
    let is_also_key = nodes.ancestor_kinds(node).take(2).any(|kind| match kind {
        AstKind::ObjectProperty(property) => property.shorthand && property.key.span() == span,
        AstKind::BindingProperty(property) => property.shorthand && property.key.span() == span,
        AstKind::AssignmentTargetPropertyIdentifier(property) => property.binding.span == span,
        _ => false,
    });
    let key = if is_also_key { format!("{}: ", span.source_text(&module.code.text)) } else { String::new() };
    edits.replace(span, key + name);
}
