//! Compiles `words/*.ftl` into catalogs, and the methods of `Language` that read them, and
//! `lessons/*.txt` into a table.

mod fluent;
mod lessons;
mod methods;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=words");
    println!("cargo::rerun-if-changed=lessons");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("lessons.rs"), lessons::code(Path::new("lessons"))?)?;
    match fluent::compile(&fluent::read(Path::new("words"))?) {
        Ok(words) => {
            for catalog in words.catalogs.iter().filter(|it| !it.untranslated.is_empty()) {
                let names = catalog.untranslated.join(", ");
                println!("cargo::warning={}.ftl lacks {names}", catalog.tag);
            }
            fs::write(out.join("words.rs"), methods::code(&words))?;
        }
        Err(problem) => println!("cargo::error={problem}"),
    }
    Ok(())
}
