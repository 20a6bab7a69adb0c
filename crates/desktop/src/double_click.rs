//! Tells a start by a double click from one in a shell, and deals with the console that Windows
//! opens for it.

use std::io::{self, IsTerminal};

/// Whether a file manager or a menu seems to have started the program.
pub fn happened() -> bool {
    std::env::args_os().len() == 1 && system::is_started_by_desktop()
}

pub use system::{close_console, open_console};

#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no calls for consoles")]
mod system {
    use super::*;
    use windows_sys::Win32::System::Console::{
        AllocConsole, FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
        STD_OUTPUT_HANDLE, SetStdHandle,
    };

    /// A shell shares its console with the program, and Explorer gives it one of its own.
    pub fn is_started_by_desktop() -> bool {
        let mut ids = [0; 2];
        // SAFETY: the call writes no more ids than the length that it is given.
        let processes = unsafe { GetConsoleProcessList(ids.as_mut_ptr(), ids.len() as u32) };
        processes == 1 && io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    pub fn close_console() {
        // SAFETY: nothing else holds the console's handles. They are cleared, since Windows may
        // give their numbers to files that are opened later.
        unsafe {
            FreeConsole();
            for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
                SetStdHandle(stream, std::ptr::null_mut());
            }
        }
    }

    /// Whether there now is a console to play in.
    pub fn open_console() -> bool {
        // SAFETY: the call has no preconditions.
        unsafe { AllocConsole() != 0 && io::stdout().is_terminal() }
    }
}

#[cfg(unix)]
mod system {
    use super::*;
    use std::os::unix::fs::FileTypeExt;

    /// A desktop gives a program `/dev/null` to read, and sends its output to a log or nowhere.
    pub fn is_started_by_desktop() -> bool {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let kind = |path| std::fs::metadata(path).map(|about| about.file_type());
        (cfg!(target_os = "macos") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY"))
            && !(io::stdin().is_terminal() || io::stdout().is_terminal())
            && kind("/dev/stdin").is_ok_and(|kind| kind.is_char_device())
            && !kind("/dev/stdout").is_ok_and(|kind| kind.is_fifo())
    }

    pub fn close_console() {}

    pub fn open_console() -> bool {
        false
    }
}
