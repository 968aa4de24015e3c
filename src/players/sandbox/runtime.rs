//! What really runs behind a command, and which of the system's files its language needs.

use std::collections::HashMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{LazyLock, Mutex, PoisonError};

use super::{Access, ProgramKind, elf};
use crate::players::files::locate;

/// Every confined program may read these. Not all of `/usr`, where people keep sources too.
pub const SYSTEM_FOLDERS: [&str; 8] =
    ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/share", "/usr/local/lib", "/usr/local/share", "/nix/store"];

/// How to make each interpreter print its real path. No question lets it read the folder that it is asked in.
const QUESTIONS: [(&str, &[&str]); 6] = [
    ("python", &["-I", "-c", "import sys; print(sys.executable)"]),
    ("pypy", &["-I", "-c", "import sys; print(sys.executable)"]),
    ("perl", &["-e", "print $^X"]),
    ("ruby", &["-e", "print RbConfig.ruby"]),
    ("node", &["-p", "process.execPath"]),
    ("java", &["-XshowSettings:properties", "-version"]),
];

/// A command that needs no second process to get going, and what it must be able to read.
#[derive(Clone, Debug)]
pub struct Launch {
    program: PathBuf,
    arguments: Vec<String>,
    pub access: Access,
    program_kind: ProgramKind,
    /// Where its own modules are, for a script that has some.
    module_folder: Option<PathBuf>,
    /// Of a compiled program.
    pub(super) static_bytes: Option<u64>,
}

fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A program's name without its version: `lua` for `lua5.4`.
fn family_of(program: &Path) -> String {
    name_of(program).chars().take_while(char::is_ascii_alphabetic).collect()
}

/// The words after `#!`, if the file is a script.
fn shebang(path: &Path) -> Option<Vec<String>> {
    let mut start = Vec::new();
    std::fs::File::open(path).ok()?.take(256).read_to_end(&mut start).ok()?;
    let line = String::from_utf8_lossy(start.strip_prefix(b"#!")?).lines().next()?.to_owned();
    let words = line.split_whitespace().skip_while(|word| word.ends_with("/env") || *word == "-S");
    Some(words.map(str::to_owned).collect())
}

/// Asks a launcher script, such as pyenv's. It is the organizer's own, and so may run unconfined.
fn behind_launcher(launcher: &Path) -> Option<PathBuf> {
    static KNOWN: LazyLock<Mutex<HashMap<PathBuf, Option<PathBuf>>>> = LazyLock::new(Mutex::default);
    let (_, question) = QUESTIONS.iter().find(|(name, _)| name_of(launcher).starts_with(name))?;
    let ask = || {
        let output = Command::new(launcher).args(*question).stdin(Stdio::null()).output().ok()?;
        let answer = String::from_utf8_lossy(&output.stdout);
        let settings = String::from_utf8_lossy(&output.stderr);
        let java_home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
        let real = java_home.map_or(answer.trim().into(), |home| Path::new(home).join("bin").join(name_of(launcher)));
        real.is_file().then_some(real)
    };
    KNOWN.lock().unwrap_or_else(PoisonError::into_inner).entry(launcher.into()).or_insert_with(ask).clone()
}

/// The libraries beside an interpreter's `bin`, but not the folder that holds both: that may be someone's home.
fn installation(program: &Path) -> Vec<PathBuf> {
    let places = [Some(program.to_owned()), program.canonicalize().ok()].into_iter().flatten();
    let prefixes =
        places.filter_map(|path| Some(path.parent().filter(|bin| bin.ends_with("bin"))?.parent()?.to_owned()));
    let mut paths: Vec<PathBuf> = prefixes
        .flat_map(|prefix| ["lib", "lib64", "conf", "release", "pyvenv.cfg"].map(|part| prefix.join(part)))
        .collect();
    // Debian keeps each language's settings in /etc, behind links.
    let family = family_of(program);
    if family == "php" || family == "javac" || QUESTIONS.iter().any(|(name, _)| *name == family) {
        let settings = std::fs::read_dir("/etc").into_iter().flatten().flatten().map(|item| item.path());
        paths.extend(settings.filter(|path| family_of(path) == family.trim_end_matches('c')));
    }
    paths.extend((family == "ruby").then(|| "/var/lib/gems".into()));
    paths
}

