//! A program that keeps the stated rules plays, in each language.

use std::process::Command;

use serde_json::Value;

use crate::oneshot::{game_of, starter};
use crate::scratch::*;

/// In a file's language: a legal first move for either colour, which is all that an entry needs to be ready.
fn first_move(file: &str) -> &'static str {
    match file.rsplit('.').next().unwrap() {
        "py" => "('11-15' if input()[-1] == 'X' else '22-18')",
        "c" => r#"(fgets((char[40]){0}, 40, stdin)[33] == 'X' ? "11-15" : "22-18")"#,
        "cpp" => r#"(fgets(new char[40], 40, stdin)[33] == 'X' ? "11-15" : "22-18")"#,
        "java" => r#"(words[0].endsWith("X") ? "11-15" : "22-18")"#,
        "js" => "(process.argv[2].endsWith('X') ? '11-15' : '22-18')",
        "pl" | "pm" => "($ARGV[0] =~ /X$/ ? '11-15' : '22-18')",
        "rb" => "(ARGV[0].end_with?('X') ? '11-15' : '22-18')",
        "lua" => "(arg[1]:sub(-1) == 'X' and '11-15' or '22-18')",
        "php" => "($argv[1][33] == 'X' ? '11-15' : '22-18')",
        _ => "",
    }
}

#[derive(Clone)]
enum Saved {
    Utf8(String),
    Utf16(String),
    Latin1(String),
}

fn text(source: &str) -> Saved {
    Saved::Utf8(source.into())
}

fn utf_16(source: &str) -> Saved {
    Saved::Utf16(format!("\u{feff}{source}"))
}

fn latin_1(source: &str) -> Saved {
    Saved::Latin1(source.into())
}

/// `MOVE` in a source stands for its first move.
fn write_entry(scratch: &Scratch, name: &str, saved: &Saved) {
    let (Saved::Utf8(source) | Saved::Utf16(source) | Saved::Latin1(source)) = saved;
    let source = source.replace("MOVE", first_move(name));
    let bytes: Vec<u8> = match saved {
        Saved::Utf8(_) => source.into_bytes(),
        Saved::Utf16(_) => source.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Saved::Latin1(_) => source.chars().map(|letter| u8::try_from(letter).unwrap()).collect(),
    };
    scratch.write(&format!("entries/{name}"), bytes);
}

fn table_of(scratch: &Scratch, files: &[(&str, Saved)]) -> Vec<Value> {
    files.iter().for_each(|(name, saved)| write_entry(scratch, name, saved));
    list(&scratch.json(&["entries", "entries"])["entries"]).to_vec()
}

#[track_caller]
fn assert_ready(files: &[(&str, Saved)]) {
    let table = table_of(&Scratch::new(), files);
    let mut names: Vec<_> = files.iter().map(|(name, _)| name.split('/').next()).collect();
    names.dedup();
    assert_eq!(table.len(), names.len());
    let refused: Vec<_> = table.iter().filter(|row| row["ready"] != true).collect();
    assert!(refused.is_empty(), "{refused:#?}");
}

fn has(interpreter: &str) -> bool {
    installed(format!("/usr/bin/{interpreter}")).is_some()
}

const PYTHON: &str = r#"
import asyncio, concurrent.futures, dbm.dumb, fcntl, getpass, logging.handlers, mimetypes, mmap, multiprocessing
import multiprocessing.pool, os, pathlib, resource, shutil, sqlite3, tempfile, threading, zipfile
os.chdir(tempfile.mkdtemp())
shutil.copy2(__file__, 'book')
assert os.stat('book').st_mtime == os.stat(__file__).st_mtime
os.chmod('book', 0o640); os.utime('book', (5, 7)); pathlib.Path('new').touch(); pathlib.Path('new').touch()
assert (os.stat('book').st_mode & 0o777, os.stat('book').st_mtime) == (0o640, 7)
os.truncate('book', 3); os.link('book', 'twin'); os.symlink('book', 'link'); os.mkfifo('pipe'); os.remove('pipe')
assert len(open('link').read()) == 3
os.makedirs('a/b'); shutil.move('twin', 'a/b'); shutil.copytree('a', 'c'); os.replace('c', 'd'); shutil.rmtree('d')
with open('book', 'r+b') as file:
    fcntl.lockf(file, fcntl.LOCK_EX); fcntl.flock(file, fcntl.LOCK_EX); os.posix_fallocate(file.fileno(), 0, 4096)
    mmap.mmap(file.fileno(), 0)[0] = 1
