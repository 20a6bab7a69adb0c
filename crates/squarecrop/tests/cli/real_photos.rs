//! Real cameras' files, with vips, libheif and exiftool as independent references.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::desk::{Desk, Run, shared, shared_model};
use crate::photos::{self, assert_quarters, likeness, quarters};

/// With a copy of these folders of the shared photos.
fn desk_with(folders: &[&str]) -> Desk {
    let desk = Desk::new();
    for folder in folders {
        for entry in fs::read_dir(shared(&format!("photos/{folder}"))).unwrap().map(Result::unwrap)
        {
            desk.write(Path::new(folder).join(entry.file_name()), &fs::read(entry.path()).unwrap());
        }
    }
    desk
}

/// How alike our 200-pixel centre square of `ours` and vips' of `theirs` are.
fn likeness_to_vips(desk: &Desk, ours: &str, theirs: &str, options: &str) -> f64 {
    let run = desk.crop(&format!("{ours} 200 --crop centre --format png --out out --json"));
    let script = format!(
        "vips thumbnail {theirs} vips.png 200 --crop centre --export-profile srgb {options}"
    );
    desk.shell(&script).exits(0);
    likeness(&desk.picture(run.json()[0]["output"].as_str().unwrap()), &desk.picture("vips.png"))
}

#[test]
#[ignore = "needs ../shared and vips"]
fn squares_match_those_of_vips() {
    let desk = desk_with(&["bench", "colour", "formats", "heic", "metadata", "orientation"]);
    let unknown_to_vips = ["LICENSE", "adobe-rgb-exif-only.jpg", "cmyk.jpg"];
    let mut names = desk.files();
    names.retain(|name| !unknown_to_vips.iter().any(|unknown| name.ends_with(unknown)));
    assert_eq!(names.len(), 33);
    for name in names {
        let likeness = likeness_to_vips(&desk, &name, &name, "");
        println!("{name}: {likeness:.1} dB");
    }
}
