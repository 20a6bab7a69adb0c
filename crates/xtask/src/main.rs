//! Internal to twenty48: `cargo xtask web` builds the browser game, and can serve it.

mod serve;
mod site;
mod wasm;

use anyhow::{Context, Result};
use clap::Parser;
use std::path::Path;
use std::process::ExitCode;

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

fn run(Task::Web { serve, port }: Task) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).context("no workspace")?;
    let game = wasm::build(root)?;
    let network = site::read(&root.join("crates/ai/weights/small.bin"))?;
    let site = site::assemble(site::read_tree(&root.join("crates/web/site"))?, game, network);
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
