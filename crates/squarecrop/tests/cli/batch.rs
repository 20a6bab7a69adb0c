//! Folders, and running again.

use std::fs;

use image::ImageFormat;
use serde_json::json;

use crate::desk::Desk;
use crate::photos::{self, FORMATS, quarters};

#[test]
fn folders_are_searched_all_the_way_down_and_out_keeps_them() {
    let desk = Desk::with(&["Photos/2023/May/a.jpg", "Photos/b.jpg"]);
    desk.crop("Photos --out Squares").says("2 squares written");
    assert_eq!(desk.files()[2..], ["Squares/2023/May/a-800.jpg", "Squares/b-800.jpg"]);
    assert_eq!(desk.picture("Squares/b-800.jpg").dimensions(), (800, 800));
}

#[test]
fn videos_sidecars_and_hidden_files_are_passed_over_quietly() {
    let desk = Desk::with(&[
        "a.jpg",
        ".hidden.jpg",
        ".thumbnails/a.jpg",
        "@eaDir/a.jpg",
        "@Recycle/a.jpg",
        "@Recently-Snapshot/a.jpg",
        "#snapshot/a.jpg",
        "~snapshot/a.jpg",
        "Photos Library.photoslibrary/a.jpg",
        "MVI_1.THM",
        "a.jpg_original",
    ]);
    for name in ["._a.jpg", "a.AAE", "a.xmp", "a.jpg.json", "Thumbs.db"] {
        desk.write(name, b"\0\x05\x16\x07");
    }
    desk.write("a.MOV", b"\0\0\0\x14ftypqt  \0\0\0\0");
    desk.write("empty.mp4", b"");
    assert_eq!(desk.crop(". 32 --crop centre").stderr, "1 square written.\n");
}

#[test]
fn pictures_that_cannot_be_read_are_listed_and_a_raw_s_thumbnail_is_not_cropped() {
    let desk = Desk::with(&["a.jpg"]);
    desk.write("b.DNG", &photos::file(quarters(60, 40), ImageFormat::Tiff));
    desk.write("c.gif", b"GIF89a");
    desk.crop(". 32")
        .says("Left out")
        .says("b.DNG")
        .says("c.gif")
        .says("1 square written")
        .says("2 left out");
}

#[test]
#[cfg(unix)]
fn link_loops_end_and_each_photo_is_met_once_under_its_own_name() {
    let desk = Desk::with(&["Photos/z/a.jpg", "drive/b.jpg", "private/c.jpg"]);
    let links = "cd Photos; mkdir album; ln -s ../z album/trip; ln -s ../z/a.jpg album/best.jpg
        ln -s . here; ln -s .. up; ln -s self self; ln -s ../drive drive
        ln -s ../Photos ../drive/back; mkfifo pipe.jpg";
    desk.shell(links).exits(0);
    let run = desk.crop("Photos 32 --out out");
    assert_eq!(run.stdout, "out/z/a-32.jpg\nout/drive/b-32.jpg\n");
}

#[test]
#[cfg(unix)]
fn a_dead_link_to_a_photo_is_a_failure() {
    let desk = Desk::with(&["a.jpg"]);
    desk.shell("ln -s gone.jpg b.jpg; ln -s gone notes").exits(0);
    desk.run(". 32").exits(1).says("b.jpg: a link that leads nowhere").says("1 failed");
}

#[test]
fn its_own_squares_are_never_cropped_again() {
    let desk = Desk::new();
    desk.write("a.jpg", &photos::jpeg(&photos::noise(300, 200)));
    for (ending, _) in FORMATS {
        desk.crop(&format!(". 200 --format {ending}")).says("1 square written");
    }
    fs::rename(desk.path("a-200.jpg"), desk.path("renamed.jpg")).unwrap();
    desk.crop(". 32 --force --out book").says("1 square written");
    desk.crop("renamed.jpg 16").says("1 skipped as squarecrop's own");
    assert_eq!(desk.files().len(), 6);
}

#[test]
fn a_square_is_redone_only_when_its_photo_or_the_choices_change_or_by_force() {
    let desk = Desk::with(&["in/a.jpg", "in/b.jpg"]);
    let first = desk.crop("in 32 --json");
    let second = desk.crop("in 32 --json").says("0 squares written, 2 already done");
    assert_eq!(second.square(), first.square());
    desk.write("in/a.jpg", &photos::jpeg(&quarters(44, 90)));
    desk.crop("in 32").says("1 square written, 1 already done");
    desk.crop("in 32 --force").says("2 squares written");
    desk.crop("in 32 --crop centre").says("2 squares written");
    assert_eq!(desk.files().len(), 4);
}

#[test]
fn moving_the_photos_does_not_double_their_squares() {
    let desk = Desk::with(&["in/a.jpg"]);
    desk.crop("in 32 --out book");
    fs::rename(desk.path("in"), desk.path("moved")).unwrap();
    desk.crop("moved 32 --out book").says("1 already done");
}

#[test]
fn the_number_of_jobs_changes_no_byte_and_no_line() {
    let desk = Desk::with(&["a.jpg", "b.jpg", "c.jpg", "d.jpg", "e.jpg", "f.jpg"]);
    let [one, many] = [1, 5].map(|jobs| {
        let run = desk.crop(&format!(". 32 --force --json --jobs {jobs}"));
        (run.stdout, desk.files().iter().map(|name| desk.read(name)).collect::<Vec<_>>())
    });
    assert!(one == many);
}