for _ in range(12): mmap.mmap(-1, 100 << 20)[0] = 1
with tempfile.TemporaryFile() as file, tempfile.TemporaryDirectory(): file.write(b'x')
database = sqlite3.connect('db'); database.executescript('pragma journal_mode = wal; create table t (a)')
dbm.dumb.open('shelf').close(); zipfile.ZipFile('z.zip', 'w').close(); mimetypes.guess_type('a.txt'); getpass.getuser()
logging.handlers.RotatingFileHandler('log', backupCount=1).doRollover()
with multiprocessing.pool.ThreadPool(2) as pool: assert pool.map(abs, [-1]) == [1]
with multiprocessing.Semaphore(2), multiprocessing.Lock(): multiprocessing.Value('i', 1)
asyncio.run(asyncio.to_thread(abs, 1)); concurrent.futures.ThreadPoolExecutor().submit(abs, 1).result()
resource.setrlimit(resource.RLIMIT_STACK, (64 << 20, resource.getrlimit(resource.RLIMIT_STACK)[1]))
threading.stack_size(512 << 20); threading.Thread().start()
assert os.getpgid(0) == os.getpgrp() and 'VmRSS' in open('/proc/self/status').read()
print(MOVE)
"#;

#[test]
fn what_pythons_library_does_in_the_scratch_folder_works() {
    assert_ready(&[("library.py", text(PYTHON))]);
}

const C: &str = r#"
#include <assert.h>
#include <fcntl.h>
#include <omp.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
static volatile char table[900 << 20];
int main(int count, char **words) {
    FILE *file = tmpfile();
    assert(file && fputc('x', file) && !fseek(file, 0, SEEK_SET) && fgetc(file) == 'x');
    char pattern[] = "/tmp/mine-XXXXXX", *name = tmpnam(0);
    assert(write(mkstemp(pattern), "y", 1) == 1 && fgetc(fopen(pattern, "r")) == 'y');
    assert(access(pattern, F_OK) && !unlink(pattern));
    assert(!fclose(fopen(name, "w")) && fopen(name, "r") && !remove(name));
    sem_t *semaphore = sem_open("/turns", O_CREAT, 0600, 1);
    assert(semaphore != SEM_FAILED && !sem_wait(semaphore) && !sem_unlink("/turns"));
    table[count] = omp_get_max_threads();
    puts(MOVE);
}
"#;

const CPP: &str = r#"
#include <filesystem>
#include <fstream>
#include <iostream>
#include <latch>
#include <thread>
#include <vector>
int main() {
    std::latch all(250);
    std::vector<std::jthread> threads;
    for (int count = 0; count < 250; count++) threads.emplace_back([&] { all.arrive_and_wait(); });
    namespace fs = std::filesystem;
    std::ofstream("a") << 1;
    fs::copy_file("a", fs::temp_directory_path() / "b", fs::copy_options::overwrite_existing);
    fs::resize_file("b", 9);
    std::cout << MOVE;
}
"#;

#[test]
fn c_and_cpp_have_their_temporary_files_and_threads() {
    assert_ready(&[("plain.c", text(C)), ("threads.cpp", text(CPP))]);
}

