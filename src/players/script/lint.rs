//! Reads a bot without running it. A parser, not a text search, so a word in a comment or string is no offence.

use oxc_allocator::Allocator;
use oxc_ast::AstKind;
use oxc_ast::ast::Expression;
use oxc_parser::Parser;
use oxc_semantic::{Semantic, SemanticBuilder};
use oxc_span::{GetSpan, SourceType};
use serde::{Deserialize, Serialize};

use super::BANNED_NAMES;

const MOST_FINDINGS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// It breaks the contract.
    Fault,
    /// It runs here, but may not on the Bot Brawl site.
    Warning,
    Passed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LintFinding {
    pub severity: Severity,
    pub line: Option<u32>,
    pub message: Lint,
}

/// What reading a source shows. This is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lint {
    Banned(String),
    NotOnSite(String),
    /// `console` is given to a variable, so its uses cannot be followed.
    ConsoleAliased,
    BannedVariableName(String),
    /// In the parser's words.
    Syntax(String),
    NoDecide,
    Parameters(super::parameters::Misdeclared),
}

/// With a byte offset.
type Remark = (Severity, Option<u32>, Lint);

pub fn lint(source: &str) -> Vec<LintFinding> {
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, source, SourceType::mjs()).parse();
    let built = SemanticBuilder::new().with_check_syntax_error(true).with_build_nodes(true).build(&parsed.program);
    let syntax_errors = parsed.diagnostics.iter().chain(built.diagnostics.iter()).map(|error| {
        let offset = error.labels.iter().map(|label| label.offset()).max();
        (Severity::Fault, offset, Lint::Syntax(error.message.to_string()))
    });
    let mut remarks: Vec<Remark> = syntax_errors.collect();
    if remarks.is_empty() {
        remarks.extend(built.semantic.nodes().iter().filter_map(|node| {
            let (severity, message) = judge_node(node.kind(), &built.semantic)?;
            Some((severity, Some(node.kind().span().start), message))
        }));
        if !parsed.module_record.exported_bindings.keys().any(|name| name.as_str() == "decide") {
            remarks.push((Severity::Fault, None, Lint::NoDecide));
        }
        if let Err((offset, fault)) = super::parameters::declared_in(&parsed.program) {
            remarks.push((Severity::Warning, Some(offset), Lint::Parameters(fault)));
        }
    }
    remarks.sort();
    remarks.truncate(MOST_FINDINGS);
    let line_at = |offset: u32| source.bytes().take(offset as usize).filter(|&byte| byte == b'\n').count() as u32 + 1;
    let mut findings: Vec<LintFinding> = Vec::new();
    for (severity, offset, message) in remarks {
        let said_before = findings.iter().any(|finding| finding.message == message);
        if severity == Severity::Fault || !said_before {
            findings.push(LintFinding { severity, line: offset.map(line_at), message });
        }
    }
    findings.dedup();
    findings
}

fn judge_node(node: AstKind<'_>, semantic: &Semantic<'_>) -> Option<(Severity, Lint)> {
    let banned = |what: &str| Some((Severity::Fault, Lint::Banned(what.into())));
    let not_on_site = |what: &str| Some((Severity::Warning, Lint::NotOnSite(what.into())));
    if let Some(member) = node.as_member_expression_kind() {
        let property = member.static_property_name()?;
        let object = member.object().get_inner_expression();
        let inner_property = object.as_member_expression().and_then(|inner| inner.static_property_name());
        return match (object, property.as_str()) {
            (_, "constructor") if inner_property == Some("constructor") => banned("constructor.constructor"),
            (Expression::Identifier(name), "search")
                if name.name == "arena" && semantic.is_reference_to_global_variable(name) =>
            {
                not_on_site("arena.search")
            }
            (Expression::Identifier(name), method) if name.name == "console" && method != "log" => {
                not_on_site(&format!("console.{method}"))
            }
            _ => None,
        };
    }
    match node {
        AstKind::ImportDeclaration(_) | AstKind::ImportExpression(_) | AstKind::ExportAllDeclaration(_) => {
            banned("import")
        }
        AstKind::IdentifierReference(name) if semantic.is_reference_to_global_variable(name) => {
            match name.name.as_str() {
                name @ ("arena" | "performance") => not_on_site(name),
                name if BANNED_NAMES.contains(&name) => banned(name),
                _ => None,
            }
        }
        AstKind::VariableDeclarator(declarator)
            if declarator.init.as_ref().is_some_and(|value| value.is_specific_id("console")) =>
        {
            Some((Severity::Warning, Lint::ConsoleAliased))
        }
        AstKind::BindingIdentifier(name) if BANNED_NAMES.contains(&name.name.as_str()) => {
            Some((Severity::Warning, Lint::BannedVariableName(name.name.as_str().into())))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(body: &str) -> Vec<(Severity, Option<u32>, String)> {
        let findings = lint(&format!("export function decide(input) {{\n{body}\n}}"));
        findings.into_iter().map(|finding| (finding.severity, finding.line, finding.message.to_string())).collect()
    }

    #[test]
    fn each_banned_name_is_reported_with_its_line() {
        let mut cases = BANNED_NAMES.map(|name| (format!("{name}(1)"), name)).to_vec();
        cases.push(("import('fs')".into(), "import"));
        cases.push(("input.constructor['constructor']('1')".into(), "constructor.constructor"));
        for (code, name) in cases {
            assert_eq!(found(&code), [(Severity::Fault, Some(2), format!("`{name}` is banned"))]);
        }
    }

    #[test]
    fn a_banned_word_in_a_comment_a_string_or_a_longer_name_is_no_offence() {
        assert_eq!(found("// fetch\n const windowSize = 'eval' + `process` + /import/.source + input.document;"), []);
    }

    #[test]
    fn what_the_site_lacks_is_one_warning() {
        let expected = (Severity::Warning, Some(2), "`arena` is not offered on the Bot Brawl site".to_owned());
        assert_eq!(found("arena.simulate();\narena.simulate();"), [expected]);
    }

    #[test]
    fn a_syntax_error_and_a_missing_export_are_faults() {
        assert!(matches!(found("\nlet = = 1;")[..], [(Severity::Fault, Some(3), _)]));
        assert!(lint("function decide() {}")[0].message.to_string().contains("no `export function decide"));
        assert_eq!(lint("const pick = () => ({}); export { pick as decide };"), []);
    }
}