#[test]
fn a_dry_run_names_the_squares_and_writes_nothing() {
    let desk = Desk::with(&["a.jpg"]);
    let dry = desk.crop("a.jpg 32 --out book --dry-run").says("1 square would be written");
    assert!(desk.files() == ["a.jpg"] && !desk.path("book").exists());
    assert_eq!(dry.stdout, desk.crop("a.jpg 32 --out book").stdout);
}

#[test]
fn json_has_a_line_for_each_photo() {
    let desk = Desk::with(&["a.jpg"]);
    desk.write("b.jpg", b"");
    let lines = desk.run("a.jpg b.jpg 32 --crop centre --json").exits(1).json();
    let expected = [
        json!({"input": "a.jpg", "output": "a-32.jpg", "status": "written", "square": [10, 0, 40],
            "error": null, "reason": null, "flag": null, "enlarged": false, "placed": "centre",
            "dpi": null, "doubts": [], "notes": [], "cut_off": 0, "duplicate_of": null}),
        json!({"input": "b.jpg", "output": null, "status": "failed", "square": null,
            "error": "the file is empty", "reason": null, "flag": null, "enlarged": false,
            "placed": null, "dpi": null, "doubts": [], "notes": [], "cut_off": null, "duplicate_of": null}),
    ];
    assert_eq!(lines, expected);
    let again = &desk.crop("a.jpg 32 --crop centre --json").json()[0];
    assert_eq!([&again["status"], &again["reason"]], ["skipped", "already_done"]);
}

#[test]
fn a_folder_without_photos_says_so() {
    Desk::new().crop(".").says("No photos found in .");
}

#[test]
#[cfg(unix)]
fn a_terminal_gets_a_progress_bar_with_the_time_left_and_a_pipe_does_not() {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};
    let desk = Desk::with(&["a.jpg", "b.jpg", "c.jpg"]);
    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(crate::desk::PROGRAM);
    command.args([".", "32", "--crop", "centre"]);
    command.cwd(desk.path(""));
    command.env("TERM", "xterm");
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let mut screen = String::new();
    terminal.master.try_clone_reader().unwrap().read_to_string(&mut screen).unwrap();
    assert!(child.wait().unwrap().success());
    assert!(screen.contains("/3 photos, ") && screen.contains(" left"), "{screen:?}");
    assert!(screen.ends_with("3 squares written.\r\n"), "{screen:?}");
    assert_eq!(desk.crop(". 32 --crop centre --force").stderr, "3 squares written.\n");
}

#[test]
fn the_summary_counts_the_squares_that_had_no_model() {
    let desk = Desk::with(&["a.jpg"]);
    desk.crop("a.jpg 32").says("1 square written, 1 placed without the face model");
    desk.crop("a.jpg 32").says("redoes them), 1 placed without the face model");
}

#[test]
fn a_photo_that_was_enlarged_can_still_be_skipped() {
    let desk = Desk::with(&["a.jpg"]);
    desk.crop("a.jpg 600").says("1 enlarged");
    desk.crop("a.jpg 600 --small skip").says("1 skipped as too small");
}

#[test]
fn a_photo_with_no_date_passes_on_its_file_s_time() {
    let desk = Desk::with(&["a.jpg"]);
    let then = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_500_000_000);
    let original = std::fs::File::options().write(true).open(desk.path("a.jpg")).unwrap();
    original.set_modified(then).unwrap();
    desk.crop("a.jpg 32");
    assert_eq!(desk.path("a-32.jpg").metadata().unwrap().modified().unwrap(), then);
}

#[test]
fn archives_and_icloud_placeholders_come_with_what_to_do() {
    let desk = Desk::with(&["here.jpg"]);
    for name in ["takeout-001.ZIP", ".IMG_1.HEIC.icloud", ".here.jpg.icloud", ".notes.txt.icloud"] {
        desk.write(name, b"not a photo");
    }
    let run = desk
        .crop(". 32")
        .says("unzip them all into one folder")
        .says("date):\n  ./takeout-001.ZIP\n");
    let run = run.says("Download Now").says("  ./IMG_1.HEIC\n");
    assert!(!run.stderr.contains("here.jpg") && !run.stderr.contains("notes"), "{}", run.stderr);
    desk.run("takeout-001.ZIP").exits(1).says("unzip it");
}

#[test]
fn a_repeated_warning_is_one_line() {
    let desk = Desk::with(&["a.jpg", "b.jpg", "c.jpg", "d.jpg", "e.jpg", "f.jpg"]);
    (0..40).for_each(|number| desk.write(format!("{number}.dng"), b"raw"));
    let run =
        desk.crop(". 64 --crop centre").says("print: 6 files, such as ./a.jpg").says("40 files");
    assert_eq!(run.stderr.lines().count(), 3, "{}", run.stderr);
}

#[test]
fn exclude_leaves_out_names_folders_and_paths() {
    let desk =
        Desk::with(&["in/a.jpg", "in/2020/Screenshots/b.jpg", "in/2020/c.JPG", "in/2021/c.jpg"]);
    for (options, left) in [
        ("--exclude screenshots/", "in/2020/c in/2021/c in/a"),
        ("--exclude c.*", "in/2020/Screenshots/b in/a"),
        ("--exclude 2020/* --exclude ./in/a.jpg", "in/2021/c"),
        ("--exclude **/202?/**", "in/a"),
        ("--exclude *n*", "in/2020/c in/2021/c in/a"),
    ] {
        let printed = desk.crop(&format!("in 32 --dry-run {options}")).stdout;
        let stems = printed.lines().map(|line| line.split('-').next().unwrap());
        assert_eq!(Vec::from_iter(stems).join(" "), left);
    }
    desk.crop("in 32 --dry-run --exclude Screnshots").says("Screnshots matched nothing");
}