const JAVA: &str = r#"
import java.nio.channels.FileChannel;
import java.nio.file.*;
public class Player {
    public static void main(String[] words) throws Exception {
        Path file = Files.writeString(Files.createTempFile("a", "b"), "book");
        Path copy = Files.copy(file, Files.createTempDirectory("c").resolve("d"), StandardCopyOption.COPY_ATTRIBUTES);
        try (FileChannel channel = FileChannel.open(copy, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            channel.lock();
            channel.map(FileChannel.MapMode.READ_WRITE, 0, 64).put((byte) 1);
        }
        if (!copy.toFile().setLastModified(5000) || copy.toFile().lastModified() != 5000) throw new Error("time");
        new java.util.logging.FileHandler().close();
        java.util.UUID.randomUUID();
        long[] table = new long[words[0].startsWith("xxxxxxxxxxxx........o") ? 380 << 17 : 9];
        java.util.stream.IntStream.range(0, 9).parallel().forEach(place -> table[place] = 1);
        System.out.println(MOVE);
    }
}
"#;

#[test]
fn java_has_its_library_and_most_of_its_memory_for_one_table() {
    assert_ready(&[("Named after its author.java", text(JAVA))]);
}

const NODE: &str = r#"
const fs = require('fs'), os = require('os'), { Worker } = require('worker_threads');
const position = fs.readFileSync('/dev/stdin', 'utf8');
fs.cpSync(__filename, fs.mkdtempSync(os.tmpdir() + '/a') + '/b', { preserveTimestamps: true });
if (position.length < 34 || !os.cpus().length || !process.memoryUsage().rss) throw new Error('nothing');
function decide() { return MOVE; }
module.exports = { decide };
new Worker('', { eval: true }).on('exit', () => fs.promises.writeFile('c', '').then(() => console.log(decide())));
"#;

const PERL: &str = r#"
use File::Copy 'cp'; use File::Temp 'tempfile'; use Fcntl ':flock'; use Brain;
my ($file, $name) = tempfile(UNLINK => 1);
flock($file, LOCK_EX) and cp($0, 'copy') and chmod(0600, 'copy') and utime(1, 1, 'copy') or die $!;
open(my $nameless, '+>', undef) or die $!;
print Brain::move();
"#;

const RUBY: &str = r#"
require 'fileutils'; require 'json'; require 'logger'; require 'set'; require 'tempfile'; require 'timeout'
require 'brain'
Tempfile.create { |file| file.flock(File::LOCK_EX); FileUtils.cp(file.path, 'copy', preserve: true) }
FileUtils.touch('copy'); Logger.new('log').info('x'); Timeout.timeout(60) { Thread.new {}.join }
puts BEST
"#;

const LUA: &str = r#"
assert(io.tmpfile()):write('x')
local name = os.tmpname()
assert(io.open(name, 'w')):write('x'):close()
assert(assert(io.open(name)):read('a') == 'x' and os.remove(name))
print((require('brain')))
"#;

const PHP: &str = "\u{feff}<?php\ndeclare(strict_types=1);\n\
    $table = str_repeat('x', 140 << 20); $name = tempnam(sys_get_temp_dir(), 'a');\n\
    copy(__FILE__, $name) && chmod($name, 0600) && touch($name, 5) && flock(tmpfile(), LOCK_EX) or exit(1);\n\
    ctype_upper('X') or exit(1);\necho require 'brain.php';\n";

#[test]
fn each_scripting_language_has_its_library_and_finds_its_own_modules() {
    let mut files = vec![("perl/go.pl", text(PERL)), ("perl/Brain.pm", text("package Brain; sub move { MOVE } 1;"))];
    for (interpreter, entry) in [
        ("node", vec![("node.js", NODE)]),
        ("ruby", vec![("ruby/go.rb", RUBY), ("ruby/brain.rb", "BEST = MOVE")]),
        ("lua", vec![("lua/go.lua", LUA), ("lua/brain.lua", "return MOVE")]),
        ("php", vec![("php/go.php", PHP), ("php/brain.php", "<?php return MOVE;")]),
    ] {
        if has(interpreter) {
            files.extend(entry.into_iter().map(|(name, source)| (name, text(source))));
        }
    }
    assert_ready(&files);
}

#[test]
fn a_file_may_be_written_over_and_over() {
    let rewrite = "import os\nfor _ in range(300): open(os.devnull, 'wb').write(bytes(1 << 20))\n\
        import time\ntime.sleep(0.05)\n";
    assert_eq!(game_of(&Scratch::new(), &(rewrite.to_owned() + &starter("starter.py")), "")["reason"], "turn-limit");
}

#[test]
fn tests_and_helpers_beside_the_main_file_are_not_taken_for_it() {
    let guarded = |body: &str| text(&format!("import sys\nif __name__ == '__main__': {body}\n"));
    let java = "class Go { public static void main(String[] words) { System.out.println(MOVE); } }";
    assert_ready(&[
        ("a/ai.py", text("import rules\nprint(MOVE)")),
        ("a/rules.py", guarded("print(sys.argv)")),
        ("a/test_ai.py", guarded("import ai; sys.exit(1)")),
        ("a/tests/main.py", guarded("sys.exit(1)")),
        ("a/tools/tables.c", text("int main() { return 1; }")),
        ("b/src/go.c", text("#include \"say.h\"\n#include \"table.c\"\nint main(void) { say(table()); }")),
        ("b/src/table.c", text("const char *table(void) { return MOVE; }")),
        (
            "b/src/say.c",
            text("#include \"say.h\"\nvoid say(const char *m) { puts(m); }\n#ifdef T\nint main() {}\n#endif"),
        ),
        ("b/include/say.h", text("#include <stdio.h>\nvoid say(const char *);")),
        ("b/test_say.c", text("int main(int argc, char **argv) { return 1; }")),
        ("c/go.cpp", text("extern \"C\" void say();\nint main() { say(); }")),
        ("c/tools/say.c", text("#include <stdio.h>\nvoid say(void) { char *new = MOVE; puts(new); }")),
        ("d/Go.java", text(java)),
        ("d/GoTest.java", text("import org.junit.Test;\nclass GoTest { @Test void plays() { new Go(); } }")),
    ]);
}

#[test]
fn a_python_package_is_started_as_one() {
    let brain = || text("import sys\nassert len(sys.argv) == 2\nBEST = MOVE");
    assert_ready(&[
        ("a/__main__.py", text("from .brain import BEST\nprint(BEST)")),
        ("a/brain.py", brain()),
        ("b/src/club/__init__.py", text("")),
        ("b/src/club/main.py", text("from club.brain import BEST\nprint(BEST)")),
        ("b/src/club/brain.py", brain()),
        ("c/main.py", text("from c import brain\nprint(brain.BEST)")),
        ("c/brain.py", brain()),
        ("d/club/__main__.py", text("from . import brain\nprint(brain.BEST)")),
        ("d/club/brain.py", brain()),
    ]);
}

#[test]
fn a_source_plays_however_its_editor_saved_it() {
    let java = "class Go { public static void main(String[] words) {\r\n\
        if (\"blåbær på søndag\".charAt(2) == 229) System.out.println(MOVE); } }";
    assert_ready(&[
        ("a.java", text(&format!("\u{feff}{java}"))),
        ("b.java", latin_1(java)),
        ("c.py", latin_1("# blåbær på søndag\r\nprint(MOVE)\r\n")),
        ("d.py", utf_16("print(MOVE)\r\n")),
        ("e.c", utf_16("#include <stdio.h>\r\nint main() { puts(MOVE); }\r\n")),
        ("f", text("\u{feff}#!/bin/sh\r\ncase $1 in\r\n*X) echo 11-15;;\r\n*) echo 22-18;;\r\nesac\r\n")),
        ("g/command.txt", utf_16("perl go.pl\r\n")),
        ("g/go.pl", text("\u{feff}print MOVE;\r\n")),
    ]);
}

#[test]
fn a_refusal_gives_the_true_reason() {
    let array =
        |size: &str| text(&format!("volatile char a[{size}], b[{size}];\nint main() {{ return a[0] + b[0]; }}"));
    let survived =
        "import sys\ntry: open('/etc/passwd')\nexcept OSError as error: print(error, file=sys.stderr)\n1 / 0";
    let cases = [
        ("a.c", array("700 << 20"), "variables take 1400 MB, and it has only 512 MB of memory"),
        ("b.c", array("3L << 30"), "it has only 512 MB of memory"),
        (
            "c.c",
            text("#include <stdlib.h>\nint main() { volatile char *table = malloc(1500 << 20); table[9] = 1; }"),
            "it asked for 1500 MB, and it has only 512 MB of memory",
        ),
        ("d.py", text(survived), "exited with status 1, after writing \"ZeroDivisionError"),
        ("e.py", text("open('/tmp/ringside-test-refused', 'w')"), "outside its sandbox"),
        (
            "f.c",
            text("#include <stdlib.h>\nint main() { for (;;) *(volatile char *)malloc(500 << 20) = 1; }"),
            "and it has only 512 MB of memory",
        ),
    ];
    let table = table_of(&Scratch::new(), &cases.clone().map(|(name, source, _)| (name, source)));
    assert_eq!(table.len(), cases.len());
    for (row, (_, _, reason)) in table.iter().zip(cases) {
        assert_eq!(row["ready"], false);
        assert_mentions(row["why"].as_str().unwrap(), reason);
    }
}

#[test]
fn a_program_may_ask_for_other_cores_and_another_priority_and_gets_neither() {
    let asks = "import os\nstate = lambda: (os.sched_getaffinity(0), os.getpriority(os.PRIO_PROCESS, 0))\n\
        import time\ntime.sleep(0.05)\nbefore = state()\n\
        for cores in [min(before[0])], range(64):\n os.sched_setaffinity(0, cores)\n assert state() == before\n\
        for step in 1, -5:\n os.nice(step)\n assert state() == before\n";
    let game = game_of(&Scratch::new(), &(asks.to_owned() + &starter("starter.py")), "");
    assert_eq!(game["reason"], "turn-limit", "{game}");
}

/// Runs a command on a system that refuses the calls in `REFUSED`, with descriptor 77 left open.
const REFUSING: &str = r#"
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
#define NO(call, error) BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_##call, 0, 1), BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | error)
int main(int count, char **words) {
    struct sock_filter code[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), REFUSED, BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)};
    struct sock_fprog filter = {sizeof code / sizeof *code, code};
    dup2(2, 77);
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, 2, &filter) || execv(words[1], words + 1);
}
"#;

