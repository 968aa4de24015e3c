//! A throwaway folder with a data folder inside, and the program run in it.

#[path = "../support/needs.rs"]
pub mod needs;
#[path = "../support/patience.rs"]
pub mod patience;

use std::path::{Path, PathBuf};
use std::process::Command;

pub use needs::installed;
use serde_json::Value;
use tempfile::TempDir;

pub const RUNTIMES: [&str; 2] = ["quickjs", "node"];

/// A legal shot that moves nothing.
pub const PASS: &str = "{ stoneId: input.state.myStones[0].id, angle: 0, power: 0 }";

/// A bot that runs `body`, which begins on line 2, and then passes.
pub fn bot(body: &str) -> String {
    format!("export function decide(input) {{\n{body}\nreturn {PASS};\n}}\n")
}

/// The `[[players]]` of a league file: a name that ends in `.js` is a file, and any other is in the library.
pub fn players(names: &[&str]) -> String {
    let key = |name: &str| if name.ends_with(".js") { "script" } else { "bot" };
    names.iter().map(|name| format!("[[players]]\n{} = '{name}'\n", key(name))).collect()
}

pub fn project_file(path: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path).display().to_string()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is no list"))
}

/// One key of each object in a list.
pub fn column(objects: &Value, key: &str) -> Value {
    list(objects).iter().map(|object| object[key].clone()).collect()
}

#[track_caller]
pub fn assert_mentions(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "{wanted:?} is not in {text:?}");
}

pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

impl Printed {
    /// Fails unless standard output is one JSON document and nothing else.
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error} in {}", self.stdout))
    }
}

#[track_caller]
pub fn exits(status: i32, command: Command) -> Printed {
    let finished = assert_cmd::Command::from_std(command).assert().code(status);
    let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
    Printed { stdout: text(&finished.get_output().stdout), stderr: text(&finished.get_output().stderr) }
}

pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    /// Writes `league.toml`, whose league is called "league".
    pub fn write_league(&self, settings: &str, names: &[&str]) {
        self.write("league.toml", format!("game = 'alkkagi'\n{settings}\n{}", players(names)));
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        // `scripts/check-wine` names the program that its installer has put in place.
        let installed = std::env::var_os("RINGSIDE_TESTED_PROGRAM");
        let mut command = Command::new(installed.unwrap_or(env!("CARGO_BIN_EXE_ringside").into()));
        command.current_dir(self.0.path()).env("RINGSIDE_HOME", self.path("home")).args(arguments);
        command
    }

    #[track_caller]
    pub fn exits(&self, status: i32, arguments: &[&str]) -> Printed {
        exits(status, self.command(arguments))
    }

    /// A shell script that stops at its first failure, with `ringside` on the PATH. `wrapper` is what runs the shell.
    #[cfg(target_os = "linux")]
    pub fn shell(&self, wrapper: &[&str], script: &str) -> Command {
        let words = [wrapper, &["bash", "-ec", script]].concat();
        let folder = Path::new(env!("CARGO_BIN_EXE_ringside")).parent().unwrap();
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).current_dir(self.0.path()).env("RINGSIDE_HOME", self.path("home"));
        command.env("PATH", format!("{}:{}:/usr/games", folder.display(), std::env::var("PATH").unwrap()));
        command
    }

    #[track_caller]
    pub fn json(&self, arguments: &[&str]) -> Value {
        self.exits(0, &[arguments, &["--json"]].concat()).json()
    }

    #[track_caller]
    pub fn run_league(&self) -> Value {
        self.json(&["run", "league.toml"])
    }

    /// A game of a summary, with its turns.
    pub fn show(&self, game: &Value) -> Value {
        self.json(&["show", &game["id"].to_string()])
    }
}

/// One game of `source`, as A, against the sample bot.
pub fn sim(source: &str, runtime: &str) -> Value {
    let scratch = Scratch::new();
    scratch.write("mine.js", source);
    scratch.json(&["sim", "--bot", "mine.js", "--runtime", runtime])
}

/// Kills a command with SIGKILL once it has announced so many games. Returns whether it was still running.
pub fn kill_after(mut command: Command, games: usize) -> bool {
    use std::io::BufRead;
    let mut child = command.stdout(std::process::Stdio::null()).stderr(std::process::Stdio::piped()).spawn().unwrap();
    let lines = std::io::BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok);
    let mut announced = lines.filter(|line| line.starts_with("Game "));
    announced.nth(games - 1);
    child.kill().unwrap();
    !child.wait().unwrap().success()
}

/// The path of one of Debian's engines. Without it, the test is skipped.
#[track_caller]
pub fn engine(name: &str) -> Option<String> {
    installed(format!("/usr/games/{name}"))
}

/// Looks until `look` finds something, for as long as any work goes on.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let mut patience = patience::Patience::new();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(patience.lasts(|| ()), "it never came about that {what}");
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}

/// The numbers of the games that a run announced.
#[cfg(target_os = "linux")]
pub fn announced(messages: &str) -> Vec<u64> {
    messages.lines().filter_map(|line| line.strip_prefix("Game ")?.split_once(':')?.0.parse().ok()).collect()
}

#[cfg(target_os = "linux")]
pub fn game_numbers(summary: &Value) -> Vec<u64> {
    list(&summary["games"]).iter().map(|game| game["id"].as_u64().unwrap() % 10_000_000).collect()
}
