//! The program's window on a machine that lacks what it needs, and when it is told to end.

use std::fs::File;
use std::os::unix::process::CommandExt;
use std::process::Child;

use rustix::process::{Pid, Signal, kill_process_group};

use crate::scratch::*;

/// A script with its X server and its windows, which must not outlive a test that fails.
struct Desktop(Child);

impl Drop for Desktop {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::TERM);
        }
    }
}

/// Runs `script` on a screen of its own, and returns its standard output.
#[track_caller]
fn on_a_screen(scratch: &Scratch, status: i32, script: &str) -> String {
    let mut command = scratch.shell(&["env", "-u", "WAYLAND_DISPLAY", "xvfb-run", "--auto-servernum"], script);
    command.process_group(0).stdout(File::create(scratch.path("printed")).unwrap());
    let mut desktop = Desktop(command.spawn().unwrap());
    let ended = eventually("the script ended", || desktop.0.try_wait().unwrap());
    let printed = std::fs::read_to_string(scratch.path("printed")).unwrap();
    assert_eq!(ended.code(), Some(status), "{printed}");
    printed
}

#[test]
fn without_a_display_it_says_what_to_do() {
    let scratch = Scratch::new();
    for (display, words) in [("", "there is no display"), ("/no/such/socket:0", "the display cannot be reached")] {
        let printed =
            exits(1, scratch.shell(&[], &format!("unset WAYLAND_DISPLAY WAYLAND_SOCKET; DISPLAY={display} ringside")));
        assert_mentions(&printed.stderr, words);
        assert_mentions(&printed.stderr, "ringside demo");
    }
}

#[test]
fn without_a_usable_driver_it_draws_in_software_or_says_what_to_install() {
    let (Some(_), Some(_)) = (installed("/usr/bin/xvfb-run".into()), installed("/usr/bin/xdotool".into())) else {
        return;
    };
    let scratch = Scratch::new();
    let opens = "GALLIUM_DRIVER=broken ringside 2>&1 & trap 'kill $!' EXIT; xdotool search --sync --onlyvisible --name Ringside";
    assert_mentions(&on_a_screen(&scratch, 0, opens), "the window is drawn in software");
    let fails = "MESA_GL_VERSION_OVERRIDE=1.1 MESA_GLES_VERSION_OVERRIDE=1.1 ringside 2>&1";
    assert_mentions(&on_a_screen(&scratch, 1, fails), "install Mesa");
}

#[test]
fn a_signal_closes_the_window_and_leaves_no_scratch_folder() {
    let Some(_) = installed("/usr/bin/xvfb-run".into()) else { return };
    let scratch = Scratch::new();
    scratch.write("slow.pl", "sleep 600");
    let slow = "[[players]]\ncommand = 'perl slow.pl'\nprotocol = 'oneshot'";
    scratch
        .write("league.toml", format!("game = 'checkers'\nmove_time_ms = 600000\n{slow}\n[[players]]\nbot = 'Hopper'"));
    // The window would ask before it runs a command that is new to it.
    scratch.exits(0, &["bots", "add", "--protocol", "oneshot", "--game", "checkers", "--", "perl", "slow.pl"]);
    let script = "mkdir temp; TMPDIR=$PWD/temp ringside open league.toml &
        until ls temp | grep -q ringside-scratch; do kill -0 $!; sleep 1; done
        kill $!; wait $!; ls temp";
    assert_eq!(on_a_screen(&scratch, 0, script), "");
    assert_eq!(scratch.json(&["leagues"])[0]["played"], 0);
}
