//! A job object for each process, and a thread for each pipe, since anonymous pipes cannot be polled.

use std::io::{self, ErrorKind, Read, Write};
use std::os::windows::process::CommandExt;
pub use std::process::Child;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};
use std::thread::Builder;
use std::time::Duration;

use win32job::Job;
use windows_sys::Win32::System::Threading::{CREATE_NO_WINDOW, CREATE_SUSPENDED};

use super::job::{self, Caps};
use super::{Inbox, SetUpFailure};

const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

/// The system ends a job's processes when its last handle closes, however the arena ends.
pub type Family = Job;

pub fn spawn(command: &mut Command) -> io::Result<(Child, Family, Pipes)> {
    spawn_within(command, None)
}

/// The process runs only once it is in its job, so no child of it can be outside.
pub fn spawn_within(command: &mut Command, caps: Option<Caps>) -> io::Result<(Child, Family, Pipes)> {
    let job = job::create(caps).map_err(SetUpFailure::of("making a job object"))?;
    let mut child = command.creation_flags(CREATE_NO_WINDOW | CREATE_SUSPENDED).spawn()?;
    if let Err(error) = job::admit_and_resume(&job, &child) {
        child.kill()?;
        return Err(SetUpFailure::of("putting a program into its job object")(error));
    }
    let pipes = Pipes::take_from(&mut child)?;
    Ok((child, job, pipes))
}

pub fn was_killed_from_outside(status: ExitStatus) -> bool {
    status.code() == Some(STATUS_CONTROL_C_EXIT.cast_signed())
}

struct Chunk {
    from_errors: bool,
    /// Empty at the end of the stream.
    bytes: Vec<u8>,
}

pub struct Pipes {
    input: Sender<String>,
    chunks: Receiver<Chunk>,
}

impl Pipes {
    fn take_from(child: &mut Child) -> io::Result<Pipes> {
        let (Some(mut pipe), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(ErrorKind::BrokenPipe.into());
        };
        let (input, lines) = channel::<String>();
        Builder::new().spawn(move || lines.iter().try_for_each(|line| pipe.write_all(line.as_bytes())))?;
        // Bounded, so that a flood waits in the pipe and not in the arena's memory.
        let (sender, chunks) = sync_channel(16);
        forward(output, false, sender.clone())?;
        forward(errors, true, sender)?;
        Ok(Pipes { input, chunks })
    }

    /// The writing thread ends once it has written what it was given.
    pub fn end_input(&mut self) {
        self.input = channel().0;
    }

    pub fn unread_input(&self) -> Option<u64> {
        None
    }

    pub fn write_line(&mut self, line: &str) {
        // A process that has gone shows as the end of its output.
        let _ = self.input.send(format!("{line}\n"));
    }

    /// Waits up to `patience` for any pipe, and returns whether one was ready.
    pub fn fill(&mut self, inbox: &mut Inbox, patience: Duration) -> bool {
        let Ok(Chunk { from_errors, bytes }) = self.chunks.recv_timeout(patience) else { return false };
        let lines = if from_errors { &mut inbox.errors } else { &mut inbox.output };
        if bytes.is_empty() {
            lines.close();
        }
        lines.push(&bytes);
        true
    }
}

fn forward(mut pipe: impl Read + Send + 'static, from_errors: bool, chunks: SyncSender<Chunk>) -> io::Result<()> {
    let copy = move || {
        let mut buffer = vec![0; 1 << 16];
        loop {
            let count = pipe.read(&mut buffer).unwrap_or(0);
            if chunks.send(Chunk { from_errors, bytes: buffer[..count].to_vec() }).is_err() || count == 0 {
                break;
            }
        }
    };
    Builder::new().spawn(copy).map(drop)
}
