//! The book as a PDF, with Poppler and qpdf as independent readers.

use image::{ImageFormat, RgbImage, RgbaImage};
use libjpeg_turbo_rs::decode::marker::MarkerReader;

use crate::desk::{Desk, Run};
use crate::photos::{self, BLUE, GREEN, RED, WHITE, YELLOW, assert_colour, quarters};

/// 300 pixels a side, so that a page of 1in renders pixel for pixel at 300 dpi.
const BOOK: &str = "in 1in --out book --crop centre --pdf book.pdf";

fn desk_with(count: u32) -> Desk {
    let desk = Desk::new();
    for number in 0..count {
        desk.write(
            format!("in/secret-{number}.jpg"),
            &photos::jpeg(&quarters(400 + 2 * number, 320)),
        );
    }
    desk
}

fn caption(desk: &Desk, number: usize, text: &str) {
    let xmp =
        format!("<dc:description><rdf:Alt><rdf:li>{text}</rdf:li></rdf:Alt></dc:description>");
    desk.write(format!("in/secret-{number}.jpg.xmp"), xmp.as_bytes());
}

/// Runs a reader on the PDF, which must not complain.
#[track_caller]
fn read(desk: &Desk, command: &str) -> String {
    let run = desk.shell(command).exits(0);
    assert_eq!(run.stderr, "", "{command}");
    run.stdout
}

fn render(desk: &Desk, page: u32) -> RgbaImage {
    read(desk, &format!("pdftoppm -r 300 -f {page} -png -singlefile book.pdf page"));
    desk.picture("page.png")
}

