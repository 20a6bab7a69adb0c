//! The system that a download is for, and how to build and run programs for it.

use crate::cargo;
use anyhow::{Result, bail};
use std::path::Path;
use std::process::Command;

#[derive(Clone, Copy, PartialEq)]
pub enum System {
    Linux,
    MacOs,
    Windows,
}

pub struct Platform {
    pub triple: String,
    pub system: System,
    /// As in a download's name: `windows-x86_64`.
    pub name: String,
    is_host: bool,
    profile: String,
}

impl Platform {
    pub fn new(target: Option<String>, profile: String) -> Result<Self> {
        let host = cargo::output(Command::new("rustc").args(["--print", "host-tuple"]))?;
        let triple = target.unwrap_or(host.trim().into());
        let parts = Vec::from_iter(triple.split('-'));
        let (system, name) = match parts.get(2) {
            Some(&"linux") => (System::Linux, "linux"),
            Some(&"darwin") => (System::MacOs, "macos"),
            Some(&"windows") => (System::Windows, "windows"),
            _ => bail!("{triple} is not a target for Linux, macOS or Windows"),
        };
        let name = format!("{name}-{}", parts[0]);
        Ok(Self { is_host: triple == host.trim(), triple, system, name, profile })
    }

    /// For `cargo build` and maturin. Naming the host's own target would build everything again.
    pub fn arguments(&self) -> Vec<&str> {
        let target = if self.is_host { &[][..] } else { &["--target", &self.triple] };
        [&["--profile", &self.profile], target].concat()
    }

    pub fn command(&self, program: &Path) -> Command {
        if self.system == System::Windows && !cfg!(windows) {
            let mut wine = Command::new("wine");
            wine.arg(program);
            return wine;
        }
        Command::new(program)
    }
}
