//! One file or subfolder of an organizer's folder, made into a program.
//!
//! What plays is a copy, so nothing that happens to the folder later can change a running league.

use std::io;
use std::path::{Path, PathBuf};

use super::command::real;
use super::contents::is_litter;
use super::language::{self, COMMAND_FILE, Language, Way};
use super::{Contents, Standalone, build, compilation, encoding, java, python, rust};
use crate::players::Waiter;
use crate::players::engine::{locate, split_command};

/// In the data folder: the copies that play.
const SHELF: &str = "entries";
/// Beside a copy: the command that starts it. It is written last, so it also says that the copy is whole.
const RECIPE: &str = "command.json";
/// On Windows, `python3` is as a rule only the Store's offer to install it.
const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
/// What lies beside the entries and is none.
const PAPERS: [&str; 8] = ["md", "txt", "pdf", "toml", "csv", "json", "html", "pdn"];

pub struct Entry {
    pub name: String,
    pub path: PathBuf,
}

pub enum Prepared {
    /// Its protocol is not known yet.
    Program(Standalone),
    /// A bot under the contract, which is read as any script is.
    Script(PathBuf),
}

/// In the order of their names. `home` is passed over, should it lie among them.
pub fn list(folder: &Path, home: &Path) -> Result<Vec<Entry>, String> {
    let items =
        std::fs::read_dir(folder).map_err(|error| format!("cannot read the folder {}: {error}", folder.display()))?;
    let is_entry = |path: &PathBuf| {
        let is_paper = path.is_file() && crate::players::files::ends_in(path, &PAPERS);
        let holds_home = real(path).is_ok_and(|path| real(home).is_ok_and(|home| home.starts_with(path)));
        !is_litter(&path.file_name().unwrap_or_default().to_string_lossy()) && !is_paper && !holds_home
    };
    let mut paths: Vec<PathBuf> = items.flatten().map(|item| item.path()).filter(is_entry).collect();
    paths.sort_by_key(|path| path.to_string_lossy().to_lowercase());
    let short = |path: &Path| {
        if path.is_dir() { path.file_name() } else { path.file_stem() }
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    };
    let entry = |path: &PathBuf| {
        let is_shared = paths
            .iter()
            .filter(|other| caseless::compatibility_caseless_match_str(&short(other), &short(path)))
            .count()
            > 1;
        let name =
            if is_shared { path.file_name().unwrap_or_default().to_string_lossy().into_owned() } else { short(path) };
        Entry { name, path: path.clone() }
    };
    if paths.is_empty() {
        Err(format!("{} holds no entry", folder.display()))
    } else {
        Ok(paths.iter().map(entry).collect())
    }
}

impl Entry {
    /// Its language, if that was recognised, and what came of it. `home` is the data folder.
    pub fn prepare(&self, home: &Path, waiter: &Waiter) -> (Option<&'static str>, Result<Prepared, String>) {
        let read = Contents::read(&self.path).and_then(|mut contents| {
            encoding::make_readable(&mut contents);
            Ok((language::recognise(&contents, &self.name)?, contents))
        });
        let ((language, main), mut contents) = match read {
            Ok(read) => read,
            Err(why) => return (None, Err(why)),
        };
        if language::is_contract_bot(&contents, language, &main) {
            return (
                Some(language.name),
                Ok(Prepared::Script(if self.path.is_dir() { self.path.join(main) } else { self.path.clone() })),
            );
        }
        let main = self.arrange(&mut contents, language, main);
        // With its name, so that two pupils who hand in the same file do not share one copy.
        let mut named = Contents::default();
        named.files.push((self.name.clone().into(), contents.digest().into_bytes()));
        let program = shelve(&contents, language, &main, &home.join(SHELF).join(&named.digest()[..24]), waiter);
        (Some(language.name), program.map(Prepared::Program))
    }

