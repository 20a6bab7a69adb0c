//! Lays out the static site. Scripts, styles and the networks are named after their contents, so
//! no cache can mix two releases.

use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

const SERVICE_WORKER: &str = "service-worker.js";
/// A browser fetches and keeps this when the game is installed.
const INSTALLED_ICON: &str = "icon.png";
/// The start of the names of the coach's files, which its worker fetches and caches when first asked.
const THINKER: &str = "/thinker";
/// The page fetches and keeps the language in use from this folder.
const WORDS: &str = "/words/";

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_tree(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in walkdir::WalkDir::new(folder) {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy();
        if !entry.file_type().is_dir() && !name.starts_with('.') && !name.ends_with(".d.ts") {
            let path = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(path, read(entry.path())?);
        }
    }
    Ok(files)
}

/// Puts `game` in the folder `release`, renames that folder, and fills in each
/// `{{placeholder}}`. `networks` are keyed by the names that the coach asks for.
pub fn assemble(mut sources: Files, game: Files, networks: Files) -> Files {
    sources.extend(game.into_iter().map(|(name, bytes)| (format!("release/{name}"), bytes)));
    for (_, bytes) in
        sources.iter_mut().filter(|(it, _)| it.ends_with(".js") || it.ends_with(".css"))
    {
        *bytes = without_comments(&String::from_utf8_lossy(bytes)).into_bytes();
    }
    let named = |(name, bytes)| (format!("network-{name}-{}.bin", digest(&bytes)), bytes);
    let networks: Files = networks.into_iter().map(named).collect();
    let network_names = networks.keys().map(String::as_str).collect::<Vec<_>>().join(" ");
    let release = format!("release-{}", digest(&(&sources, &network_names)));
    let rename = |path: String| match path.strip_prefix("release/") {
        Some(rest) => format!("{release}/{rest}"),
        None => path,
    };
    let mut site: Files = sources.into_iter().map(|(path, bytes)| (rename(path), bytes)).collect();

    let paths = || site.keys().map(String::as_str);
    let offline: Vec<_> = paths()
        .filter(|path| {
            !["index.html", SERVICE_WORKER, INSTALLED_ICON].contains(path)
                && !path.contains(THINKER)
                && !path.contains(WORDS)
        })
        .collect();
    let words: Vec<_> = paths().filter(|path| path.contains(WORDS)).collect();
    let preloads: Vec<_> = paths()
        .filter(|path| path.ends_with(".js"))
        .filter(|path| {
            !["-worker.js", "first-paint.js", "too-old.js", "thinker.js"]
                .iter()
                .any(|end| path.ends_with(end))
        })
        .map(|path| format!(r#"<link rel="modulepreload" href="{path}">"#))
        .collect();
    let placeholders = [
        ("{{release}}", release.clone()),
        ("{{networks}}", network_names),
        ("{{files}}", offline.join(" ")),
        ("{{words}}", words.join(" ")),
        ("<!-- {{preloads}} -->", preloads.join("\n    ")),
    ];
    for bytes in site.values_mut() {
        if let Ok(text) = str::from_utf8(bytes) {
            let fill = |text: String, (name, value): &(&str, String)| text.replace(name, value);
            *bytes = placeholders.iter().fold(text.to_owned(), fill).into_bytes();
        }
    }
    site.extend(networks);
    site
}

/// Drops the indents of a script or a style sheet, and the comments that have lines to themselves.
/// They are a quarter of its download. Every line keeps its number, for errors to name.
fn without_comments(source: &str) -> String {
    let mut is_in_comment = false;
    let code = |line: &str| {
        let mut code = line.trim_start();
        if is_in_comment || code.starts_with("/*") {
            let rest = code.split_once("*/").map(|(_, rest)| rest);
            (is_in_comment, code) = (rest.is_none(), rest.unwrap_or_default());
        }
        format!("{}\n", if code.starts_with("//") { "" } else { code })
    };
    source.lines().map(code).collect()
}

/// Replaces `folder` with the site.
pub fn write(site: &Files, folder: &Path) -> Result<()> {
    let write_all = || {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        site.iter().try_for_each(|(path, bytes)| {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, bytes)
        })
    };
    write_all().with_context(|| format!("cannot write {}", folder.display()))
}

fn digest(contents: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:012x}", hasher.finish() >> 16)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(wasm: &[u8], network: &[u8]) -> Files {
        let here = Path::new(env!("CARGO_MANIFEST_DIR"));
        let mut sources = read_tree(&here.join("../web/site")).unwrap();
        crate::words::add(&here.join("../app/words"), &mut sources).unwrap();
        let game = Files::from([("game_bg.wasm".into(), wasm.into())]);
        assemble(sources, game, Files::from([("4x4".into(), network.into())]))
    }

    fn name<'a>(site: &'a Files, ending: &str) -> &'a str {
        site.keys().find(|path| path.ends_with(ending)).unwrap()
    }

    #[test]
    fn comments_and_indents_go_and_all_code_stays_on_its_line() {
        let source = "// a\n/**\n * b\n */\n  f('//', /** c */ 1);\n/* d */ g();\n* { }";
        assert_eq!(without_comments(source), "\n\n\n\nf('//', /** c */ 1);\n g();\n* { }\n");
    }

    #[test]
    fn no_placeholder_is_left_unfilled() {
        for (path, bytes) in site(b"a", b"n") {
            // JSDoc's object types also open with two braces, but a space follows them.
            let text = str::from_utf8(&bytes).unwrap_or_default();
            assert!(!text.replace("{{ ", "").contains("{{"), "{path}");
        }
    }

    #[test]
    fn a_new_release_renames_the_game_and_keeps_the_name_of_an_unchanged_network() {
        let (old, new) = (site(b"a", b"n"), site(b"b", b"n"));
        assert_ne!(name(&old, ".wasm"), name(&new, ".wasm"));
        assert_ne!(old[SERVICE_WORKER], new[SERVICE_WORKER]);
        assert_eq!(name(&old, ".bin"), name(&new, ".bin"));
        assert_ne!(name(&old, ".bin"), name(&site(b"a", b"m"), ".bin"));
    }

    #[test]
    fn writing_leaves_nothing_of_the_last_release() {
        let folder = tempfile::tempdir().unwrap();
        write(&site(b"a", b"n"), folder.path()).unwrap();
        write(&site(b"b", b"m"), folder.path()).unwrap();
        assert!(read_tree(folder.path()).unwrap() == site(b"b", b"m"));
    }
}
