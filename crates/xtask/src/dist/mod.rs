//! Makes what a user downloads.

mod archive;
mod icon;
mod licences;
mod platform;
mod programs;

use crate::cargo;
use crate::site::{self, Files};
use anyhow::{Context, Result};
use platform::Platform;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(clap::Args)]
pub struct Options {
    /// What to make [default: all three]
    parts: Vec<Part>,
    /// The Rust target of the programs and the wheel [default: this computer's]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// The Cargo profile of the programs and the wheel; `dev` is quicker, for a trial
    #[arg(long, default_value = "release")]
    profile: String,
    /// Where the downloads go [default: dist, in the checkout]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    /// An archive each for twenty48 and squarecrop
    Programs,
    /// The browser game, as a zip file
    Site,
    /// The Python package, which needs maturin
    Wheel,
}

pub fn make(root: &Path, options: Options, build_site: impl Fn() -> Result<Files>) -> Result<()> {
    let wants = |part| options.parts.is_empty() || options.parts.contains(&part);
    let platform = Platform::new(options.target, options.profile)?;
    let out = std::path::absolute(options.out.unwrap_or(root.join("dist")))?;
    fs::create_dir_all(&out).with_context(|| format!("cannot make {}", out.display()))?;
    let save = |name: String, bytes: Vec<u8>| {
        let path = out.join(name);
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        println!("{}", path.display());
        anyhow::Ok(())
    };

    // This comes first, so that a missing maturin does not wait for the long builds.
    if wants(Part::Wheel) {
        make_wheel(root, &platform, &out)?;
    }
    if wants(Part::Site) {
        let mut site = build_site()?;
        let packages = ["--package=twenty48-web", "--package=twenty48-web-coach"];
        let notices = licences::notices(root, crate::wasm::TARGET, &packages, None)?;
        site.insert(licences::FILE_NAME.into(), notices.into());
        site.insert("LICENSE.txt".into(), site::read(&root.join("LICENSE"))?);
        save(format!("twenty48-{VERSION}-site.zip"), archive::zip(&site)?)?;
    }
    if wants(Part::Programs) {
        for (name, bytes) in programs::archives(root, &platform, VERSION)? {
            save(name, bytes)?;
        }
    }
    Ok(())
}

fn make_wheel(root: &Path, platform: &Platform, out: &Path) -> Result<()> {
    cargo::output(Command::new("maturin").arg("--version"))
        .context("the wheel needs maturin. Install it with: pip install maturin")?;
    let package = ["--package=twenty48-python", "--features=extension"];
    let notices = licences::notices(root, &platform.triple, &package, None)?;
    // maturin packs whatever lies in the package's folder.
    let path = root.join("crates/python/python/twenty48").join(licences::FILE_NAME);
    fs::write(&path, notices)?;
    let mut maturin = Command::new("maturin");
    maturin.args(["build", "--locked"]).args(platform.arguments()).arg("--out").arg(out);
    let built = cargo::output(maturin.current_dir(root));
    fs::remove_file(path)?;
    built.map(drop)
}
