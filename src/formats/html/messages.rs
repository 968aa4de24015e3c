//! Messages for a page's script, as the `Catalog` of messages.js.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde_json::{Map, Value, json};

use crate::system::language::Language;

/// The current language's messages whose ids begin with `prefix`.
pub fn catalog(prefix: &str) -> Value {
    let language = Language::current();
    json!({
        "language": language.code(),
        "groupMark": say!("number-group-mark"),
        "decimalMark": say!("number-decimal-mark"),
        "messages": messages(language.code(), language.files(), prefix),
    })
}

/// As in the program, English stands in for a message that is missing or asks for an argument that it does not get.
fn messages(code: &str, files: &[&str], prefix: &str) -> Map<String, Value> {
    let english = Language::english();
    let translated = patterns(files, prefix);
    let choose = |(id, original): (&str, Pattern<&str>)| {
        let original = Message::read(&original, english.code())?;
        let translation = translated.get(id).and_then(|pattern| Message::read(pattern, code));
        let usable = translation.filter(|translation| translation.arguments.is_subset(&original.arguments));
        Some((id.to_owned(), usable.unwrap_or(original).parts))
    };
    patterns(english.files(), prefix).into_iter().filter_map(choose).collect()
}

/// A later file replaces the messages of an earlier one.
fn patterns<'a>(files: &[&'a str], prefix: &str) -> BTreeMap<&'a str, Pattern<&'a str>> {
    let parse = |&file: &&'a str| fluent_syntax::parser::parse_runtime(file).unwrap_or_else(|(readable, _)| readable);
    let wanted = |entry: Entry<&'a str>| match entry {
        Entry::Message(message) if message.id.name.starts_with(prefix) => Some((message.id.name, message.value?)),
        _ => None,
    };
    let mut patterns = BTreeMap::new();
    patterns.extend(files.iter().flat_map(|file| parse(file).body).filter_map(wanted));
    patterns
}

struct Message<'a> {
    parts: Value,
    arguments: BTreeSet<&'a str>,
}

impl<'a> Message<'a> {
    /// `None` if it uses more of Fluent than the script knows: text, arguments, `NUMBER` and selectors.
    fn read(pattern: &Pattern<&'a str>, language: &str) -> Option<Message<'a>> {
        let mut reader = Reader { language, arguments: BTreeSet::new() };
        let parts = reader.pattern(pattern)?;
        Some(Message { parts, arguments: reader.arguments })
    }
}

struct Reader<'a, 'code> {
    /// Whose rules choose a plural.
    language: &'code str,
    arguments: BTreeSet<&'a str>,
}

impl<'a> Reader<'a, '_> {
    fn pattern(&mut self, pattern: &Pattern<&'a str>) -> Option<Value> {
        let part = |element: &PatternElement<&'a str>| match element {
            PatternElement::TextElement { value } => Some(Value::from(*value)),
            PatternElement::Placeable { expression } => self.expression(expression),
        };
        pattern.elements.iter().map(part).collect()
    }

    fn expression(&mut self, expression: &Expression<&'a str>) -> Option<Value> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline),
            Expression::Select { selector, variants } => (self.argument(selector)?, variants),
        };
        let mut choices = Vec::new();
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = &variant.key;
            choices.push(json!([key, self.pattern(&variant.value)?]));
        }
        let usual = variants.iter().position(|variant| variant.default)?;
        Some(json!({ "select": selector, "language": self.language, "variants": choices, "usual": usual }))
    }

    fn inline(&mut self, inline: &InlineExpression<&'a str>) -> Option<Value> {
        Some(match inline {
            InlineExpression::StringLiteral { value } => unescape_unicode_to_string(value).into(),
            InlineExpression::NumberLiteral { value } => Value::from(*value),
            InlineExpression::Placeable { expression } => self.expression(expression)?,
            InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
                json!({ "number": self.argument(arguments.positional.first()?)? })
            }
            _ => json!({ "text": self.argument(inline)? }),
        })
    }

    fn argument(&mut self, inline: &InlineExpression<&'a str>) -> Option<&'a str> {
        let InlineExpression::VariableReference { id } = inline else { return None };
        self.arguments.insert(id.name);
        Some(id.name)
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use regex_lite::Regex;

    use super::*;

    #[test]
    fn a_later_file_counts_and_english_stands_in_for_what_cannot_be_used() {
        let earlier = "page-play = Los\npage-pause = Halt\npage-version = Fassung { $version }";
        let later = "page-play = Ab{\"\\u00A0\"}\n}broken\npage-version = { $unknown }\npage-you = { -term }";
        let all = messages("de", &[earlier, later], "page-");
        assert_eq!(all["page-play"], json!(["Ab", "\u{a0}"]));
        assert_eq!(all["page-pause"], json!(["Halt"]));
        assert_eq!(all["page-version"], json!(["Version ", { "text": "version" }]));
        assert_eq!(all["page-you"], json!(["You"]));
        let games = |rest| json!([{ "number": "played" }, rest]);
        let variants = json!([["one", games(" game played")], ["other", games(" games played")]]);
        let plural = json!([{ "select": "played", "language": "en", "variants": variants, "usual": 1 }]);
        assert_eq!(all["page-games-played"], plural);
    }

    #[test]
    fn every_message_that_a_script_or_template_names_reaches_it_with_its_arguments() {
        let call = Regex::new(r#"\bsay\("([^"]+)"([^\n]*)"#).unwrap();
        let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
        let places = [
            ("club", "js", "page-"),
            ("report", "js", "report-script-"),
            ("report", "html", "report-"),
            ("", "html", "report-pairings-"),
        ];
        for (folder, ending, prefix) in places {
            let known = patterns(Language::english().files(), prefix);
            let files = std::fs::read_dir(assets.join(folder)).unwrap().map(|file| file.unwrap().path());
            let files = files.filter(|file| file.extension().is_some_and(|found| found == ending));
            let source: String = files.map(|file| std::fs::read_to_string(file).unwrap()).collect();
            let source = source.replace("say(", "\nsay(");
            assert!(call.is_match(&source), "{prefix}");
            for found in call.captures_iter(&source) {
                let id = &found[1];
                let pattern = known.get(id).unwrap_or_else(|| panic!("{id} is no message of {prefix}"));
                for argument in Message::read(pattern, "en").unwrap().arguments {
                    assert!(found[2].contains(argument), "{id} does not get {argument}");
                }
            }
        }
    }
}
