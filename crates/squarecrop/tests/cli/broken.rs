//! Files that cannot be cropped, and the limits.

use image::ImageFormat;

use crate::desk::Desk;
use crate::photos::{self, FORMATS};

/// The file fails by name and cause, leaves nothing behind, and does not stop a sound one.
#[track_caller]
fn assert_fails_alone(file: &[u8], options: &str, cause: &str) {
    let desk = Desk::with(&["sound.jpg"]);
    desk.write("bad.jpg", file);
    let run = desk.run(&format!(". {options}")).exits(1).says("1 square written").says("1 failed");
    let line = run.stderr.lines().find(|line| line.contains("bad.jpg: "));
    assert!(line.is_some_and(|line| line.contains(cause)), "no {cause:?} in:\n{}", run.stderr);
    assert_eq!(desk.files().len(), 3);
}

#[test]
fn an_empty_file_and_a_web_page_fail_alone() {
    assert_fails_alone(b"", "32", "the file is empty");
    assert_fails_alone(b"<html>404</html>", "32", "not a JPEG, HEIC, PNG, WebP or TIFF");
}

#[test]
fn a_missing_file_fails_alone() {
    let desk = Desk::with(&["a.jpg"]);
    desk.run("gone.jpg a.jpg 32").exits(1).says("gone.jpg: ").says("1 square written");
}

#[test]
fn a_cut_off_file_fails_even_when_the_square_s_part_is_there() {
    let picture = photos::noise(120, 600);
    let mut files = FORMATS.map(|(_, format)| photos::file(picture.clone(), format)).to_vec();
    files.push(photos::jpeg_encoder(&picture).progressive(true).encode().unwrap());
    for file in files {
        for options in ["20", "100 --crop centre", "32 --crop centre --no-resize"] {
            for length in [30, file.len() / 3, file.len() * 9 / 10] {
                assert_fails_alone(&file[..length], options, "cut off");
            }
        }
    }
}

#[test]
fn a_progressive_jpeg_cut_off_between_scans_fails() {
    let file = photos::jpeg_encoder(&photos::noise(90, 60)).progressive(true).encode().unwrap();
    let last_scan = memchr::memmem::rfind(&file, b"\xFF\xDA").unwrap();
    assert_fails_alone(&file[..last_scan], "32", "cut off");
}

#[test]
fn a_jpeg_whose_second_half_was_never_copied_fails() {
    let mut file = photos::jpeg(&photos::noise(200, 200));
    let half = file.len() / 2;
    file[half..].fill(0);
    assert_fails_alone(&file, "32", "cut off");
}

/// A JPEG, a PNG and a TIFF of a few bytes that claim this size.
fn claiming(width: u16, height: u16) -> [Vec<u8>; 3] {
    let small = |format| photos::file(photos::quarters(61, 43), format);
    let mut jpeg =
        photos::jpeg_encoder(&photos::quarters(61, 43)).progressive(true).encode().unwrap();
    let frame = photos::find(&jpeg, b"\xFF\xC2").unwrap();
    jpeg[frame + 5..frame + 9]
        .copy_from_slice([height, width].map(u16::to_be_bytes).as_flattened());

    let png = small(ImageFormat::Png);
    let size = [width, height].map(|side| u32::from(side).to_be_bytes());
    let header = photos::png_chunk(b"IHDR", &[size.as_flattened(), &png[24..29]].concat());

    let mut tiff = small(ImageFormat::Tiff);
    // Width, height and rows in a strip.
    for (tag, value) in [(256_u16, width), (257, height), (278, height)] {
        let entry = [&tag.to_le_bytes()[..], b"\x04\0\x01\0\0\0"].concat();
        let at = photos::find(&tiff, &entry).unwrap() + entry.len();
        tiff[at..at + 4].copy_from_slice(&u32::from(value).to_le_bytes());
    }
    [jpeg, [&png[..8], &header, &png[33..]].concat(), tiff]
}

#[test]
fn a_header_past_the_pixel_limit_is_refused() {
    for file in claiming(20_000, 15_001) {
        assert_fails_alone(&file, "32", "20000x15001 pixels; the limit is 300 megapixels");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_photo_too_large_for_the_memory_fails_alone_and_one_past_the_limit_takes_none() {
    for (height, cause) in [(15_000, "MB of memory"), (15_001, "the limit is 300 megapixels")] {
        for file in claiming(20_000, height) {
            let desk = Desk::with(&["sound.jpg"]);
            desk.write("huge.jpg", &file);
            let run = desk.shell("ulimit -v 600000; $0 . 32 --offline --jobs 2");
            run.exits(1).says(cause).says("1 square written");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn more_jobs_than_the_memory_allows_still_finish() {
    let desk = Desk::new();
    for number in 0..40 {
        desk.write(format!("{number}.jpg"), &photos::jpeg(&photos::quarters(60, 40)));
    }
    let run = desk.shell("ulimit -v 400000; $0 . 400 --crop centre --jobs 256");
    run.exits(0).says("40 squares written");
}

#[test]
#[cfg(unix)]
fn a_file_past_the_size_limit_is_refused_unread() {
    let desk = Desk::with(&["a.jpg"]);
    let sparse = std::fs::File::options().write(true).open(desk.path("a.jpg")).unwrap();
    sparse.set_len((2 << 30) + 1).unwrap();
    desk.run("a.jpg").exits(1).says("a.jpg: larger than the limit of 2 GiB");
}

#[test]
fn a_jpeg_of_endless_scans_is_refused() {
    let file = photos::jpeg_encoder(&photos::noise(16, 16)).progressive(true).encode().unwrap();
    let (last_scan, end) = (memchr::memmem::rfind(&file, b"\xFF\xDA").unwrap(), file.len() - 2);
    let endless = [&file[..end], &file[last_scan..end].repeat(100), &file[end..]].concat();
    assert_fails_alone(&endless, "32", "at most 100");
}

#[test]
fn mutated_files_are_each_cropped_or_refused() {
    let mut random = fastrand::Rng::with_seed(3);
    let desk = Desk::new();
    for (ending, format) in FORMATS {
        let sound = photos::file(photos::noise(40, 24), format);
        for number in 0..60 {
            let mut file = sound.clone();
            for _ in 0..random.usize(1..4) {
                file[random.usize(..sound.len())] = random.u8(..);
            }
            desk.write(format!("in/{number}.{ending}"), &file);
        }
    }
    let lines = desk.run("in 8 --crop centre --json").exits(1).json();
    assert_eq!(lines.len(), 240);
    for line in lines {
        match line["output"].as_str() {
            Some(output) => assert_eq!(desk.picture(output).dimensions(), (8, 8)),
            // That error is what a panic is reported as.
            None => assert_ne!(
                line["error"].as_str().unwrap(),
                "damaged in a way that cannot be decoded"
            ),
        }
    }
}
