//! Windows' job objects, which hold a program together with all that it starts.
#![expect(unsafe_code, reason = "win32job lacks these limits, and the standard library cannot resume a process")]

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::Child;

use win32job::Job;
use win32job::utils::get_process_memory_info;
use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::{
    JOB_OBJECT_LIMIT_ACTIVE_PROCESS, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_JOB_MEMORY,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
    SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::{OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION};

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The documented way needs the first thread, which only a list of all the system's threads would tell.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// For all of a job's processes together. Past them, the system refuses the memory or the new process.
#[derive(Clone, Copy)]
pub struct Caps {
    pub bytes: u64,
    pub processes: u32,
}

pub fn create(caps: Option<Caps>) -> io::Result<Job> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    let basic = &mut limits.BasicLimitInformation;
    // A crash must end the program, and not wait for a click in the system's dialog.
    basic.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if let Some(Caps { bytes, processes }) = caps {
        basic.LimitFlags |= JOB_OBJECT_LIMIT_JOB_MEMORY | JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
        basic.ActiveProcessLimit = processes;
        limits.JobMemoryLimit = usize::try_from(bytes).unwrap_or(usize::MAX);
    }
    let job = Job::create()?;
    let handle = job.handle() as HANDLE;
    let size = size_of_val(&limits) as u32;
    // SAFETY: the handle is open, and the pointer and the size are those of the structure that the class names.
    match unsafe {
        SetInformationJobObject(handle, JobObjectExtendedLimitInformation, (&raw const limits).cast(), size)
    } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(job),
    }
}

/// For a process that was started suspended.
pub fn admit_and_resume(job: &Job, child: &Child) -> io::Result<()> {
    job.assign_process(child.as_raw_handle() as isize)?;
    // SAFETY: the handle is open for as long as `child` lives.
    match unsafe { NtResumeProcess(child.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("it cannot be resumed, status {status:#x}"))),
    }
}

/// Of all its processes.
pub fn resident_bytes(job: &Job) -> Option<u64> {
    Some(job.query_process_id_list().ok()?.into_iter().filter_map(|id| resident_bytes_of(id as u32)).sum())
}

fn resident_bytes_of(id: u32) -> Option<u64> {
    // SAFETY: it takes no pointer, and a handle that it returns is nobody else's.
    let process = unsafe {
        let handle = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id);
        (!handle.is_null()).then(|| OwnedHandle::from_raw_handle(handle))?
    };
    let counters = get_process_memory_info(process.as_raw_handle() as isize).ok()?;
    // The first also has the system's libraries, and the second what was asked for and never used.
    Some(counters.working_set_size.min(counters.pagefile_usage) as u64)
}
