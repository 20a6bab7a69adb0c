//! An archive for each program, laid out as its system expects.

use super::platform::{Platform, System};
use super::{archive, icon, licences};
use crate::cargo;
use crate::site::{Files, read, read_tree};
use anyhow::{Context, Result};
use serde::Deserialize;
use std::path::{Path, PathBuf};

struct Program {
    name: &'static str,
    package: &'static str,
    icon: &'static str,
    /// The arguments that print its completions and its manual page.
    completions: &'static str,
    man: &'static str,
    /// False if it has only a page in the browser.
    has_window: bool,
}

const PROGRAMS: [Program; 2] = [
    Program {
        name: "twenty48",
        package: "twenty48-game",
        icon: "crates/web/site/icon.svg",
        completions: "completions",
        man: "man",
        has_window: true,
    },
    Program {
        name: "squarecrop",
        package: "squarecrop",
        icon: "crates/squarecrop/src/review/page/icon.svg",
        completions: "--completions",
        man: "--man",
        has_window: false,
    },
];

/// Where each shell looks for completions, under `share`.
const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "bash-completion/completions/{{name}}"),
    ("fish", "fish/vendor_completions.d/{{name}}.fish"),
    ("powershell", "powershell/{{name}}.ps1"),
    ("zsh", "zsh/site-functions/_{{name}}"),
];

/// Builds the programs, and gives each archive by its file's name.
pub fn archives(root: &Path, platform: &Platform, version: &str) -> Result<Files> {
    let packages = PROGRAMS.map(|program| ["--package", program.package]).concat();
    let built = build(root, platform, &packages)?;
    let mut archives = Files::new();
    for program in &PROGRAMS {
        let is_this = |path: &&PathBuf| path.file_stem().is_some_and(|name| name == program.name);
        let path = built.iter().find(is_this).context("cargo built no such program")?;
        let mut files = program.documents(root, platform, path)?;
        let notices = licences::notices(root, &platform.triple, &packages, Some(program.package))?;
        files.insert(licences::FILE_NAME.into(), notices.into());
        let own_path = program.add_to(&mut files, read(path)?, root, platform.system, version)?;

        let name = format!("{}-{version}-{}", program.name, platform.name);
        let (ending, bytes) = match platform.system {
            // Explorer unpacks a zip file into a folder of its own.
            System::Windows => ("zip", archive::zip(&files)?),
            _ => ("tar.gz", archive::tar_gz(&name, &files, &[&own_path, "install.sh"])?),
        };
        archives.insert(format!("{name}.{ending}"), bytes);
    }
    Ok(archives)
}

fn build(root: &Path, platform: &Platform, packages: &[&str]) -> Result<Vec<PathBuf>> {
    #[derive(Deserialize)]
    struct Message {
        executable: Option<PathBuf>,
    }
    let mut build = cargo::command(root);
    build.args(["build", "--locked", "--message-format=json-render-diagnostics"]);
    let messages = cargo::output(build.args(platform.arguments()).args(packages))?;
    let executable = |line| serde_json::from_str::<Message>(line).ok()?.executable;
    Ok(messages.lines().filter_map(executable).collect())
}

impl Program {
    /// The licence, the manual, and what the program at `path` prints about itself.
    fn documents(&self, root: &Path, platform: &Platform, path: &Path) -> Result<Files> {
        let mut files = Files::from([("LICENSE.txt".into(), read(&root.join("LICENSE"))?)]);
        for page in ["README.md", "CHANGELOG.md", "LICENSE"] {
            files.insert(format!("manual/{page}"), read(&root.join(page))?);
        }
        let pages = read_tree(&root.join("docs"))?.into_iter();
        files.extend(pages.map(|(page, bytes)| (format!("manual/docs/{page}"), bytes)));

        let mut add_printed = |place: &str, arguments: &[&str]| {
            let text = cargo::output(platform.command(path).args(arguments))?;
            files.insert(format!("share/{}", place.replace("{{name}}", self.name)), text.into());
            anyhow::Ok(())
        };
        add_printed("man/man1/{{name}}.1", &[self.man])?;
        for (shell, place) in COMPLETIONS {
            add_printed(place, &[self.completions, shell])?;
        }
        Ok(files)
    }

    /// Adds the program itself, with what a double click needs on this system. Gives its path.
    fn add_to(
        &self,
        files: &mut Files,
        mut binary: Vec<u8>,
        root: &Path,
        system: System,
        version: &str,
    ) -> Result<String> {
        let Self { name, has_window, .. } = *self;
        let svg = read(&root.join(self.icon))?;
        let template = |file: &str| {
            let text = String::from_utf8(read(&root.join("crates/xtask/downloads").join(file))?)?;
            let text = text.replace("{{name}}", name).replace("{{version}}", version);
            anyhow::Ok(text.replace("{{has_no_window}}", &(!has_window).to_string()).into_bytes())
        };
        let (path, start) = match system {
            System::Windows => {
                binary = icon::add_to_exe(binary, &svg)?;
                (format!("{name}.exe"), "start-windows.txt")
            }
            System::MacOs => {
                let contents = format!("{name}.app/Contents");
                files.insert(format!("{contents}/Info.plist"), template("Info.plist")?);
                files.insert(format!("{contents}/Resources/{name}.icns"), icon::icns(&svg)?);
                (format!("{contents}/MacOS/{name}"), "start-macos.txt")
            }
            System::Linux => {
                let entry = format!("{name}.desktop");
                files.insert(format!("share/applications/{entry}"), template(&entry)?);
                files.insert(format!("share/icons/hicolor/scalable/apps/{name}.svg"), svg);
                files.insert("install.sh".into(), template("install.sh")?);
                (name.into(), "start-linux.txt")
            }
        };
        let read_me = [template(&format!("{name}.txt"))?, template(start)?];
        files.insert("README.txt".into(), read_me.join(&b'\n'));
        files.insert(path.clone(), binary);
        Ok(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `.ci/platforms` runs the archives for Linux and Windows. Nothing runs the one for macOS.
    #[test]
    fn a_macos_bundle_holds_the_program_and_the_icon_that_it_names() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        for program in PROGRAMS {
            let mut files = Files::new();
            let path =
                program.add_to(&mut files, "code".into(), &root, System::MacOs, "1.2.3").unwrap();
            let contents = format!("{}.app/Contents", program.name);
            let list = str::from_utf8(&files[&format!("{contents}/Info.plist")]).unwrap();
            let value = |key: &str| {
                let (_, rest) = list.split_once(&format!("<key>{key}</key><string>")).unwrap();
                rest.split('<').next().unwrap()
            };
            assert_eq!(path, format!("{contents}/MacOS/{}", value("CFBundleExecutable")));
            assert_eq!(files[&path], b"code");
            assert!(!list.contains("{{"), "{list}");
            let icon = &files[&format!("{contents}/Resources/{}", value("CFBundleIconFile"))];
            assert_eq!(icon[..8], [*b"icns", (icon.len() as u32).to_be_bytes()].concat());
        }
    }
}
