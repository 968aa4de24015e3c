//! What a source file's name and words say about its part in an entry.

use std::path::Path;

/// What lies in these is not what plays.
const SIDE_FOLDERS: [&str; 14] = [
    "test",
    "tests",
    "t",
    "spec",
    "__tests__",
    "tools",
    "examples",
    "docs",
    "node_modules",
    "venv",
    "site-packages",
    "cmakefiles",
    "bench",
    "benchmarks",
];
const SIDE_FILES: [&str; 4] = ["conftest", "setup", "noxfile", "module-info"];
/// Any of them in a program's code means that it reads its position itself.
const INPUT_WORDS: [&str; 8] = ["argv", "ARGV", "stdin", "STDIN", "readline", "readFileSync", "argparse", "fileinput"];
/// As a word of a file's name.
const SIDE_WORDS: [&str; 8] = ["test", "tests", "spec", "perft", "bench", "benchmark", "train", "tune"];
const IMPORT_CALLS: [&str; 5] = ["require", "require_once", "require_relative", "dofile", "include"];

pub struct Source<'a> {
    pub path: &'a Path,
    pub bytes: &'a [u8],
    /// Without comments.
    code: String,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// `comment` begins one that runs to the end of its line. A language with `//` also has `/* */`.
fn without_comments(text: &str, comment: &str) -> String {
    let mut code = String::new();
    let mut rest = text;
    let mut quote = None;
    while let Some(letter) = rest.chars().next() {
        // Perl's `$#ARGV` is no comment.
        if quote.is_none() && rest.starts_with(comment) && !code.ends_with('$') {
            rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
        } else if quote.is_none() && comment == "//" && rest.starts_with("/*") {
            rest = rest.split_once("*/").map_or("", |(_, after)| after);
            code.push(' ');
        } else {
            quote = match letter {
                '\n' => None,
                '"' | '\'' | '`' if quote.is_none() => Some(letter),
                _ if quote == Some(letter) && !code.ends_with('\\') => None,
                _ => quote,
            };
            code.push(letter);
            rest = &rest[letter.len_utf8()..];
        }
    }
    code
}

impl<'a> Source<'a> {
    /// Without `comment`, the file is no text and has no code.
    pub fn new(path: &'a Path, bytes: &'a [u8], comment: Option<&str>) -> Source<'a> {
        let code =
            comment.map(|comment| without_comments(&String::from_utf8_lossy(bytes).replace('\r', "\n"), comment));
        Source { path, bytes, code: code.unwrap_or_default() }
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn stem(&self) -> &str {
        self.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    pub fn mentions(&self, word: &str) -> bool {
        words(&self.code).any(|own| own == word)
    }

    pub fn reads_input(&self) -> bool {
        words(&self.code).any(|word| INPUT_WORDS.contains(&word))
            || ["input(", "io.read", "arg["].iter().any(|call| self.code.contains(call))
    }

    /// Where it is defined, as C, C++, Java and Rust write it.
    fn places_of_main(&self) -> impl Iterator<Item = usize> {
        self.code.match_indices("main").filter_map(|(place, word)| {
            let before = self.code[..place].trim_end_matches([' ', '\t']);
            let has_type =
                ["int", "void", "auto", "signed", "int32_t", "fn", "\n"].iter().any(|kind| before.ends_with(kind));
            let has_parameters = self.code[place + word.len()..].trim_start().starts_with('(');
            ((has_type || before.is_empty()) && has_parameters).then_some(place)
        })
    }

    pub fn may_define_main(&self) -> bool {
        self.places_of_main().next().is_some()
    }

    /// A helper often has one under `#ifdef`, to test itself with.
    pub fn defines_main(&self) -> bool {
        let count = |directive: &str, end: usize| self.code[..end].matches(directive).count();
        self.places_of_main().take(8).any(|place| count("#if", place) == count("#endif", place))
    }

    /// A test, a tool or an example, by where it lies or what it is called.
    pub fn is_beside_the_program(&self) -> bool {
        let is_side_folder =
            |folder: &std::ffi::OsStr| SIDE_FOLDERS.iter().any(|side| folder.eq_ignore_ascii_case(side));
        let stem = self.stem();
        let is_side_word = |word: &str| SIDE_WORDS.iter().any(|side| word.eq_ignore_ascii_case(side));
        let is_capitalized_test = stem.ends_with("Test")
            || stem.ends_with("Tests")
            || stem.strip_prefix("Test").is_some_and(|rest| rest.starts_with(char::is_uppercase));
        self.path.parent().is_some_and(|folders| folders.iter().any(is_side_folder))
            || SIDE_FILES.contains(&stem)
            || stem.split(['_', '-', '.']).any(is_side_word)
            || is_capitalized_test
    }

    /// The words of the lines that load another file.
    pub fn imported_names(&self) -> impl Iterator<Item = &str> {
        let is_import = |line: &&str| match words(line).next() {
            Some("import") => true,
            Some("from") => line.contains("import"),
            _ => words(line).any(|word| IMPORT_CALLS.contains(&word)) || line.contains("} from"),
        };
        self.code.lines().filter(is_import).flat_map(words)
    }

    /// Whether C's preprocessor puts `other` into this file.
    pub fn includes(&self, other: &Source<'_>) -> bool {
        let lines = self.code.lines().filter(|line| line.trim_start().starts_with('#') && line.contains("include"));
        lines
            .filter_map(|line| line.split('"').nth(1))
            .any(|name| Path::new(name).file_name() == other.path.file_name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_in_a_comment_is_not_code_and_a_comment_in_a_string_is() {
        let source = Source::new(Path::new("a.c"), b"// int main()\n/* argv */ char *s = \"//\", *stdin;", Some("//"));
        assert_eq!([source.defines_main(), source.mentions("argv"), source.mentions("stdin")], [false, false, true]);
    }

    #[test]
    fn a_comment_ends_with_any_kind_of_line_end() {
        for text in ["// a\nint main()", "// a\r\nint main()", "// a\rint main()"] {
            assert!(Source::new(Path::new("a.c"), text.as_bytes(), Some("//")).defines_main(), "{text:?}");
        }
    }

    #[test]
    fn a_name_that_only_contains_test_is_no_test() {
        let is_beside = |path: &str| Source::new(Path::new(path), b"", None).is_beside_the_program();
        assert_eq!(["test_bot.py", "bot.spec.js", "BotTest.java", "tests/bot.py"].map(is_beside), [true; 4]);
        assert_eq!(["latest.py", "contest.c", "Testa.java", "src/fastest.js"].map(is_beside), [false; 4]);
    }
}
