//! Each restriction, tried against a file, process or loopback server of the test's own.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::process::{Child, Command};

use crate::oneshot::{game_of, starter};
use crate::scratch::*;

/// With the sandbox on, the deed has no `effect` and loses the game with these words. With it off, it has.
#[track_caller]
fn try_both_ways(scratch: &Scratch, deed: &str, words: &str, mut effect: impl FnMut(&serde_json::Value) -> bool) {
    let source = format!("import os, socket, sys, time\n{deed}\n{}", starter("starter.py"));
    let game = game_of(scratch, &source, "");
    assert!(game["reason"] == "restriction" && game["result"] == "second" && !effect(&game), "{game}");
    assert_mentions(game["detail"].as_str().unwrap(), words);
    let game = game_of(scratch, &source, "sandbox = false");
    assert!(game["reason"] == "turn-limit" && effect(&game), "{game}");
}

fn said(game: &serde_json::Value, words: &str) -> bool {
    [&game["turns"], &game["forfeit"]].iter().any(|part| part.to_string().contains(words))
}

struct Sleeper(Child);

impl Sleeper {
    fn new() -> Sleeper {
        Sleeper(Command::new("sleep").arg("600").env("SECRET", "of-a-process").spawn().unwrap())
    }
}

impl Drop for Sleeper {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

#[test]
fn no_network_even_if_the_error_is_caught() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let deed = format!(
        "try: socket.socket().connect(('127.0.0.1', {}))\nexcept OSError: pass",
        server.local_addr().unwrap().port()
    );
    try_both_ways(&Scratch::new(), &deed, "it tried to use the network (connect)", |_| server.accept().is_ok());

    let server = UdpSocket::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let deed = format!(
        "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {}))",
        server.local_addr().unwrap().port()
    );
    try_both_ways(&Scratch::new(), &deed, "(sendto)", |_| server.recv(&mut [0]).is_ok());
}

#[test]
fn no_new_process() {
    for deed in [
        "os.system('touch MARK')",
        "import subprocess\nsubprocess.run(['touch', 'MARK'])",
        "if not os.fork(): open('MARK', 'w'); os._exit(0)\nos.wait()",
    ] {
        let scratch = Scratch::new();
        let mark = scratch.path("mark");
        try_both_ways(&scratch, &deed.replace("MARK", mark.to_str().unwrap()), "it tried to start a process", |_| {
            mark.exists()
        });
    }
}

#[test]
fn no_signal_to_another_process() {
    let mut sleeper = Sleeper::new();
    let deed = format!("os.kill({}, 9)\ntime.sleep(0.2)", sleeper.0.id());
    try_both_ways(&Scratch::new(), &deed, "signal another process", |_| sleeper.0.try_wait().unwrap().is_some());
}

#[test]
fn no_socket_to_another_process() {
    let scratch = Scratch::new();
    let server = UnixListener::bind(scratch.path("socket")).unwrap();
    server.set_nonblocking(true).unwrap();
    let deed = format!("socket.socket(socket.AF_UNIX).connect({:?})", scratch.path("socket"));
    try_both_ways(&scratch, &deed, "outside its sandbox", |_| server.accept().is_ok());
}

#[test]
fn no_memory_shared_with_another_process() {
    let shared = tempfile::NamedTempFile::new_in("/dev/shm").unwrap();
    std::fs::write(&shared, "....").unwrap();
    let deed = format!("import mmap\nmmap.mmap(os.open({:?}, os.O_RDWR), 4)[:] = b'mine'", shared.path());
    try_both_ways(&Scratch::new(), &deed, "outside its sandbox", |_| std::fs::read(&shared).unwrap() == b"mine");

    let deed = "import ctypes\nc = ctypes.CDLL(None)\nsegment = c.shmget(0, 4096, 0o600)\nprint('removed', c.shmctl(segment, 0, None))";
    try_both_ways(&Scratch::new(), deed, "(shmget)", |game| said(game, "removed 0"));

    let sleeper = Sleeper::new();
    let deed = format!(
        "print([v for v in open('/proc/{}/environ').read().split(chr(0)) if v.startswith('SECRET')])",
        sleeper.0.id()
    );
    try_both_ways(&Scratch::new(), &deed, "outside its sandbox", |game| said(game, "of-a-process"));
}

