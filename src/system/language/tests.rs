//! Every language has every message, and the program uses each of them.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use regex_lite::Regex;

use super::*;

/// English with another letter for each of a to z, so that text which is no message stands out.
pub fn pseudo() -> Language {
    fn accented(text: &str) -> Cow<'_, str> {
        let letters: Vec<char> = "áβçďéφğĥíĵķĺмñóþяŕšţúνŵχýž".chars().collect();
        let changed = |letter: char| match letter.is_ascii_alphabetic() {
            true => letters[usize::from(letter.to_ascii_lowercase() as u8 - b'a')],
            false => letter,
        };
        text.chars().map(changed).collect()
    }
    let mut catalog = Catalog::new("en-XA", vec![BUILT_IN[0].1]);
    catalog.transform = Some(accented);
    Language(Box::leak(Box::new(catalog)))
}

#[derive(Debug, Default)]
struct Arguments {
    shown: BTreeSet<String>,
    /// A language without plurals needs fewer of these.
    choosing: BTreeSet<String>,
}

impl Arguments {
    fn all(&self) -> BTreeSet<String> {
        &self.shown | &self.choosing
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_shown(inline),
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                self.choosing.insert(id.name.into());
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
            Expression::Select { selector, .. } => panic!("only an argument can choose, not {selector:?}"),
        }
    }

    fn add_shown(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => drop(self.shown.insert(id.name.into())),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_shown(argument))
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}

fn messages(file: &str) -> BTreeMap<&str, Arguments> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(file).map_err(|(_, errors)| errors).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let mut arguments = Arguments::default();
        arguments.add_pattern(&message.value.unwrap());
        assert!(messages.insert(message.id.name, arguments).is_none(), "{} stands twice", message.id.name);
    }
    messages
}

fn differences(english: &str, translation: &str) -> Vec<String> {
    let [english, translation] = [english, translation].map(messages);
    let ids: BTreeSet<_> = english.keys().chain(translation.keys()).collect();
    let difference = |id: &&str| match (english.get(id), translation.get(id)) {
        (None, _) => Some(format!("{id} is not in English")),
        (_, None) => Some(format!("{id} is missing")),
        (Some(given), Some(used)) => (given.shown != used.shown || !used.choosing.is_subset(&given.all()))
            .then(|| format!("{id} has other arguments")),
    };
    ids.into_iter().filter_map(difference).collect()
}

#[test]
fn each_language_has_the_messages_and_arguments_of_english() {
    for (code, file) in BUILT_IN {
        assert_eq!(differences(BUILT_IN[0].1, file), [""; 0], "in {code}");
    }
    assert_eq!(
        differences("a = A\nb = { $name }\nc = { NUMBER($count) }", "b = { $navn }\nc = { $count }\nd = D"),
        ["a is missing", "b has other arguments", "d is not in English"]
    );
}

#[test]
fn each_message_can_be_said_in_each_language() {
    for language in Language::all() {
        for (id, arguments) in messages(BUILT_IN[0].1) {
            let names = arguments.all();
            let values: Vec<(&str, &dyn Display)> = names.iter().map(|name| (name.as_str(), &1 as _)).collect();
            assert!(language.0.format(id, &catalog::arguments(&values)).is_some(), "{id} in {language:?}");
        }
    }
}

/// The names that the rest of a `say!` gives, from just after its id.
fn given_names(rest: &str) -> BTreeSet<String> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"^(?s:"(\\.|[^"\\])*"|'(\\.|[^'\\])'|,\s*(?<name>\w+)\s*(=[^=]|[,)])|.)"#).unwrap()
    });
    let mut names = BTreeSet::new();
    let mut depth = 0;
    let mut rest = rest;
    while depth >= 0 {
        let found = TOKEN.captures(rest).unwrap();
        match &found[0] {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        names.extend(found.name("name").filter(|_| depth == 0).map(|name| name.as_str().to_owned()));
        rest = &rest[found.name("name").map_or(found[0].len(), |name| name.end())..];
    }
    names
}

#[test]
fn the_code_says_each_message_with_its_arguments() {
    let english = messages(BUILT_IN[0].1);
    let mut unused: BTreeSet<&str> = english.keys().copied().collect();
    let mut faults = Vec::new();
    let folders = ["src", "assets"].map(|folder| std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    for path in folders.iter().flat_map(walkdir::WalkDir::new).map(|item| item.unwrap().into_path()) {
        let ending = path.extension().and_then(|ending| ending.to_str());
        if !matches!(ending, Some("rs" | "js" | "html")) || path.ends_with("language/tests.rs") {
            continue;
        }
        let text = std::fs::read_to_string(&path).unwrap();
        let code: String = text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect();
        code.split(['"', '\'']).for_each(|piece| _ = unused.remove(piece));
        for (start, opening) in code.match_indices("say!(") {
            let Some(call) = code[start + opening.len()..].trim_start().strip_prefix('"') else { continue };
            let (id, rest) = call.split_once('"').unwrap();
            if english.get(id).map(Arguments::all) != Some(given_names(rest)) {
                faults.push(format!("{}: {id} is missing, or has other arguments", path.display()));
            }
        }
    }
    faults.extend(unused.iter().map(|id| format!("{id} is never said")));
    assert_eq!(faults, [""; 0]);
}

fn in_each(say: impl Fn() -> String) -> Vec<String> {
    Language::all().map(|language| language.speak(&say)).collect()
}

#[test]
fn counts_numbers_and_lists_follow_the_language() {
    assert_eq!(in_each(|| say!("count-games", count = 1)), ["1 game", "1판", "1 局", "1 parti"]);
    assert_eq!(
        in_each(|| say!("count-games", count = 2500)),
        ["2,500 games", "2,500판", "2,500 局", "2\u{a0}500 partier"]
    );
    assert_eq!(in_each(|| number("-1234.50%")), ["-1,234.50%", "-1,234.50%", "-1,234.50%", "-1\u{a0}234,50%"]);
    assert_eq!(in_each(|| and_list(["A", "B", "C"])), ["A, B and C", "A, B, C", "A、B和C", "A, B og C"]);
    assert_eq!(Language::current().code(), "en");
}

#[test]
fn an_argument_is_shown_exactly_as_it_is() {
    for name in ["007", "-0", "1e3", "18446744073709551615", "9007199254740993", "{ $last }", "1234"] {
        assert_eq!(or_list([name, "Bo"]), format!("{name} or Bo"));
    }
}

#[test]
fn a_systems_tag_finds_its_language() {
    for (tags, code) in [
        (&["ko_KR.UTF-8"][..], "ko"),
        (&["zh-Hans-CN"], "zh"),
        (&["no"], "nb"),
        (&["nn_NO@euro"], "nb"),
        (&["de-DE", "NB", "en"], "nb"),
        (&["C"], "en"),
        (&[], "en"),
    ] {
        assert_eq!(Language::first_of(tags).code(), code, "{tags:?}");
    }
}
