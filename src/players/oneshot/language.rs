//! An entry's language, and the file that it starts from.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::source::Source;
use super::{Contents, Obstacle, java, rust};
use crate::players::files::locate;

/// In an entry's folder, this file holds the command that starts it.
pub const COMMAND_FILE: &str = "command.txt";
/// On Windows, `python3` is as a rule only the Store's offer to install it.
pub const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    /// By the first of these that is installed.
    Interpreted(&'static [&'static str]),
    Python,
    /// A compiler, and the flags that follow the sources.
    Compiled(&'static str, &'static [&'static str]),
    Rust,
    JavaSource,
    JavaClasses,
    Jar,
    /// A program for this machine, or a script that names its interpreter.
    Executable,
    /// Under the bot contract, or else a standalone program for Node.
    JavaScript,
    Command,
}

#[derive(Debug, PartialEq)]
pub struct Language {
    pub name: &'static str,
    pub endings: &'static [&'static str],
    pub way: Way,
    /// What begins a comment. `None` if its files are no text.
    comment: Option<&'static str>,
}

const fn language(name: &'static str, endings: &'static [&'static str], way: Way, comment: &'static str) -> Language {
    Language { name, endings, way, comment: if comment.is_empty() { None } else { Some(comment) } }
}

/// Sources come before what is built from them, and before the scripts that may lie beside them.
const LANGUAGES: &[Language] = &[
    language("C++", &["cpp", "cc", "cxx"], Way::Compiled("c++", &["-O2", "-pthread"]), "//"),
    language("C", &["c"], Way::Compiled("cc", &["-O2", "-pthread", "-lm"]), "//"),
    language("Java", &["java"], Way::JavaSource, "//"),
    language("Java", &["jar"], Way::Jar, ""),
    language("Java", &["class"], Way::JavaClasses, ""),
    language("Python", &["py"], Way::Python, "#"),
    language("Perl", &["pl"], Way::Interpreted(&["perl"]), "#"),
    language("Ruby", &["rb"], Way::Interpreted(&["ruby"]), "#"),
    language("Lua", &["lua"], Way::Interpreted(&["lua", "lua5.4", "lua5.3", "luajit"]), "--"),
    language("PHP", &["php"], Way::Interpreted(&["php"]), "//"),
    language("JavaScript", &["js", "mjs", "cjs"], Way::JavaScript, "//"),
    language("Rust", &["rs"], Way::Rust, "//"),
];
const EXECUTABLE: Language = language("Executable", &[], Way::Executable, "");
const COMMAND: Language = language("Own command", &[], Way::Command, "");

impl Language {
    pub fn owns(&self, file: &Path) -> bool {
        file.extension().is_some_and(|ending| self.endings.iter().any(|own| ending.eq_ignore_ascii_case(own)))
    }

    pub fn sources<'a>(&self, contents: &'a Contents) -> Vec<Source<'a>> {
        let files = contents.files.iter();
        let own = files.filter(|(path, bytes)| self.owns(path) || (*self == EXECUTABLE && is_executable(bytes)));
        own.map(|(path, bytes)| Source::new(path, bytes, self.comment)).collect()
    }

    /// Any script could be run, but a compiled program needs its `main`.
    fn can_start(&self, source: &Source<'_>) -> bool {
        match self.way {
            Way::Compiled(..) | Way::Rust | Way::JavaSource => source.may_define_main(),
            Way::JavaClasses => java::Class::parse(source.bytes).is_some_and(|class| class.has_main()),
            _ => true,
        }
    }
}

pub fn has_known_ending(file: &Path) -> bool {
    LANGUAGES.iter().any(|language| language.comment.is_some() && language.owns(file))
}

/// A bot is handed its position, and a standalone program fetches it. Either may export a `decide`.
pub fn is_contract_bot(contents: &Contents, language: &Language, main: &Path) -> bool {
    let source = Source::new(main, contents.bytes_of(main), language.comment);
    let exports = source.mentions("export") || source.mentions("exports");
    let fetches = ["process", "require", "import"].iter().any(|word| source.mentions(word)) && source.reads_input();
    language.way == Way::JavaScript && exports && source.mentions("decide") && !fetches
}

pub fn is_source(file: &Path) -> bool {
    LANGUAGES.iter().any(|language| language.owns(file) && !matches!(language.way, Way::Jar | Way::JavaScript))
}

pub fn is_program_file(file: &Path) -> bool {
    LANGUAGES.iter().any(|language| language.owns(file))
}

