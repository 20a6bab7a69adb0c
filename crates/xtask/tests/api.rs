//! A program that was written against a release's libraries still compiles. `frozen` lists each
//! release's public items, and `FREEZE=VERSION` adds today's list.

use public_api::{Builder, PublicApi, PublicItem};
use std::collections::{BTreeSet, HashMap};
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

const PROMISED: [&str; 2] = ["twenty48-rules", "twenty48-ai"];
const HERE: &str = env!("CARGO_MANIFEST_DIR");

/// A public item as it is declared, and the declaration of the item that holds it.
type Item = (String, Option<String>);

fn public_api(package: &str) -> PublicApi {
    // rustdoc's JSON is unstable, and the switch that allows it would spoil a shared build folder.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("api");
    let json = target.join(format!("doc/{}.json", package.replace('-', "_")));
    // An earlier run's file must not stand in for this one's.
    let _ = fs::remove_file(&json);
    let status = Command::new(env!("CARGO"))
        .args(["rustdoc", "--quiet", "--lib", "--all-features", "--package", package])
        .args(["-Zunstable-options", "--output-format", "json"])
        .env("RUSTC_BOOTSTRAP", "1")
        .env("CARGO_TARGET_DIR", &target)
        .status();
    assert!(status.unwrap().success(), "rustdoc failed on {package}");
    let api = Builder::from_rustdoc_json(json).omit_blanket_impls(true).build();
    api.expect("public-api should be the version that reads this rustdoc's JSON")
}

fn items(package: &str) -> Vec<Item> {
    let api = public_api(package);
    let by_id: HashMap<_, _> = api.items().map(|item| (item.id(), item)).collect();
    // Whether a struct's private field has a name is nothing to a user.
    let text = |item: &PublicItem| item.to_string().trim_end_matches("(_)").to_owned();
    let parent = |id| by_id.get(&id).copied().map(text);
    let all = api.items().map(|item| (text(item), item.parent_id().and_then(parent)));
    // A type may gain a trait such as `Send` that it lacked.
    all.filter(|(item, _)| !item.contains(" !core::")).collect()
}

/// Whether adding the item would break a `match`, a struct literal or an `impl` of its parent.
fn extends_closed_item(item: &str, parent: &str) -> bool {
    let is_part = !item.starts_with("impl");
    is_part && ["pub enum ", "pub struct ", "pub trait "].iter().any(|it| parent.starts_with(it))
}

fn breaks(released: &str, today: &[Item]) -> Vec<String> {
    let released: BTreeSet<&str> = released.lines().collect();
    let present: BTreeSet<&str> = today.iter().map(|(item, _)| item.as_str()).collect();
    let gone = released.difference(&present).map(|item| format!("changed or removed: {item}"));
    let added = today.iter().filter_map(|(item, parent)| {
        let parent = parent.as_deref().filter(|parent| released.contains(parent))?;
        let is_break = !released.contains(item.as_str()) && extends_closed_item(item, parent);
        is_break.then(|| format!("added to `{parent}`: {item}"))
    });
    gone.chain(added).collect()
}

#[test]
#[ignore = "needs the rustdoc whose JSON public-api reads"]
fn every_released_item_is_as_it_was() {
    let today: Vec<Item> = PROMISED.into_iter().flat_map(items).collect();
    let folder = Path::new(HERE).join("tests/frozen");
    if let Ok(version) = env::var("FREEZE") {
        let mut list = fs::File::create_new(folder.join(format!("api-{version}.txt"))).unwrap();
        today.iter().for_each(|(item, _)| writeln!(list, "{item}").unwrap());
    }
    let lists: Vec<_> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    assert!(!lists.is_empty());
    for list in lists {
        let breaks = breaks(&fs::read_to_string(&list).unwrap(), &today);
        assert!(breaks.is_empty(), "since {}:\n{}", list.display(), breaks.join("\n"));
    }
}
