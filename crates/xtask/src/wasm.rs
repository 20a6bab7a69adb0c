//! Compiles the game to WebAssembly, with the script that loads it.

use crate::cargo;
use crate::site::{Files, read};
use anyhow::{Context, Result, ensure};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use wasm_bindgen_cli_support::Bindgen;

pub const TARGET: &str = "wasm32-unknown-unknown";

/// Each module's name, and the package and profile that it is built from.
const MODULES: [(&str, &str, &str); 2] =
    [("game", "twenty48-web", "web"), ("thinker", "twenty48-web-coach", "web-coach")];

/// Gives `NAME.js` and `NAME_bg.wasm` for each module.
pub fn build(root: &Path) -> Result<Files> {
    let rustc = env::var_os("WASM_RUSTC").or(env::var_os("RUSTC")).unwrap_or("rustc".into());
    let rustc = PathBuf::from(rustc);
    check_target(&rustc)?;

    // A separate target folder, since `WASM_RUSTC` and the host's compiler would rebuild each other's work.
    let folder = root.join("target/wasm");
    let (glue, mut files) = (folder.join("glue"), Files::new());
    for (name, package, profile) in MODULES {
        let status = cargo::command(root)
            .args(["build", "--package", package, "--profile", profile, "--target", TARGET])
            .arg("--target-dir")
            .arg(&folder)
            .env("RUSTC", &rustc)
            .status()
            .context("cannot run cargo")?;
        ensure!(status.success(), "{package} did not compile to WebAssembly");

        let compiled = format!("{profile}/{}.wasm", package.replace('-', "_"));
        Bindgen::new()
            .input_path(folder.join(TARGET).join(compiled))
            .out_name(name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&glue)?;
        for file in [format!("{name}.js"), format!("{name}_bg.wasm")] {
            files.insert(file.clone(), read(&glue.join(file))?);
        }
    }
    Ok(files)
}

fn check_target(rustc: &Path) -> Result<()> {
    let answer = Command::new(rustc)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .with_context(|| format!("cannot run {}", rustc.display()))?;
    ensure!(
        Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir(),
        "the browser game needs Rust's WebAssembly target. Install it with:\n\n    \
         rustup target add {TARGET}\n\n\
         Without rustup, set WASM_RUSTC to a rustc that has it: see docs/browser.md."
    );
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_compiler_without_the_target_gets_the_command_that_installs_it() {
        // `echo` answers with a folder that does not exist, as such a rustc does.
        let error = check_target(Path::new("echo")).unwrap_err().to_string();
        assert!(error.contains("rustup target add wasm32-unknown-unknown"), "{error}");
    }
}
