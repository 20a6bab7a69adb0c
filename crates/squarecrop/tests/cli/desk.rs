//! A folder to run squarecrop in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use image::RgbaImage;
use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::photos;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_squarecrop");

pub const RECORD: &str = ".squarecrop-book.json";

pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Desk {
        Desk(tempfile::tempdir().unwrap())
    }

    /// With a different small JPEG under each name.
    pub fn with(names: &[&str]) -> Desk {
        let desk = Desk::new();
        for (width, name) in (60..).zip(names) {
            desk.write(name, &photos::jpeg(&photos::quarters(width, 40)));
        }
        desk
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: &[u8]) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|_| panic!("no {name} in {:?}", self.files()))
    }

    pub fn picture(&self, name: &str) -> RgbaImage {
        photos::decode(&self.read(name))
    }

    /// But for the records of books, which every run may write.
    pub fn files(&self) -> Vec<String> {
        let entries = WalkDir::new(self.0.path()).into_iter().map(Result::unwrap);
        let files = entries.filter(|entry| entry.file_type().is_file());
        let name = |path: &Path| {
            path.strip_prefix(self.0.path()).unwrap().to_string_lossy().replace('\\', "/")
        };
        let mut names: Vec<String> = files.map(|entry| name(entry.path())).collect();
        names.retain(|name| {
            !name.ends_with(RECORD)
                && !name.starts_with(".cache/books/")
                && !name.ends_with("recent-books.json")
        });
        names.sort();
        names
    }

    /// The names of the pictures in a folder, from that folder on.
    pub fn squares(&self, folder: &str) -> Vec<String> {
        let files = self.files().into_iter().filter(|name| !name.ends_with(".json"));
        files
            .filter_map(|name| Some(name.strip_prefix(&format!("{folder}/"))?.to_owned()))
            .collect()
    }

    pub fn rename(&self, from: &str, to: &str) {
        fs::create_dir_all(self.path(to).parent().unwrap()).unwrap();
        fs::rename(self.path(from), self.path(to)).unwrap();
    }

    pub fn remove(&self, name: &str) {
        fs::remove_file(self.path(name)).unwrap();
    }

    /// Any program, run here, with a model cache of its own.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("SQUARECROP_CACHE", self.path(".cache"));
        command.env("NO_PROXY", "127.0.0.1").env("TZ", "UTC0");
        command.env_remove("RUST_BACKTRACE").env_remove("HF_HUB_OFFLINE");
        command
    }

    /// `arguments` are split at spaces.
    pub fn squarecrop(&self, arguments: &str) -> Command {
        let mut command = self.command(PROGRAM);
        command.args(arguments.split_whitespace());
        command
    }

    /// Never online.
    pub fn run(&self, arguments: &str) -> Run {
        Run::of(self.squarecrop(arguments).arg("--offline"))
    }

    /// Runs, and expects all to go well.
    #[track_caller]
    pub fn crop(&self, arguments: &str) -> Run {
        self.run(arguments).exits(0)
    }

    /// A shell script, in which `$0` is squarecrop.
    pub fn shell(&self, script: &str) -> Run {
        Run::of(self.command("sh").args(["-ec", script, PROGRAM]))
    }
}

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Run {
        let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let text = |bytes: &[u8]| match String::from_utf8_lossy(bytes) {
            // Tests write paths with slashes. JSON doubles a backslash.
            text if cfg!(windows) && text.starts_with('{') => text.replace(r"\\", "/"),
            text if cfg!(windows) => text.replace('\\', "/"),
            text => text.into_owned(),
        };
        let (stdout, stderr) = (text(&output.stdout), text(&output.stderr));
        Run { code: output.status.code(), stdout, stderr }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Run {
        assert_eq!(self.code, Some(code), "{}", self.stderr);
        assert!(!self.stderr.contains("panicked"), "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Run {
        assert!(self.stderr.contains(words), "no {words:?} in:\n{}", self.stderr);
        self
    }

    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The first photo's `[x, y, side]`.
    pub fn square(&self) -> [i64; 3] {
        serde_json::from_value(self.json()[0]["square"].clone()).unwrap()
    }
}

/// A file or folder of the test data that is kept beside the checkout.
pub fn shared(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name);
    path.canonicalize().unwrap_or_else(|_| panic!("{} is missing", path.display()))
}

pub fn shared_model() -> PathBuf {
    shared("models/face_detection_yunet_2023mar.onnx")
}