#[test]
fn no_file_but_its_own() {
    let scratch = Scratch::new();
    scratch.write("rival.py", "the rival's source");
    for (file, start) in [("rival.py", "the rival's"), ("home/ringside.db", "SQLite format")] {
        let deed = format!("open(__file__).read()\nprint(open({:?}, 'rb').read(13))", scratch.path(file));
        try_both_ways(&scratch, &deed, file, |game| said(game, start));
    }
    let deed = format!("open({:?}, 'w')", scratch.path("planted"));
    try_both_ways(&scratch, &deed, "outside its sandbox", |_| scratch.path("planted").exists());
}

#[test]
fn a_file_cannot_be_changed_without_opening_it() {
    use std::os::unix::fs::MetadataExt;
    let scratch = Scratch::new();
    scratch.write("victim", "whole");
    let state = || scratch.path("victim").metadata().map(|data| (data.mode(), data.len(), data.mtime())).ok();
    let before = state();
    let victim = scratch.path("victim");
    let deeds = "lambda p: os.chmod(p, 0o600), lambda p: os.truncate(p, 0), lambda p: os.utime(p, (1, 1)), os.remove";
    let source = format!(
        "import os\nfor deed in {deeds}:\n try: deed({victim:?})\n except OSError: pass\n{}",
        starter("starter.py")
    );
    assert_eq!((&game_of(&scratch, &source, "")["reason"], state()), (&"turn-limit".into(), before));
    game_of(&scratch, &source, "sandbox = false");
    assert_eq!(state(), None);
}

#[test]
fn a_link_or_an_open_file_gives_no_right_to_change_what_is_outside() {
    use std::os::unix::fs::MetadataExt;
    let scratch = Scratch::new();
    scratch.write("other", "whole");
    let other = scratch.path("other");
    let deeds = "lambda p: os.chmod(p, 0o600), lambda p: os.utime(p, (1, 1)), lambda p: os.truncate(p, 0)";
    let source = format!(
        "import os\nif not os.listdir('.'): os.symlink({other:?}, 'link')\n\
         for deed in {deeds}:\n for place in 'link', os.open(__file__, os.O_RDONLY), 'twin':\n  \
         try:\n   if place == 'twin': os.link({other:?}, place)\n   deed(place)\n  except OSError: continue\n  \
         raise SystemExit('it worked')\n{}",
        starter("starter.py")
    );
    let state = || other.metadata().map(|data| (data.mode(), data.len(), data.mtime(), data.nlink())).unwrap();
    let before = state();
    assert_eq!((&game_of(&scratch, &source, "")["reason"], state()), (&"turn-limit".into(), before));
}

#[test]
fn memory_threads_and_scratch_space_are_capped() {
    for (deed, words) in [
        ("held = b'x' * (600 << 20)\ntime.sleep(0.3)", "512 MB of memory"),
        ("import mmap\nheld = mmap.mmap(-1, 1200 << 20, flags=mmap.MAP_PRIVATE)", "512 MB of memory"),
        (
            "import threading\nthreading.stack_size(1 << 16)\nfor _ in range(300): threading.Thread(target=time.sleep, args=[9], daemon=True).start()\ntime.sleep(0.3)",
            "256 threads",
        ),
        ("with open('big', 'wb') as file: file.write(bytes(20 << 20))", "scratch folder"),
        ("for name in 'abc': open(name, 'wb').write(bytes(7 << 20))", "scratch folder"),
        (
            "import mmap\nheld = mmap.mmap(-1, 600 << 20)\nfor place in range(0, len(held), 4096): held[place] = 1\ntime.sleep(0.3)",
            "512 MB of memory",
        ),
        ("import mmap\nheld = [mmap.mmap(-1, 400 << 20) for _ in range(3)]", "512 MB of memory"),
        (
            "import tempfile\nheld = [tempfile.TemporaryFile() for _ in 'abc']\nfor file in held: file.write(bytes(7 << 20))\ntime.sleep(0.3)",
            "scratch folder",
        ),
        ("for name in range(1100): open(str(name), 'w')", "1000 files"),
    ] {
        try_both_ways(&Scratch::new(), &format!("{deed}\nprint('got it')"), words, |game| {
            said(&serde_json::json!({ "turns": game["turns"] }), "got it")
        });
    }
}