    /// Gives files the paths that their language insists on, and returns that of the main one.
    fn arrange(&self, contents: &mut Contents, language: &Language, main: PathBuf) -> PathBuf {
        if language.way == Way::Python
            && let Some(package) = python::own_package(contents, &main, &self.name).map(PathBuf::from)
        {
            contents.files.iter_mut().for_each(|(path, _)| *path = package.join(&path));
            package.join(main)
        } else if language.way == Way::JavaSource
            && let Some(renamed) = compilation::java_file_name(contents, &main)
        {
            contents.files.iter_mut().filter(|(path, _)| *path == main).for_each(|(path, _)| path.clone_from(&renamed));
            renamed
        } else {
            main
        }
    }
}

fn shelve(
    contents: &Contents,
    language: &Language,
    main: &Path,
    place: &Path,
    waiter: &Waiter,
) -> Result<Standalone, String> {
    let unwritable = |error: io::Error| format!("its copy cannot be written to {}: {error}", place.display());
    let known =
        std::fs::read(place.join(RECIPE)).ok().and_then(|bytes| serde_json::from_slice::<Standalone>(&bytes).ok());
    let is_intact = |program: &Standalone| program.clone().with_files([]).as_ref() == Ok(program);
    match known.filter(is_intact) {
        // An earlier version may have started a script from the wrong file, and to look again costs nothing.
        Some(_) if matches!(language.way, Way::Python | Way::Interpreted(_) | Way::JavaScript) => {}
        Some(program) => return Ok(program),
        None => {
            let _ = std::fs::remove_dir_all(place);
            write_out(contents, &place.join("files")).map_err(unwritable)?;
        }
    }
    let folder = real(&place.join("files"))?;
    let command = make_runnable(contents, language, main, &folder, waiter)?;
    locate(&command[0], None).ok_or_else(|| format!("it needs {}, which is not installed", command[0]))?;
    let program = Standalone { command, files: Vec::new(), digest: String::new() }.with_files([folder])?;
    let recipe = crate::games::to_json_text(&program);
    if std::fs::read_to_string(place.join(RECIPE)).ok().as_ref() != Some(&recipe) {
        std::fs::write(place.join(RECIPE), recipe).map_err(unwritable)?;
    }
    Ok(program)
}

fn write_out(contents: &Contents, folder: &Path) -> io::Result<()> {
    for (path, bytes) in contents.files.iter().map(|(name, bytes)| (folder.join(name), bytes)) {
        std::fs::create_dir_all(path.parent().unwrap_or(folder))?;
        // Archives and memory sticks lose the right to execute.
        let mut options = std::fs::File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(
            &mut options,
            if language::is_executable(bytes) { 0o755 } else { 0o644 },
        );
        io::Write::write_all(&mut options.write(true).create(true).truncate(true).open(path)?, bytes)?;
    }
    Ok(())
}

