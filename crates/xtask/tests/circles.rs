//! No two files of a crate import each other, directly or through others.
//!
//! A file imports the file that defines a name it uses. Declaring a module and re-exporting a name
//! are not imports, but a name that is used through a re-export is followed to where it is defined.

use proc_macro2::{TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

/// A path such as `super::view::Tone`, or a module's path from its crate's root.
type Segments = Vec<String>;

#[derive(Default)]
struct Module {
    /// The path that each `use` gives a name to.
    aliases: BTreeMap<String, Segments>,
    /// Every path in the file, but for those that are only re-exported.
    used: BTreeSet<Segments>,
}

impl Module {
    fn scan(&mut self, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let mut rest = &tokens[..];
        while !rest.is_empty() {
            let length = match rest {
                // An inline module holds the file's own tests.
                [word, _, TokenTree::Group(_), ..] if is(word, "mod") => 3,
                // A field or a method.
                [dot, TokenTree::Ident(_), next, ..] if is(dot, ".") && !is(next, ":") => 2,
                [word, TokenTree::Ident(_), ..] if is(word, "use") => {
                    let end = rest.iter().position(|it| is(it, ";")).unwrap_or(rest.len());
                    let before = &tokens[..tokens.len() - rest.len()];
                    let is_public = before.iter().rev().take(2).any(|it| is(it, "pub"));
                    self.scan_use(&rest[1..end], Vec::new(), is_public);
                    end
                }
                [TokenTree::Ident(_), after @ ..] => {
                    let is_link = |link: &&[TokenTree]| {
                        is(&link[0], ":")
                            && is(&link[1], ":")
                            && matches!(link[2], TokenTree::Ident(_))
                    };
                    let length = 1 + 3 * after.chunks_exact(3).take_while(is_link).count();
                    self.used.insert(
                        rest[..length].iter().step_by(3).map(ToString::to_string).collect(),
                    );
                    length
                }
                [TokenTree::Group(group), ..] => {
                    self.scan(group.stream());
                    1
                }
                _ => 1,
            };
            rest = &rest[length..];
        }
    }

    fn scan_use(&mut self, tree: &[TokenTree], mut path: Segments, is_public: bool) {
        let mut parts = tree.split(|it| is(it, "as"));
        for token in parts.next().unwrap_or_default() {
            match token {
                TokenTree::Ident(name) if name != "self" || path.is_empty() => {
                    path.push(name.to_string())
                }
                TokenTree::Group(group) => {
                    let list: Vec<TokenTree> = group.stream().into_iter().collect();
                    for item in list.split(|it| is(it, ",")).filter(|item| !item.is_empty()) {
                        self.scan_use(item, path.clone(), is_public);
                    }
                    return;
                }
                _ => {}
            }
        }
        let name = parts.flatten().chain(tree.last().filter(|it| is(it, "*"))).next();
        match name.map(ToString::to_string).or(path.last().cloned()).unwrap_or_default() {
            name if name == "*" => _ = self.used.insert([path, vec![name]].concat()),
            name => {
                self.used.extend((!is_public).then(|| path.clone()));
                self.aliases.insert(name, path);
            }
        }
    }
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

struct Crate(BTreeMap<Segments, Module>);

impl Crate {
    /// `files` are each file's path under `src`, and its text.
    fn new(files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<str>)>) -> Self {
        let mut modules: BTreeMap<Segments, Module> = BTreeMap::new();
        for (file, text) in files {
            let file = file.as_ref().with_extension("");
            let mut path: Segments = file.iter().map(|it| it.display().to_string()).collect();
            path.pop_if(|name| ["lib", "main", "mod"].contains(&name.as_str()));
            modules.entry(path).or_default().scan(text.as_ref().parse().unwrap());
        }
        Self(modules)
    }

    /// The module that `path` ends in or is defined in, as seen from the module `from`.
    fn resolve(&self, from: &[String], path: &[String]) -> Segments {
        let Some((first, rest)) = path.split_first() else { return from.into() };
        let child = [from, std::slice::from_ref(first)].concat();
        let alias = self.0.get(from).and_then(|module| module.aliases.get(first));
        match (first.as_str(), alias) {
            ("crate", _) => self.resolve(&[], rest),
            ("super", _) => self.resolve(&from[..from.len().saturating_sub(1)], rest),
            ("self", _) => self.resolve(from, rest),
            _ if self.0.contains_key(&child) => self.resolve(&child, rest),
            (_, Some(alias)) if alias[0] != *first => self.resolve(from, &[alias, rest].concat()),
            _ => from.into(),
        }
    }

    fn imports(&self, module: &Segments) -> BTreeSet<Segments> {
        let Module { aliases, used } = &self.0[module];
        // A lone name is a local one, unless a `use` brought it in.
        let paths = used.iter().filter(|path| path.len() > 1 || aliases.contains_key(&path[0]));
        paths.map(|path| self.resolve(module, path)).filter(|other| other != module).collect()
    }

    /// The shortest circle through each module that is in one, written `a -> b -> a`.
    fn circles(&self) -> Vec<String> {
        let imports: BTreeMap<_, _> = self.0.keys().map(|it| (it, self.imports(it))).collect();
        let name = |it: &&Segments| if it.is_empty() { "crate".into() } else { it.join("::") };
        let circle = |start: &Segments| {
            let (mut routes, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
            while let Some(route) = routes.pop_front() {
                for next in imports.get(route[route.len() - 1]).into_iter().flatten() {
                    let route = [&route[..], &[next]].concat();
                    if next == start {
                        return Some(route.iter().map(name).collect::<Vec<_>>().join(" -> "));
                    }
                    routes.extend(seen.insert(next).then_some(route));
                }
            }
            None
        };
        self.0.keys().filter_map(circle).collect()
    }
}

#[test]
fn no_crate_has_an_import_circle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let members = fs::read_dir(root.join("crates")).unwrap().map(|entry| entry.unwrap().path());
    let mut circles = Vec::new();
    for source in members.chain([root.clone()]).map(|folder| folder.join("src")) {
        let name = source.strip_prefix(&root).unwrap().display().to_string().replace('\\', "/");
        let files = WalkDir::new(&source).into_iter().flatten().map(|entry| entry.into_path());
        let files = files.filter(|file| file.extension().is_some_and(|it| it == "rs"));
        let files = files.map(|file| {
            (file.strip_prefix(&source).unwrap().to_owned(), fs::read_to_string(file).unwrap())
        });
        let found = Crate::new(files).circles().into_iter().map(|it| format!("{name}: {it}"));
        circles.extend(found);
    }
    assert!(circles.is_empty(), "these files import each other:\n{}", circles.join("\n"));
}

#[test]
fn a_circle_is_found_through_re_exports_and_inside_macros() {
    let circles = |b: &str| {
        let root = "mod a; mod b; pub use a::A; pub use b::{B as Renamed};";
        Crate::new([("lib.rs", root), ("a.rs", "use crate::{Renamed};"), ("b/mod.rs", b)]).circles()
    };
    for b in ["use crate::A;", "use super::a::*;", "fn f() { vec![crate::A::new()]; }"] {
        assert_eq!(circles(b), ["a -> b -> a", "b -> a -> b"], "{b}");
    }
    assert!(circles("// use crate::A;\nfn f(a: u8) -> &str { \"crate::A\" }").is_empty());
}