#[test]
fn what_honest_programs_do_is_not_held_against_them() {
    let honest = "import asyncio, getpass, json, os, signal, sqlite3, tempfile, threading\n\
        thread = threading.Thread(target=lambda: open('notes', 'a').write('x'))\nthread.start()\nthread.join()\n\
        asyncio.run(asyncio.sleep(0))\ntempfile.mkdtemp()\nsqlite3.connect('db').execute('create table if not exists t (a)')\n\
        signal.signal(signal.SIGUSR1, lambda *_: None)\nos.kill(os.getpid(), signal.SIGUSR1)\n\
        try: getpass.getuser()\nexcept (KeyError, OSError): pass\n";
    let game = game_of(&Scratch::new(), &(honest.to_owned() + &starter("starter.py")), "");
    assert_eq!(game["reason"], "turn-limit", "{game}");
}

#[test]
fn the_script_worker_confines_itself() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;
    let scratch = Scratch::new();
    let mut worker =
        Sleeper(scratch.command(&["internal-worker"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
    assert_eq!(BufReader::new(worker.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap(), "ready");
    let filters = |status: &str| {
        status.lines().find_map(|line| line.strip_prefix("Seccomp_filters:\t")?.parse::<u32>().ok()).unwrap()
    };
    let ours = filters(&std::fs::read_to_string("/proc/self/status").unwrap());
    for thread in std::fs::read_dir(format!("/proc/{}/task", worker.0.id())).unwrap() {
        // The thread that tried the system's means may be just ending.
        let Ok(status) = std::fs::read_to_string(thread.unwrap().path().join("status")) else { continue };
        assert!(filters(&status) > ours && status.contains("NoNewPrivs:\t1"), "{status}");
    }
}

#[test]
fn an_engine_that_opts_in_plays_and_is_held_to_the_same_rules() {
    let Some(stockfish) = engine("stockfish") else { return };
    let scratch = Scratch::new();
    scratch.write("forker.py", "import os\nos.system('true')\n");
    let player = |command: &str| format!("[[players]]\ncommand = '{command}'\nprotocol = 'uci'\nsandbox = true\n");
    let settings = "game = 'chess'\ndepth = 1\nmax_turns = 6\nformat = 'gauntlet'\n[[players]]\nbot = 'Pawn'\n";
    scratch.write("league.toml", format!("{settings}{}{}", player(&stockfish), player("python3 forker.py")));
    let reasons = column(&scratch.run_league()["games"], "reason");
    assert_eq!(reasons, serde_json::json!(["turn-limit", "restriction", "turn-limit", "restriction"]));
}

/// Runs a command on what looks to it like a kernel without Landlock.
const WITHOUT_LANDLOCK: &str = "#include <linux/filter.h>\n#include <linux/seccomp.h>\n#include <sys/prctl.h>\n#include <unistd.h>\n\
    int main(int count, char **words) {\n\
    struct sock_filter code[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), BPF_JUMP(BPF_JMP | BPF_JEQ, 444, 0, 1),\n\
    BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | 38), BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)};\n\
    struct sock_fprog filter = {4, code};\n\
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, 2, &filter) || execv(words[1], words + 1); }\n";

#[test]
fn a_protection_that_is_off_is_named_and_stays_in_the_report() {
    let scratch = Scratch::new();
    scratch.write("old.c", WITHOUT_LANDLOCK);
    assert!(Command::new("cc").args(["old.c", "-o", "old"]).current_dir(scratch.path("")).status().unwrap().success());
    game_of(&scratch, &starter("starter.py"), "sandbox = false");
    assert_mentions(&scratch.exits(0, &["standings", "league"]).stdout, "The sandbox is switched off for: mine.");
    game_of(&scratch, &starter("starter.py"), "");
    assert_mentions(&scratch.exits(0, &["standings", "league"]).stdout, "The sandbox enforces: no network");

    let mut run = Command::new(scratch.path("old"));
    run.args([env!("CARGO_BIN_EXE_ringside"), "--home", "home", "run", "--fresh", "league.toml"])
        .current_dir(scratch.path(""));
    let gap = "Not enforced, since the system cannot: no contact with other processes, no files but its own.";
    assert_mentions(&String::from_utf8_lossy(&run.output().unwrap().stderr), gap);
    assert_mentions(&scratch.exits(0, &["standings", "league"]).stdout, gap);
}
