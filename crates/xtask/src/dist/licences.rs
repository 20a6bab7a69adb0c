//! Gathers the licences of all that is compiled into a download.

use crate::cargo;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub const FILE_NAME: &str = "THIRD-PARTY.txt";

const INTRODUCTION: &str = "\
This download includes the work of others, under the licences below. Each crate's source is at
https://crates.io/crates/NAME/VERSION. It also includes Rust's standard library, which is
copyright the Rust Project Developers, under the MIT licence or the Apache License 2.0.
";

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
    manifest_path: PathBuf,
    /// `None` for our own crates.
    source: Option<String>,
}

/// The notices for a build with these arguments of cargo's: for all its packages, or `only` one.
pub fn notices(root: &Path, target: &str, build: &[&str], only: Option<&str>) -> Result<String> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Package>,
    }
    let metadata = ["metadata", "--locked", "--all-features", "--format-version=1"];
    let metadata =
        cargo::output(cargo::command(root).args(metadata).args(["--filter-platform", target]))?;
    let Metadata { packages } = serde_json::from_str(&metadata)?;

    // Only `cargo tree` knows which optional dependencies this build has. It prints a paragraph
    // for each package, and a line such as `png v0.18.0` for each use of a dependency.
    let tree = ["tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none", "--no-dedupe"];
    let trees =
        cargo::output(cargo::command(root).args(tree).args(["--target", target]).args(build))?;
    let is_wanted = |tree: &&str| only.is_none_or(|name| tree.starts_with(&format!("{name} ")));
    let used = BTreeSet::from_iter(trees.split("\n\n").filter(is_wanted).flat_map(str::lines));
    ensure!(!used.is_empty(), "cargo lists no dependencies");

    let mut users_by_text = BTreeMap::<String, BTreeSet<String>>::new();
    for package in packages.iter().filter(|package| package.source.is_some()) {
        let Package { name, version, .. } = package;
        if used.contains(format!("{name} v{version}").as_str()) {
            let licence = package.license.as_deref().unwrap_or_default();
            let texts = texts(package).with_context(|| format!("no licence found for {name}"))?;
            for text in texts {
                let text = text.replace("\r\n", "\n").trim_matches('\n').into();
                users_by_text
                    .entry(text)
                    .or_default()
                    .insert(format!("{name} {version} ({licence})"));
            }
        }
    }
    let rule = "=".repeat(80);
    let section = |(text, users): (String, BTreeSet<String>)| {
        format!("\n{rule}\n{}\n{rule}\n\n{text}\n", Vec::from_iter(users).join("\n"))
    };
    let mut sections = Vec::from_iter(users_by_text.into_iter().map(section));
    sections.sort();
    Ok(INTRODUCTION.to_owned() + &sections.concat())
}

/// The package's own licence files, with those of the fonts and C libraries that it brings. Many
/// packages leave their own out, and get the standard texts of the licences that they name.
fn texts(package: &Package) -> Result<Vec<String>> {
    let folder = package.manifest_path.parent().context("it has no folder")?;
    let (mut texts, mut has_own) = (Vec::new(), false);
    for entry in WalkDir::new(folder).into_iter().filter_entry(|it| it.file_name() != "tests") {
        let entry = entry?;
        if entry.file_type().is_file() && is_licence(entry.path().strip_prefix(folder)?) {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).into_owned());
            has_own |= entry.depth() == 1;
        }
    }
    if !has_own {
        let names = package.license.as_deref().context("it names none")?;
        let holders = match &package.authors[..] {
            [] => format!("the authors of {}", package.name),
            authors => authors.join(", "),
        };
        for requirement in spdx::Expression::parse_mode(names, spdx::ParseMode::LAX)?.requirements()
        {
            let text = requirement.req.license.id().context("it is not a standard one")?.text();
            texts.push(text.replace("<year> <copyright holders>", &holders));
        }
    }
    Ok(texts)
}

fn is_licence(path: &Path) -> bool {
    let path = path.to_string_lossy().to_lowercase().replace('\\', "/");
    let is_named_so = ["license", "licence", "copying", "copyright", "notice", "patents"]
        .iter()
        .any(|word| path.contains(word));
    let is_about_a_font = path.starts_with("fonts/") && path.ends_with(".txt");
    is_about_a_font || is_named_so && ![".rs", ".a"].iter().any(|ending| path.ends_with(ending))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts_of(licence: Option<&str>, files: &[&str]) -> Result<Vec<String>> {
        let folder = tempfile::tempdir()?;
        for file in files {
            fs::create_dir_all(folder.path().join(file).parent().unwrap())?;
            fs::write(folder.path().join(file), file)?;
        }
        let mut texts = texts(&Package {
            name: "sample".into(),
            version: "1.0.0".into(),
            license: licence.map(String::from),
            authors: Vec::new(),
            manifest_path: folder.path().join("Cargo.toml"),
            source: None,
        })?;
        texts.sort();
        Ok(texts)
    }

    #[test]
    fn the_licences_of_a_package_s_fonts_and_libraries_come_with_its_own() {
        let licences = ["LICENSE-MIT", "fonts/OFL.txt", "vendor/COPYING"];
        let others = ["README.md", "src/copying.rs", "tests/COPYRIGHT"];
        assert_eq!(texts_of(Some("MIT"), &[licences, others].concat()).unwrap(), licences);
    }

    #[test]
    fn a_package_with_no_licence_file_of_its_own_gets_the_standard_text() {
        let texts = texts_of(Some("MIT"), &["vendor/COPYING"]).unwrap();
        assert!(texts[0].contains("Copyright (c) the authors of sample"), "{}", texts[0]);
        assert_eq!(texts[1], "vendor/COPYING");
    }

    #[test]
    fn a_package_with_no_licence_at_all_is_refused() {
        assert!(texts_of(None, &["README.md"]).is_err());
    }
}
