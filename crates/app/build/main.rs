//! Compiles `words/*.ftl` into catalogs, and the methods of `Language` that read them.

mod fluent;
mod methods;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=words");
    match fluent::compile(&fluent::read(Path::new("words"))?) {
        Ok(words) => {
            for catalog in words.catalogs.iter().filter(|it| !it.untranslated.is_empty()) {
                let names = catalog.untranslated.join(", ");
                println!("cargo::warning={}.ftl lacks {names}", catalog.tag);
            }
            fs::write(Path::new(&env::var("OUT_DIR")?).join("words.rs"), methods::code(&words))?;
        }
        Err(problem) => println!("cargo::error={problem}"),
    }
    Ok(())
}
