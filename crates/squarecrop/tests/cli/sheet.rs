//! The contact sheet.

use image::{Rgb, RgbImage};

use crate::desk::Desk;
use crate::photos::{self, assert_colour};

#[test]
fn the_sheet_outlines_the_square_and_dims_the_rest() {
    let desk = Desk::new();
    desk.write("a.jpg", &photos::jpeg(&RgbImage::from_pixel(400, 200, Rgb([200; 3]))));
    desk.crop("a.jpg 100 --crop centre --dry-run --sheet s.png").says("Contact sheet: s.png");
    assert_eq!(desk.files(), ["a.jpg", "s.png"]);
    let sheet = desk.picture("s.png");
    assert_colour(&sheet, 140, 140, [200; 3], "inside");
    assert_colour(&sheet, 40, 140, [100; 3], "outside");
    let [red, green, ..] = sheet[(77, 140)].0;
    assert!(green > 190 && red < 140, "the outline is {red}, {green}");
}

#[test]
fn a_sheet_covers_finished_squares_and_is_not_taken_for_a_photo() {
    let desk = Desk::with(&["a.jpg", "b.jpg"]);
    desk.crop(". 32 --sheet s.jpg");
    let first = desk.read("s.jpg");
    desk.crop(". 32 --sheet s.jpg").says("0 squares written, 2 already done");
    assert_eq!(desk.read("s.jpg"), first);
}

#[test]
fn a_sheet_never_replaces_another_file() {
    let desk = Desk::with(&["a.jpg", "b.jpg"]);
    let original = desk.read("b.jpg");
    desk.run("a.jpg --sheet b.jpg --force").exits(2).says("is not a contact sheet");
    assert_eq!(desk.read("b.jpg"), original);
    desk.run("a.jpg --sheet s.pdf").exits(2).says("must end in");
}

#[test]
fn a_long_sheet_has_pages_and_a_shorter_one_removes_them() {
    let desk = Desk::with(&["a.jpg"]);
    (0..120).for_each(|number| desk.write(format!("{number}.jpg"), b""));
    desk.run(". 32 --sheet s.jpg").exits(1).says("s.page2.jpg");
    assert!(desk.picture("s.page2.jpg").width() < desk.picture("s.jpg").width());
    desk.crop("a.jpg 32 --sheet s.jpg");
    assert!(!desk.path("s.page2.jpg").exists());
}

#[test]
#[cfg(unix)]
fn the_web_sheet_puts_problems_first_and_keeps_names_as_text() {
    let desk = Desk::with(&["<b>宝宝&.jpg"]);
    desk.write("z.jpg", b"");
    desk.run(". 32 --sheet s.html").exits(1);
    let page = String::from_utf8(desk.read("s.html")).unwrap();
    assert!(page.find("z.jpg").unwrap() < page.find("&lt;b&gt;宝宝&amp;.jpg").unwrap());
}
