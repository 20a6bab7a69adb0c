use std::fs;
use std::path::Path;
use std::process::Command;

use super::picture_hash;

fn shared(name: &str) -> Vec<u8> {
    let photos = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/photos");
    fs::read(photos.join(name)).unwrap()
}

#[test]
fn the_hashes_that_books_store_never_change() {
    let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/0.2.0");
    let hash = |name| picture_hash(&fs::read(frozen.join(name)).unwrap()).unwrap();
    assert_eq!(
        ["jpg.jpg", "png.png", "webp.webp", "tiff.tiff"].map(hash),
        [15531957324900411283, 13298944108165826137, 9038856724251195968, 2008699608720156825]
    );
}

#[test]
#[ignore = "needs ../shared and exiftool"]
fn the_hash_ignores_all_metadata_and_sees_one_changed_byte_of_the_picture() {
    let folder = tempfile::tempdir().unwrap();
    let names = [
        "bench/pixel-p3-ultrahdr-b.jpg",
        "formats/progressive.jpg",
        "formats/palette-alpha.png",
        "formats/lossy-alpha.webp",
        "formats/lossless-alpha.webp",
        "heic/iphone-p3.HEIC",
        "hard/tiled-lzw.tif",
        "hard/same-length/a.tif",
    ];
    let copy = |name: &str| folder.path().join(name.replace('/', "-"));
    names.iter().for_each(|name| fs::write(copy(name), shared(name)).unwrap());
    let tags = ["-Rating=5", "-Subject=sea", "-AllDates=2001:02:03 04:05:06", "-Orientation#=3"];
    for changes in [&tags[..], &["-all="]] {
        let mut exiftool = Command::new("exiftool");
        exiftool.args(["-m", "-overwrite_original"]).args(changes).arg(folder.path());
        assert!(exiftool.output().unwrap().status.success());
        for name in names {
            let (before, after) = (shared(name), fs::read(copy(name)).unwrap());
            assert!(before != after || changes == ["-all="], "{name} was not tagged");
            assert_eq!(picture_hash(&before).unwrap(), picture_hash(&after).unwrap(), "{name}");
        }
    }
    for name in names {
        let mut file = shared(name);
        let (before, at) = (picture_hash(&file).unwrap(), file.len() * 3 / 4);
        file[at] ^= 1;
        assert_ne!(picture_hash(&file).unwrap(), before, "{name}");
    }
}
