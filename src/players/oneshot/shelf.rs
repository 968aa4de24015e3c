//! The copies that play, in the data folder, and how each is made ready to run.

use std::io;
use std::path::{Path, PathBuf};

use super::command::real;
use super::language::{COMMAND_FILE, Language, PYTHONS, Way};
use super::{Contents, Obstacle, Standalone, build, compilation, java, python, rust};
use crate::players::Waiter;
use crate::players::engine::{locate, split_command};

/// In the data folder.
const SHELF: &str = "entries";
/// In a copy's place: the entry's files.
const FILES: &str = "files";
/// Beside them: the command that starts it. It is written last, so it also says that the copy is whole.
const RECIPE: &str = "command.json";
/// Beside them too: held while the copy is made.
const LOCK: &str = "lock";

pub(super) fn place(home: &Path, owner: &str, contents: &Contents) -> PathBuf {
    let mut named = Contents::default();
    named.files.push((owner.into(), contents.digest().into_bytes()));
    home.join(SHELF).join(&named.digest()[..24])
}

/// For a path from the data folder into a copy: the name that the author gave the file.
pub fn authors_path(from_home: &str) -> Option<&str> {
    match from_home.splitn(4, ['/', '\\']).collect::<Vec<_>>()[..] {
        [SHELF, _, FILES, name] => Some(name),
        _ => None,
    }
}

pub(super) fn shelve(
    contents: &Contents,
    language: &Language,
    main: &Path,
    place: &Path,
    waiter: &Waiter,
) -> Result<Standalone, Obstacle> {
    let unwritable =
        |error: io::Error| Obstacle::Arena(say!("players-copy-not-written", path = place.display(), error));
    std::fs::create_dir_all(place).map_err(unwritable)?;
    let lock = std::fs::File::create(place.join(LOCK)).map_err(unwritable)?;
    // The same entry may be handed in twice at once. A disk without locks must do without.
    let _ = lock.lock();
    let known =
        std::fs::read(place.join(RECIPE)).ok().and_then(|bytes| serde_json::from_slice::<Standalone>(&bytes).ok());
    let is_intact = |program: &Standalone| program.clone().with_files([]).as_ref() == Ok(program);
    let is_new = match known.filter(is_intact) {
        // An earlier version may have started a script from the wrong file, and to look again costs nothing.
        Some(_) if matches!(language.way, Way::Python | Way::Interpreted(_) | Way::JavaScript) => false,
        Some(program) => return Ok(program),
        None => {
            let _ = std::fs::remove_file(place.join(RECIPE));
            let _ = std::fs::remove_dir_all(place.join(FILES));
            write_out(contents, &place.join(FILES)).map_err(unwritable)?;
            true
        }
    };
    let folder = real(&place.join(FILES)).map_err(Obstacle::Arena)?;
    let command = make_runnable(contents, language, main, &folder, waiter).and_then(|command| {
        let missing = Obstacle::NotInstalled { program: command[0].clone() };
        locate(&command[0], None).map(|_| command).ok_or(missing)
    });
    if is_new && command.is_err() {
        let _ = std::fs::remove_dir_all(&folder);
    }
    let program = Standalone { command: command?, ..Standalone::default() };
    let program = program.with_files([folder]).map_err(Obstacle::Unusable)?;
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
            if super::language::is_executable(bytes) { 0o755 } else { 0o644 },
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
) -> Result<Vec<String>, Obstacle> {
    let text = |path: &Path| path.to_string_lossy().into_owned();
    let words = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<_>>();
    let installed =
        |names: &[&'static str]| *names.iter().find(|name| locate(name, None).is_some()).unwrap_or(&names[0]);
    let compile = |command: Vec<String>, output: (&str, &str)| {
        let built = Contents::read(build::compile(&command, output, folder, waiter)?.scratch());
        let built = built.map_err(Obstacle::Unusable)?;
        write_out(&built, folder).map_err(|error| Obstacle::Arena(say!("players-build-not-kept", error)))?;
        Ok::<_, Obstacle>(built)
    };
    let jars = contents.files.iter().filter(|(path, _)| path.extension().is_some_and(|ending| ending == "jar"));
    let class_path = |root: PathBuf| {
        let joined = std::env::join_paths(std::iter::once(root).chain(jars.clone().map(|(path, _)| folder.join(path))));
        joined.map(|joined| text(joined.as_ref())).map_err(|error| Obstacle::Unusable(error.to_string()))
    };
    let run_class = |path: &Path, bytes: &[u8]| {
        let class = java::Class::parse(bytes).filter(java::Class::has_main).ok_or(Obstacle::NoMainClass)?;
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
            let compiler = text(&rust::compiler().ok_or(Obstacle::NotInstalled { program: "rustc".into() })?);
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
            // An annotation processor or a plug-in would be the entrant's code, run inside the compiler.
            let flags = words(&[
                "javac",
                "-J-XX:-UsePerfData",
                "-J-Xmx512m",
                "-J-Xms16m",
                "-proc:none",
                // Plug-ins are looked for here, or else on the class path. No entry has a hidden file.
                "-processorpath",
                ".none",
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
            starts.first().map_or(Err(Obstacle::NoMainClass), |(path, bytes)| run_class(path, bytes))
        }
        Way::Command => {
            own_command(&String::from_utf8_lossy(contents.bytes_of(main)), folder).map_err(Obstacle::Unusable)
        }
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
        Some(file) => Err(say!("players-command-leads-out", file = COMMAND_FILE, path = file.display())),
        None => Ok(program.command),
    }
}
