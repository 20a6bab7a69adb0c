//! Signals and job control.

use crate::input::Input;
use rustix::process::{Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use std::sync::mpsc::Sender;
use std::{io, thread};

pub fn listen(inputs: Sender<Input>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    #[cfg(target_os = "linux")]
    watch_for_hang_up(inputs.clone())?;
    let input = |signal| match signal {
        SIGTSTP => Input::Suspend { whole_job: false },
        SIGCONT => Input::Resume,
        signal => Input::End { signal: Some(signal) },
    };
    let forward = move || signals.forever().try_for_each(|signal| inputs.send(input(signal)));
    thread::Builder::new().name("signals".into()).spawn(forward).map(drop)
}

/// A shell need not pass a hang-up on, and crossterm would then read the dead terminal for ever.
#[cfg(target_os = "linux")]
fn watch_for_hang_up(inputs: Sender<Input>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    let watch = move || {
        let stdin = io::stdin();
        let wait = || poll(&mut [PollFd::new(&stdin, PollFlags::HUP)], None);
        if rustix::io::retry_on_intr(wait).is_ok() {
            let _ = inputs.send(Input::End { signal: Some(SIGHUP) });
        }
    };
    thread::Builder::new().name("hang-up".into()).spawn(watch).map(drop)
}

/// Without a shell that runs us as a job, nothing would ever resume us.
pub fn can_suspend() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

pub fn suspend(whole_job: bool) -> io::Result<()> {
    if whole_job {
        Ok(kill_current_process_group(Signal::STOP)?)
    } else {
        Ok(kill_process(getpid(), Signal::STOP)?)
    }
}

pub fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != getpgrp())
}

/// Ends as the signal would have ended us, so that the parent can tell.
pub fn die_of(signal: i32) -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(signal)
}
