//! Internal to twenty48: `cargo xtask web` builds the browser game, and `cargo xtask dist` the
//! downloads.

mod cargo;
mod dist;
mod serve;
mod site;
mod wasm;
mod words;

use anyhow::{Context, Result};
use clap::Parser;
use std::path::Path;
use std::process::ExitCode;

/// The browser's networks, by the names that the coach asks for: one a size, and one a target.
const NETWORKS: [(&str, &str); 10] = [
    ("3x3", "crates/weights/3x3.bin"),
    ("3x4", "crates/weights/3x4.bin"),
    ("4x4", "crates/ai/weights/small.bin"),
    ("5x5", "crates/weights/5x5.bin"),
    ("endgame", "crates/endgame/endgame.bin"),
    ("target-512", "crates/coach/models/target-512.bin"),
    ("target-1024", "crates/coach/models/target-1024.bin"),
    ("target-2048", "crates/coach/models/target-2048.bin"),
    ("target-4096", "crates/coach/models/target-4096.bin"),
    ("target-8192", "crates/coach/models/target-8192.bin"),
];

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Builds what `cargo build` does not")]
enum Task {
    /// Build the browser game into target/web, a static site for any host
    Web {
        /// Then serve it, to this computer only
        #[arg(long)]
        serve: bool,
        /// The port to serve on; 0 takes any free one
        #[arg(long, default_value_t = 2048, requires = "serve")]
        port: u16,
    },
    /// Make what a user downloads: the programs' archives, the site and the Python wheel
    Dist(dist::Options),
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).context("no workspace")?;
    match task {
        Task::Web { serve, port } => web(root, serve, port),
        Task::Dist(options) => dist::make(root, options, || build_site(root)),
    }
}

fn build_site(root: &Path) -> Result<site::Files> {
    let game = wasm::build(root)?;
    let mut sources = site::read_tree(&root.join("crates/web/site"))?;
    words::add(&root.join("crates/app/words"), &mut sources)?;
    let networks =
        NETWORKS.iter().map(|(name, path)| Ok((name.to_string(), site::read(&root.join(path))?)));
    let networks = networks.collect::<Result<_>>()?;
    Ok(site::assemble(sources, game, networks))
}

fn web(root: &Path, serve: bool, port: u16) -> Result<()> {
    let site = build_site(root)?;
    let folder = root.join("target/web");
    site::write(&site, &folder)?;
    eprintln!("Built {}", folder.display());
    if serve {
        let server = serve::listen(port)?;
        println!("http://{}/", server.server_addr());
        serve::answer(&server, &site);
    }
    Ok(())
}
