//! Compiles `words/*.ftl` into the methods of `Language`.

mod fluent;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=words");
    let mut files = Vec::new();
    for entry in fs::read_dir("words")? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            let tag = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            files.push((tag, fs::read_to_string(path)?));
        }
    }
    files.sort_by_key(|(tag, _)| (tag != "en", tag.clone()));
    match fluent::compile(&files) {
        Ok(code) => fs::write(PathBuf::from(env::var("OUT_DIR")?).join("words.rs"), code)?,
        Err(problem) => println!("cargo::error={problem}"),
    }
    Ok(())
}