/// Compiles if need be, and returns the command.
fn make_runnable(
    contents: &Contents,
    language: &Language,
    main: &Path,
    folder: &Path,
    waiter: &Waiter,
) -> Result<Vec<String>, String> {
    let text = |path: &Path| path.to_string_lossy().into_owned();
    let words = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<_>>();
    let installed =
        |names: &[&'static str]| *names.iter().find(|name| locate(name, None).is_some()).unwrap_or(&names[0]);
    let compile = |command: Vec<String>, output: (&str, &str)| {
        let built = Contents::read(build::compile(&command, output, folder, waiter)?.scratch())?;
        write_out(&built, folder).map_err(|error| format!("what was compiled cannot be kept: {error}"))?;
        Ok::<_, String>(built)
    };
    let jars = contents.files.iter().filter(|(path, _)| path.extension().is_some_and(|ending| ending == "jar"));
    let class_path = |root: PathBuf| {
        let joined = std::env::join_paths(std::iter::once(root).chain(jars.clone().map(|(path, _)| folder.join(path))));
        joined.map(|joined| text(joined.as_ref())).map_err(|error| error.to_string())
    };
    let run_class = |path: &Path, bytes: &[u8]| {
        let class =
            java::Class::parse(bytes).filter(java::Class::has_main).ok_or("it has no class with a main method")?;
        let root = path.ancestors().nth(class.name.split('/').count()).unwrap_or(Path::new(""));
        Ok(words(&["java", "-cp", &class_path(folder.join(root))?, &class.name.replace('/', ".")]))
    };
    let start = text(&folder.join(main));
    let program = format!("ringside-program{}", std::env::consts::EXE_SUFFIX);
    match language.way {
        Way::Python => Ok([words(&[installed(PYTHONS)]), python::arguments(contents, main, folder)].concat()),
        Way::Interpreted(interpreters) => Ok(words(&[installed(interpreters), &start])),
        Way::JavaScript => Ok(words(&[installed(&["node", "nodejs"]), &start])),
        Way::Jar => Ok(words(&["java", "-jar", &start])),
        Way::Executable => Ok(vec![start]),
        Way::JavaClasses => run_class(main, contents.bytes_of(main)),
        Way::Compiled(compiler, flags) => {
            let attempt =
                |sources: &[String]| compile([&words(&[compiler]), sources, &words(flags)].concat(), ("-o", &program));
            let sources = compilation::native_arguments(contents, language, main, false);
            if let Err(why) = attempt(&sources) {
                // A file that looked like a test may be needed, and a compiler knows a newer C++ than it assumes.
                let all = compilation::native_arguments(contents, language, main, true);
                let newer = (compiler == "c++").then(|| [sources.clone(), words(&["-std=gnu++2b"])].concat());
                let mut others = (all != sources).then_some(all).into_iter().chain(newer);
                others.find(|other| attempt(other).is_ok()).ok_or(why)?;
            }
            Ok(vec![text(&folder.join(program))])
        }
        Way::Rust => {
            let compiler = text(&rust::compiler().ok_or("it needs rustc, which is not installed")?);
            let source = compilation::argument(main);
            let attempt = |edition: &str| {
                let command =
                    [&compiler, edition, "-O", "-Cstrip=debuginfo", "-Awarnings", "--crate-name=entry", &source];
                compile(words(&command), ("-o", &program))
            };
            let [usual, newer] = rust::EDITIONS;
            attempt(usual).or_else(|why| attempt(newer).map_err(|_| why))?;
            Ok(vec![text(&folder.join(program))])
        }
        Way::JavaSource => {
            // An annotation processor would be the entrant's code, run inside the compiler.
            let flags = words(&[
                "javac",
                "-J-XX:-UsePerfData",
                "-J-Xmx512m",
                "-J-Xms16m",
                "-proc:none",
                // Otherwise the first `+` on strings costs tens of milliseconds, on the clock.
                "-XDstringConcat=inline",
                "-encoding",
                "UTF-8",
                "-cp",
                &class_path(folder.into())?,
            ]);
            let built = compile([flags, compilation::java_arguments(contents, language, main)].concat(), ("-d", ""))?;
            let mut starts: Vec<_> = built
                .files
                .iter()
                .filter(|(_, bytes)| java::Class::parse(bytes).is_some_and(|class| class.has_main()))
                .collect();
            starts.sort_by_key(|(path, _)| path.file_stem() != main.file_stem());
            starts
                .first()
                .map_or(Err("it has no class with a main method".into()), |(path, bytes)| run_class(path, bytes))
        }
        Way::Command => own_command(&String::from_utf8_lossy(contents.bytes_of(main)), folder),
    }
}

/// An entrant wrote it, so it may name nothing but its own files and a program on the PATH.
fn own_command(text: &str, folder: &Path) -> Result<Vec<String>, String> {
    let line = text
        .trim_start_matches('\u{feff}')
        .lines()
        .map(str::trim)
        .find(|line| !line.is_empty() && !line.starts_with('#'));
    let program = split_command(line.unwrap_or_default()).and_then(|words| Standalone::from_command(words, folder));
    let program = program.map_err(|why| format!("{COMMAND_FILE}: {why}"))?;
    match program.files.iter().find(|file| !file.starts_with(folder)) {
        Some(file) => Err(format!("{COMMAND_FILE} names {}, which is outside the entry", file.display())),
        None => Ok(program.command),
    }
}