/// The numbers on the line of `text` that starts with `name`.
fn numbers(text: &str, name: &str) -> Vec<f64> {
    let line = text.lines().find(|line| line.starts_with(name)).unwrap();
    line.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

fn coded_picture(jpeg: &[u8]) -> &[u8] {
    &jpeg[MarkerReader::new(jpeg).read_markers().unwrap().entropy_data_offset..]
}

#[test]
fn the_pdf_holds_each_wanted_square_unchanged_and_no_name_or_metadata() {
    let desk = desk_with(3);
    desk.write("in/secret-2.jpg", &photos::jpeg(&photos::noise(400, 320)));
    caption(&desk, 0, "At 12 Oak Street");
    desk.crop(BOOK);
    let squares = [0, 1, 2].map(|number| desk.read(&format!("book/secret-{number}-300.jpg")));
    desk.crop("in/secret-2.jpg --out book --square none");
    desk.crop(BOOK);
    let pdf = desk.read("book.pdf");
    let held = squares.each_ref().map(|square| photos::find(&pdf, coded_picture(square)).is_some());
    assert_eq!(held, [true, true, false]);
    assert!(photos::find(&squares[0], b"Oak Street").is_some());
    for private in ["secret", "Oak Street", "Exif\0", "squarecrop (v"] {
        assert_eq!(photos::find(&pdf, private.as_bytes()), None, "{private}");
    }
}

#[test]
fn a_pdf_never_replaces_another_file() {
    let desk = desk_with(1);
    desk.write("book.pdf", b"%PDF-1.7 a tax return");
    desk.run(BOOK).exits(2).says("was not made by squarecrop");
    assert_eq!(desk.read("book.pdf"), b"%PDF-1.7 a tax return");
    desk.run("in 1in --out book --pdf book.jpg").exits(2).says("must end in .pdf");
    desk.run("in 1in --out book --pdf b.pdf --bleed 1cm").exits(2).says("at most a quarter");
}

#[test]
fn a_letter_that_no_font_has_and_a_caption_that_is_cut_are_reported() {
    let desk = desk_with(2);
    // Unicode has not assigned this code.
    caption(&desk, 0, "Sea \u{378}");
    caption(&desk, 1, &"and on ".repeat(90));
    let run = desk.crop(&format!("{BOOK} --captions text"));
    run.says("Page 1: no installed font has “\u{378}”").says("Page 2: “and on").says("cut short");
}

#[test]
#[ignore = "needs Poppler and qpdf"]
fn a_square_fills_the_trimmed_page_at_300_dpi_and_the_bleed_is_added_around_it() {
    let desk = desk_with(2);
    desk.crop(&format!("{BOOK} --bleed 0.1in --title Summer"));
    read(&desk, "qpdf --check book.pdf");
    let info = read(&desk, "pdfinfo -box book.pdf");
    assert_eq!(numbers(&info, "Pages:"), [3.0]);
    assert_eq!(numbers(&info, "TrimBox:"), [7.2, 7.2, 79.2, 79.2]);
    for name in ["MediaBox:", "BleedBox:"] {
        assert_eq!(numbers(&info, name), [0.0, 0.0, 86.4, 86.4]);
    }
    assert_eq!(read(&desk, "pdftotext book.pdf -").trim(), "Summer");
    for line in read(&desk, "pdfimages -list book.pdf").lines().skip(2) {
        let fields: Vec<&str> = line.split_whitespace().collect();
        assert_eq!([5, 8, 12, 13].map(|at| fields[at]), ["icc", "jpeg", "300", "300"], "{line}");
    }
    let page = render(&desk, 2);
    for (x, y, colour) in
        [(1, 1, RED), (358, 1, GREEN), (1, 358, BLUE), (358, 358, YELLOW), (100, 100, RED)]
    {
        assert_colour(&page, x, y, colour, "the bleed");
    }
    assert!(
        page.pixels().all(|pixel| pixel.0[..3].iter().any(|&value| value < 200)),
        "a white seam"
    );
}

#[test]
#[ignore = "needs Poppler and qpdf"]
fn squares_and_captions_stay_inside_the_safe_margin_in_reading_order() {
    let desk = desk_with(10);
    (0..10).for_each(|number| {
        caption(&desk, number, &format!("No{number} {}", "gWy ".repeat(number)))
    });
    for (per_page, pages) in [(1, 10.0), (4, 3.0), (9, 2.0)] {
        desk.crop(&format!("{BOOK} --bleed 0.1in --per-page {per_page} --captions text"));
        read(&desk, "qpdf --check book.pdf");
        assert_eq!(numbers(&read(&desk, "pdfinfo book.pdf"), "Pages:"), [pages]);
        let text = read(&desk, "pdftotext -raw book.pdf -").replace(char::is_whitespace, "");
        assert!((0..10).map(|number| text.find(&format!("No{number}")).unwrap()).is_sorted());
        // The bleed and the safe margin take 30 pixels each, and one is for rounding.
        let is_safe = |at: u32| (59..=300).contains(&at);
        let page = render(&desk, 1);
        let inked = page.enumerate_pixels().filter(|(.., pixel)| pixel.0[..3] != WHITE);
        let (inside, outside): (Vec<_>, Vec<_>) =
            inked.partition(|&(x, y, _)| is_safe(x) && is_safe(y));
        assert!(inside.len() > 20_000 && outside.is_empty(), "{per_page}: {:?}", outside.first());
    }
}

#[test]
#[ignore = "needs Poppler, qpdf and fonts for Chinese and Hebrew"]
fn captions_in_any_script_are_embedded_and_can_be_read_back() {
    let texts = ["Zoë’s café", "Первый день", "海边的第一天", "Việt Nam 🎂", "שלום"];
    let desk = desk_with(5);
    texts.iter().enumerate().for_each(|(number, text)| caption(&desk, number, text));
    let run = desk.crop(&format!("{BOOK} --captions text"));
    assert!(!run.stderr.contains("font"), "{}", run.stderr);
    read(&desk, "qpdf --check book.pdf && pdftoppm -r 20 book.pdf page");
    let found = read(&desk, "pdftotext book.pdf -");
    texts.iter().for_each(|text| assert!(found.contains(text), "no {text} in {found}"));
    let fonts = read(&desk, "pdffonts book.pdf");
    assert!(
        fonts.lines().count() >= 5 && fonts.lines().skip(2).all(|it| it.contains("yes yes yes"))
    );
    assert!(desk.read("book.pdf").len() < 200_000, "the fonts are not subsets");
}

#[test]
#[ignore = "needs Poppler and exiftool"]
fn a_retouched_square_is_the_one_that_prints_in_any_format_and_orientation() {
    let desk = desk_with(1);
    desk.write("in/secret-1.png", &photos::file(quarters(500, 320), ImageFormat::Png));
    desk.crop(&format!("{BOOK} --bleed 0"));
    let painted = RgbImage::from_pixel(300, 300, GREEN.into());
    desk.write("book/secret-1-300.png", &photos::file(painted, ImageFormat::Png));
    let tags = "-Orientation#=3 -GPSLatitude=51.5 -Comment=/home/secret";
    Run::of(
        desk.command("exiftool")
            .args(tags.split(' '))
            .args(["-overwrite_original", "book/secret-0-300.jpg"]),
    )
    .exits(0);
    desk.crop(&format!("{BOOK} --bleed 0"));
    assert_colour(&render(&desk, 1), 75, 75, YELLOW, "turned in an editor");
    assert_colour(&render(&desk, 2), 75, 75, GREEN, "painted over");
    assert_eq!(photos::find(&desk.read("book.pdf"), b"secret"), None);
}