fn refusing(scratch: &Scratch, calls: &str, arguments: &[&str]) -> Command {
    scratch.write("refusing.c", REFUSING.replace("REFUSED", calls));
    let compiled = Command::new("cc").args(["refusing.c", "-o", "refusing"]).current_dir(scratch.path("")).status();
    assert!(compiled.unwrap().success());
    let mut command = Command::new(scratch.path("refusing"));
    command.args([env!("CARGO_BIN_EXE_ringside"), "--home", "home"]).args(arguments).current_dir(scratch.path(""));
    command
}

#[test]
fn without_unshare_and_close_range_programs_play_and_are_still_confined() {
    let scratch = Scratch::new();
    write_entry(
        &scratch,
        "a.c",
        &text("#include <fcntl.h>\n#include <stdio.h>\nint main() { puts(MOVE); return fcntl(77, F_GETFD) != -1; }"),
    );
    scratch.write("entries/b.py", "import os\nos.fork()");
    let command = refusing(&scratch, "NO(unshare, EPERM), NO(close_range, ENOSYS)", &["entries", "entries", "--json"]);
    let table = exits(0, command).json()["entries"].clone();
    assert_eq!(column(&table, "ready"), Value::from([true, false]), "{table}");
    assert_mentions(table[1]["why"].as_str().unwrap(), "start a process");
}

#[test]
fn a_failure_of_the_arenas_own_set_up_is_nobodys_loss() {
    let scratch = Scratch::new();
    scratch.write("mine.pl", starter("starter.pl"));
    let player = |name: &str| format!("[[players]]\nname = '{name}'\ncommand = 'perl mine.pl'\nprotocol = 'oneshot'\n");
    scratch.write("league.toml", format!("game = 'checkers'\n{}{}", player("A"), player("B")));
    for refused in ["NO(capset, EPERM)", "NO(chdir, EACCES)"] {
        let said = exits(1, refusing(&scratch, refused, &["run", "league.toml"])).stderr;
        assert_mentions(&said, "this system refused a step of Ringside's own");
        assert!(announced(&said).is_empty(), "{said}");
    }
}
