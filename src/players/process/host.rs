//! What the arena's own process needs of its system.

/// Enough for hundreds of tables. The players inherit the limit, and some start slowly under a far higher one.
/// macOS also refuses more.
#[cfg(unix)]
const OPEN_FILES: u64 = 10_240;

#[cfg(unix)]
pub fn settle_in() {
    allow_more_open_files();
    #[cfg(target_os = "linux")]
    outlive_the_file_size_limit();
}

/// Each player takes three pipes, and macOS starts a program with room for 256 files.
#[cfg(unix)]
fn allow_more_open_files() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let wanted = maximum.unwrap_or(u64::MAX).min(OPEN_FILES);
    if current.is_some_and(|current| current < wanted) {
        // A small league plays under the old limit too, and a large one says what it lacks.
        let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum });
    }
}

/// A write past the limit on a file's size must fail like any other, and not end the program.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the standard library cannot catch a signal")]
fn outlive_the_file_size_limit() {
    // Unlike an ignored signal, a caught one is not passed on to the programs that we start.
    extern "C" fn carry_on(_: libc::c_int) {}
    // SAFETY: the handler does nothing.
    unsafe { libc::signal(libc::SIGXFSZ, carry_on as *const () as libc::sighandler_t) };
}

/// The program opens no console of its own, so its commands print in the one that started them.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library cannot join a console")]
pub fn settle_in() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointer. After a double click there is no console, and it does nothing.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