impl Launch {
    /// `own` are the program's files, which nobody trusts. The error is the name of what is missing.
    pub fn resolve(words: &[String], own: &[PathBuf], program_kind: ProgramKind) -> Result<Launch, String> {
        let (name, arguments) = words.split_first().ok_or("its command")?;
        let mut program = locate(name, None).ok_or(name)?;
        let mut arguments = arguments.to_vec();
        // Both in one form: Windows puts a prefix before a canonical path.
        let canonical: Vec<PathBuf> = own.iter().filter_map(|file| file.canonicalize().ok()).collect();
        let is_own =
            |path: &Path| path.canonicalize().is_ok_and(|real| canonical.iter().any(|file| real.starts_with(file)));
        if is_own(&program)
            && let Some([interpreter, flags @ ..]) = shebang(&program).as_deref()
        {
            // By its name on the PATH, so that a first line cannot make a rival's file part of the runtime.
            let name = interpreter.rsplit('/').next().unwrap_or_default();
            arguments.splice(..0, flags.iter().cloned().chain([program.to_string_lossy().into_owned()]));
            program = locate(name, None).or_else(|| locate(&format!("{name}3"), None)).ok_or(name)?;
        }
        if !is_own(&program) && shebang(&program).is_some() {
            program = behind_launcher(&program).unwrap_or(program);
        }
        let readable =
            [own, &[program.clone()], &if is_own(&program) { vec![] } else { installation(&program) }].concat();
        // Python finds a module only in a folder that it may list.
        let modules =
            own.iter().skip(1).filter(|file| file.is_dir() || file.extension().is_some_and(|end| end == "py"));
        let listable = modules.filter_map(|file| Some(file.parent()?.to_owned())).collect();
        let is_standalone = program_kind == ProgramKind::Standalone;
        let script = arguments.iter().map(Path::new).find(|word| word.is_absolute() && word.is_file() && is_own(word));
        let module_folder = script.and_then(Path::parent).filter(|folder| own.len() > 1 || is_own(folder));
        let module_folder = module_folder.map(Path::to_owned);
        let static_bytes = is_own(&program).then(|| elf::static_bytes(&program)).flatten();
        let names_temporary_files = is_standalone && (is_own(&program) || family_of(&program).starts_with("lua"));
        let access = Access { readable, listable, names_temporary_files };
        Ok(Launch { program, arguments, access, program_kind, module_folder, static_bytes })
    }

    pub fn command(&self, scratch: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.args(self.runtime_flags(scratch)).args(&self.arguments);
        command
    }

    /// Left alone, a runtime sizes itself by the whole machine, and looks for modules in the working folder.
    fn runtime_flags(&self, scratch: &Path) -> Vec<String> {
        let megabytes = self.program_kind.memory() >> 20;
        let is_standalone = self.program_kind == ProgramKind::Standalone;
        match (family_of(&self.program).as_str(), self.module_folder.as_deref().map(Path::display)) {
            ("java", _) => self.java_flags(scratch),
            // So that garbage is collected before it counts.
            ("node" | "nodejs", _) if is_standalone => vec![format!("--max-old-space-size={}", megabytes * 3 / 4)],
            ("php", _) => vec!["-d".into(), "memory_limit=-1".into()],
            ("perl" | "ruby", Some(folder)) => vec![format!("-I{folder}"), format!("-I{folder}/lib")],
            ("lua" | "luajit", Some(folder)) => {
                vec!["-e".into(), format!("package.path = [==[{folder}/?.lua;{folder}/?/init.lua;]==] .. package.path")]
            }
            _ => Vec::new(),
        }
    }

    fn java_flags(&self, scratch: &Path) -> Vec<String> {
        let megabytes = self.program_kind.memory() >> 20;
        let mut flags = vec![
            format!("-Xmx{}m", megabytes * 7 / 8),
            "-Xms16m".into(),
            "-XX:-UsePerfData".into(),
            format!("-Djava.io.tmpdir={}", scratch.display()),
            format!("-Duser.home={}", scratch.display()),
        ];
        if !self.arguments.iter().any(|word| word.ends_with("GC")) {
            flags.push("-XX:+UseSerialGC".into());
            // One large table must fit in the old generation, which would otherwise get two thirds of the heap.
            flags.push("-XX:NewRatio=15".into());
        }
        flags
    }
}
