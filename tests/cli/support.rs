use std::io::Write;
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// A player's folder, where the program keeps its store and runs.
pub struct Home(pub TempDir, Option<&'static str>);

pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap(), None)
    }

    /// With one cache for all tests, so that 3x3 is solved only once.
    pub fn sharing_solutions() -> Self {
        Self(TempDir::new().unwrap(), Some(concat!(env!("CARGO_TARGET_TMPDIR"), "/solutions")))
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_twenty48"));
        command.args(arguments).current_dir(self.0.path());
        command.env("TWENTY48_HOME", self.0.path()).env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
        command.env("TWENTY48_CACHE", self.1.unwrap_or_default());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut command = self.command(arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        let output = std::thread::scope(|scope| {
            // The program may rightly refuse the input before it has read it all.
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Run {
    /// What a run that went well printed.
    #[track_caller]
    pub fn text(self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    #[track_caller]
    pub fn assert_fails(&self, code: i32, cause: &str) {
        assert_eq!(self.code, Some(code), "{}", self.stderr);
        assert!(self.stderr.contains(cause), "{:?} does not say {cause:?}", self.stderr);
    }
}

/// A file of the test data that is kept beside the repository.
pub fn shared(name: &str) -> String {
    format!("{}/../shared/data/{name}", env!("CARGO_MANIFEST_DIR"))
}
