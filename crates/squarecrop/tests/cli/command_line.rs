//! Arguments, help, completions and the man page.

use crate::desk::{Desk, Run};

#[test]
fn the_size_can_be_spelled_several_ways() {
    for arguments in ["a.jpg 24", "a.jpg 24x24", "--size 24 a.jpg", "a.jpg --force 24"] {
        assert_eq!(Desk::with(&["a.jpg"]).crop(arguments).stdout, "a-24.jpg\n");
    }
}

#[test]
fn folders_named_for_years_are_not_taken_for_the_size() {
    let desk = Desk::with(&["2023/a.jpg", "2024/b.jpg"]);
    assert!(desk.crop("2024 --dry-run").stdout.ends_with("b-800.jpg\n"));
    desk.crop("2023 2024 --dry-run").says("2 squares would be written");
    desk.crop("2023 2024 --size 16").says("2 squares written");
    desk.crop("2023 2024 24").says("2 squares written");
}

#[test]
fn a_wrong_command_line_exits_with_2_and_says_what_would_be_right() {
    let desk = Desk::with(&["a.jpg"]);
    for (arguments, words) in [
        ("a.jpg 0", "from 1 to 10000"),
        ("a.jpg 10001", "from 1 to 10000"),
        ("a.jpg 99999999999999999999", "from 1 to 10000"),
        ("a.jpg 800x600", "equal sides"),
        ("a.jpg 400 --size 300", "given twice"),
        ("400", "name a photo or folder"),
        ("a.jpg --quality 101", "1..=100"),
        ("a.jpg --jobs 0", "1..=256"),
        ("a.jpg --crop left", "faces, centre"),
        ("a.jpg --out a.jpg", "not a folder"),
        ("a.jpg 20x30cm", "equal sides"),
        ("a.jpg 200cm", "at 300 dpi it is 23622"),
        ("a.jpg --size 8ft", "20cm, 200mm or 8in"),
        ("a.jpg --dpi 0", "1..=10000"),
        ("a.jpg --trim 3", "with its unit"),
        ("a.jpg 20cm --trim 6cm", "at most a quarter"),
        ("a.jpg --fill #12345", "#F5E6C8"),
        ("a.jpg --exclude [a", "invalid range"),
        ("a.jpg --review --dry-run", "cannot be used with"),
        ("a.jpg --from 2019-13", "such as 2019-06-01"),
        ("a.jpg --from 2020 --to 2019", "is after --to 2019-12-31"),
        ("a.jpg --rating 6", "0..=5"),
        ("a.jpg --per-page 4", "--pdf"),
        ("a.jpg --pdf a.jpg", "must end in .pdf"),
        ("a.jpg 20cm --pdf b.pdf --bleed 9cm", "at most a quarter"),
        ("--out book", "name them"),
        ("", "Usage"),
    ] {
        assert_eq!(desk.run(arguments).exits(2).says(words).stdout, "");
    }
    assert_eq!(desk.files(), ["a.jpg"]);
}

#[test]
fn no_arguments_on_a_pipe_is_a_wrong_command_line() {
    Run::of(Desk::new().squarecrop("").env("DISPLAY", "set")).exits(2).says("Usage");
}

#[test]
fn help_the_man_page_and_completions_cover_the_flags() {
    let desk = Desk::new();
    // On Windows, `Run` would turn the man page's backslashes into slashes.
    let print = |arguments: &str| {
        let output = desk.squarecrop(arguments).output().unwrap();
        assert!(output.status.success(), "{arguments}");
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!(print("--version"), format!("squarecrop {}\n", env!("CARGO_PKG_VERSION")));
    assert!(print("--help").contains("squarecrop face.jpg 400"));
    let manual = print("--man");
    for words in [".TH squarecrop 1", r"\-\-no\-resize", "face.jpg 400", "SQUARECROP_CACHE"] {
        assert!(manual.contains(words), "{words}");
    }
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(print(&format!("--completions {shell}")).contains("no-resize"), "{shell}");
    }
}

#[test]
fn an_out_folder_named_like_the_size_changes_nothing_on_the_next_run() {
    let desk = Desk::with(&["2023/a.jpg"]);
    desk.crop("2023 32 --out 32");
    desk.crop("2023 32 --out 32").says("0 squares written, 1 already done");
}