pub fn is_executable(bytes: &[u8]) -> bool {
    let is_native = match std::env::consts::OS {
        "windows" => bytes.starts_with(b"MZ"),
        "macos" => bytes.starts_with(b"\xcf\xfa\xed\xfe") || bytes.starts_with(b"\xca\xfe\xba\xbe"),
        _ => bytes.starts_with(b"\x7fELF"),
    };
    is_native || bytes.starts_with(b"#!")
}

/// Whether a file may be the main one.
type Sieve<'a> = &'a dyn Fn(&Source<'_>) -> bool;

/// The first language with a file that could be the program, or else the first with any file.
fn language_of(contents: &Contents) -> Option<(&'static Language, Vec<Source<'_>>)> {
    let all = LANGUAGES.iter().chain([&EXECUTABLE]).map(|language| (language, language.sources(contents)));
    all.filter(|(_, sources)| !sources.is_empty()).min_by_key(|(language, sources)| {
        let has_start = sources.iter().any(|source| language.can_start(source) && !source.is_beside_the_program());
        // Rust that was built by its author may need crates, which are not here.
        (!has_start, language.way == Way::Rust)
    })
}

/// `name` is the entry's own, which its main file may share.
pub fn recognise(contents: &Contents, name: &str) -> Result<(&'static Language, PathBuf), Obstacle> {
    if contents.files.iter().any(|(path, _)| path == Path::new(COMMAND_FILE)) {
        return Ok((&COMMAND, COMMAND_FILE.into()));
    }
    let (language, sources) = language_of(contents).ok_or_else(|| unknown(contents))?;
    let is_called = |source: &Source<'_>, stem: &str| source.stem().eq_ignore_ascii_case(stem);
    let is_compiled = matches!(language.way, Way::Compiled(..) | Way::Rust | Way::JavaSource);
    let importers = sources.iter().filter(|source| !is_compiled && !source.is_beside_the_program());
    let helpers: HashSet<&str> =
        importers.flat_map(|source| source.imported_names().filter(|name| *name != source.stem())).collect();
    let depth = |source: &Source<'_>| source.path.components().count();
    let steps: [Sieve<'_>; 10] = [
        &|source| language.can_start(source),
        &|source| !source.is_beside_the_program() || (depth(source) == 1 && is_called(source, name)),
        &|source| is_compiled && source.defines_main(),
        &|source| is_called(source, "main") || is_called(source, "__main__") || is_called(source, name),
        &|source| !helpers.contains(source.stem()),
        &|source| source.reads_input(),
        &|source| is_called(source, "bot") || is_called(source, "player"),
        &|source| source.mentions("__main__"),
        &|source| is_called(source, "__main__") || is_called(source, "main") || is_called(source, "index"),
        &|source| depth(source) == 1,
    ];
    // Each step narrows the choice, unless it would leave none.
    let mut choice: Vec<&Source<'_>> = sources.iter().collect();
    for step in steps {
        let kept: Vec<_> = choice.iter().copied().filter(|source| step(source)).collect();
        choice = if kept.is_empty() { choice } else { kept };
    }
    match choice[..] {
        // Where none has a `main` that we can see, the compiler knows better.
        [first, ..] if choice.len() == 1 || (is_compiled && !first.defines_main()) => Ok((language, first.path.into())),
        _ => Err(Obstacle::ManyStarts(choice.iter().take(5).map(|one| one.path.display().to_string()).collect())),
    }
}

fn unknown(contents: &Contents) -> Obstacle {
    match &contents.files[..] {
        [] => Obstacle::Empty,
        [(_, bytes)] if bytes.starts_with(b"PK") || bytes.starts_with(b"\x1f\x8b") => Obstacle::Archive,
        [(_, bytes)] if bytes.starts_with(b"MZ") => Obstacle::WindowsProgram,
        _ => Obstacle::UnknownLanguage,
    }
}

/// Whether this computer has what a program of this name needs. A JavaScript bot needs nothing.
pub fn is_installed(file: &Path) -> bool {
    let has_any = |names: &[&str]| names.iter().any(|name| locate(name, None).is_some());
    LANGUAGES.iter().filter(|language| language.owns(file)).any(|language| match language.way {
        Way::Interpreted(interpreters) => has_any(interpreters),
        Way::Python => has_any(PYTHONS),
        Way::Compiled(compiler, _) => has_any(&[compiler]),
        Way::Rust => rust::on_path().is_some(),
        Way::JavaSource => has_any(&["javac"]),
        Way::JavaClasses | Way::Jar => has_any(&["java"]),
        Way::Executable | Way::JavaScript | Way::Command => true,
    })
}
