//! An X server of the test's own, and the game's window on it.

use crate::support::Home;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// A process that ends with the test, however the test ends.
pub struct Process(pub Child);

pub struct Desktop {
    display: String,
    _server: Process,
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    id: String,
    game: Process,
}

/// Waits for `probe` to give `wanted`.
#[track_caller]
pub fn wait_for<T: PartialEq + std::fmt::Debug>(wanted: T, mut probe: impl FnMut() -> T) {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        let found = probe();
        if found == wanted {
            return;
        }
        assert!(Instant::now() < deadline, "waited for {wanted:?}, but found {found:?}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

impl Desktop {
    pub fn new() -> Self {
        Self::with(&[])
    }

    pub fn with(server_options: &[&str]) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-noreset",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            "2200x1600x24",
        ]);
        xvfb.args(server_options).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(xvfb.spawn().expect("Xvfb is installed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Self { display: format!(":{}", number.trim()), _server: server }
    }

    /// `twenty48 window` on this desktop, with no way to the user's own speakers or session.
    pub fn command(&self, home: &Home, options: &[&str]) -> Command {
        let mut command = home.command(&["window"]);
        let nowhere = home.0.path().join("no-socket");
        command.args(options).env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("PULSE_SERVER", format!("unix:{}", nowhere.display()));
        command.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", nowhere.display()));
        command.env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    pub fn open(&self, home: &Home, options: &[&str]) -> Window<'_> {
        self.open_with(self.command(home, options))
    }

    pub fn open_with(&self, command: Command) -> Window<'_> {
        self.open_found_by(["--name", "twenty48"], command)
    }

    pub fn open_found_by(&self, [property, value]: [&str; 2], mut command: Command) -> Window<'_> {
        let mut game = Process(command.stderr(Stdio::piped()).spawn().unwrap());
        let mut id = String::new();
        wait_for(true, || {
            if let Some(status) = game.0.try_wait().unwrap() {
                panic!("the game ended with {status}: {}", game.errors());
            }
            let search = ["search", "--onlyvisible", property, value];
            let found = self.tool("xdotool").args(search).output().expect("xdotool is installed");
            id = String::from_utf8(found.stdout).unwrap().trim().into();
            !id.is_empty()
        });
        self.run("xdotool", &["windowfocus", "--sync", &id]);
        Window { desktop: self, id, game }
    }

    pub fn clipboard(&self) -> String {
        let paste = self.tool("xclip").args(["-o", "-selection", "clipboard"]).output();
        String::from_utf8(paste.expect("xclip is installed").stdout).unwrap()
    }

    pub fn tool(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display);
        command
    }

    #[track_caller]
    pub fn run(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let output = self.tool(program).args(arguments).output();
        let output = output.unwrap_or_else(|error| panic!("{program}: {error}"));
        assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }
}

impl Window<'_> {
    /// Presses keys, named as X names them, with no pause between them.
    pub fn press(&self, keys: &[&str]) {
        self.desktop.run("xdotool", &[&["key", "--delay", "0"], keys].concat());
    }

    pub fn drag(&self, from: [i32; 2], by: [i32; 2]) {
        let (id, [x, y], [right, down]) = (&self.id, from, by);
        let script = format!(
            "mousemove --window {id} {x} {y} mousedown 1 mousemove --window {id} {} {} mouseup 1",
            x + right,
            y + down
        );
        self.desktop.run("xdotool", &script.split(' ').collect::<Vec<_>>());
    }

    pub fn resize(&self, width: u32, height: u32) {
        let (width, height) = (width.to_string(), height.to_string());
        self.desktop.run("xdotool", &["windowmove", &self.id, "0", "0"]);
        self.desktop.run("xdotool", &["windowsize", &self.id, &width, &height]);
    }

    pub fn property(&self, name: &str) -> String {
        String::from_utf8(self.desktop.run("xprop", &["-id", &self.id, "-len", "64", name]))
            .unwrap()
    }

    /// How many of the window's pixels have each of these colours.
    pub fn count<const N: usize>(&self, colours: [u32; N]) -> [usize; N] {
        let picture =
            self.desktop.run("import", &["-silent", "-window", &self.id, "-depth", "8", "rgb:-"]);
        colours.map(|colour| {
            picture.chunks(3).filter(|pixel| **pixel == colour.to_be_bytes()[1..]).count()
        })
    }

    /// Waits for the game to end, which it must do well and without a word.
    pub fn assert_closes(mut self) {
        wait_for(Some(Some(0)), || self.game.0.try_wait().unwrap().map(|status| status.code()));
        assert_eq!(self.game.errors(), "");
    }
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }

    fn errors(&mut self) -> String {
        let mut text = String::new();
        self.0.stderr.take().unwrap().read_to_string(&mut text).unwrap();
        text
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked to end, not killed, so that the X server takes its socket with it.
        if let Ok(None) = self.0.try_wait() {
            let id = rustix::process::Pid::from_child(&self.0);
            let _ = rustix::process::kill_process(id, rustix::process::Signal::TERM);
            let _ = self.0.wait();
        }
    }
}
