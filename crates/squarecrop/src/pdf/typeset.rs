//! Text to lines of glyphs, in any script and direction.

use std::ops::Range;

use harfrust::Script;
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use super::face::Glyph;
use super::fonts::Fonts;
use super::layout::LEADING;

const MAX_LETTERS: usize = 1000;
/// Text that does not fit is made smaller by these steps, and then cut.
const SCALES: [f32; 3] = [1.0, 0.85, 0.66];

#[derive(Default)]
pub struct Line {
    /// From left to right, each with the index of its face.
    pub glyphs: Vec<(usize, Glyph)>,
    /// The letters that no font has.
    pub missing: String,
}

impl Line {
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|(_, glyph)| glyph.advance).sum()
    }
}

pub struct Paragraph {
    pub lines: Vec<Line>,
    /// The share of the usual size that it is set in.
    pub scale: f32,
    pub is_cut: bool,
}

/// Sets `text` in a frame whose sides are given in multiples of the usual font size.
pub fn paragraph(fonts: &mut Fonts, text: &str, width: f32, height: f32) -> Paragraph {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let text = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let text: String = text.chars().take(MAX_LETTERS).collect();
    let level = ParagraphBidiInfo::new(&text, None).paragraph_level;
    let mut setter = Setter { fonts, level };

    let mut wrap = |scale: f32| {
        let most_lines = ((height / scale / LEADING + 0.01) as usize).max(1);
        let (mut rest, mut lines) = (text.as_str(), Vec::new());
        while !rest.is_empty() && lines.len() < most_lines {
            let is_last = lines.len() + 1 == most_lines;
            let (line, length) = setter.first_line(rest, width / scale, is_last);
            lines.push(line);
            rest = rest[length..].trim_start();
        }
        Paragraph { lines, scale, is_cut: !rest.is_empty() }
    };
    let [larger @ .., smallest] = SCALES;
    larger.into_iter().map(&mut wrap).find(|it| !it.is_cut).unwrap_or_else(|| wrap(smallest))
}

struct Setter<'a> {
    fonts: &'a mut Fonts,
    /// The direction of the whole paragraph.
    level: Level,
}

impl Setter<'_> {
    /// As much of `text` as fits, and its length in bytes. A last line that is cut ends in `…`.
    fn first_line(&mut self, text: &str, width: f32, is_last: bool) -> (Line, usize) {
        let whole = self.line(text);
        if whole.width() <= width {
            return (whole, text.len());
        }
        let ending = if is_last { "…" } else { "" };
        let mut up_to = |end: usize| self.line(&format!("{}{ending}", text[..end].trim_end()));
        let mut last_that_fits = |ends: &[usize]| {
            let count = ends.partition_point(|&end| up_to(end).width() <= width);
            ends[..count].last().copied()
        };
        let words: Vec<usize> = unicode_linebreak::linebreaks(text).map(|(end, _)| end).collect();
        let letters: Vec<usize> =
            text.grapheme_indices(true).map(|(start, letter)| start + letter.len()).collect();
        let end = last_that_fits(&words).or_else(|| last_that_fits(&letters)).unwrap_or(letters[0]);
        (up_to(end), end)
    }

    fn line(&mut self, text: &str) -> Line {
        let mut line = Line::default();
        if text.is_empty() {
            return line;
        }
        let bidi = ParagraphBidiInfo::new(text, Some(self.level));
        let (levels, runs) = bidi.visual_runs(0..text.len());
        for run in runs {
            let (is_right_to_left, text) = (levels[run.start].is_rtl(), &text[run]);
            let mut pieces: Vec<_> =
                scripts(text).into_iter().flat_map(|run| self.by_face(&text[run])).collect();
            if is_right_to_left {
                pieces.reverse();
            }
            for (face, text) in pieces {
                let Some(face) = face else {
                    line.missing += text;
                    continue;
                };
                for glyph in self.fonts.faces[face].shape(text, is_right_to_left) {
                    match glyph.id {
                        0 => line.missing += &glyph.text,
                        _ => line.glyphs.push((face, glyph)),
                    }
                }
            }
        }
        line
    }

    /// Splits text of one script by font. Where one font has all of it, that keeps words whole.
    fn by_face<'t>(&mut self, text: &'t str) -> Vec<(Option<usize>, &'t str)> {
        let letters = text.grapheme_indices(true);
        let letters: Vec<_> = letters.map(|(at, it)| (self.fonts.face_for(it), at, it)).collect();
        let mut used: Vec<usize> = letters.iter().filter_map(|(face, ..)| *face).collect();
        used.sort_unstable();
        used.dedup();
        if used.len() > 1
            && let Some(face) = used.into_iter().find(|&face| self.fonts.faces[face].covers(text))
        {
            return vec![(Some(face), text)];
        }
        let piece = |letters: &[(Option<usize>, usize, &str)]| {
            let ((face, start, _), (_, at, last)) = (letters[0], letters[letters.len() - 1]);
            (face, &text[start..at + last.len()])
        };
        letters.chunk_by(|a, b| a.0 == b.0).map(piece).collect()
    }
}

/// Splits text where its script changes. Spaces, digits and accents go with what precedes them.
fn scripts(text: &str) -> Vec<Range<usize>> {
    let (mut starts, mut current) = (vec![0], None);
    for (at, letter) in text.char_indices() {
        let script = harfrust::unicode::script(letter.into());
        let is_shared = [Script::COMMON, Script::INHERITED, Script::UNKNOWN].contains(&script);
        if !is_shared && current.replace(script).is_some_and(|before| before != script) {
            starts.push(at);
        }
    }
    starts.push(text.len());
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(text: &str, width: f32) -> Paragraph {
        paragraph(&mut Fonts::new(), text, width, 2.0 * LEADING)
    }

    fn texts(paragraph: &Paragraph) -> Vec<String> {
        let text = |line: &Line| line.glyphs.iter().map(|(_, it)| it.text.as_str()).collect();
        paragraph.lines.iter().map(text).collect()
    }

    #[test]
    fn text_wraps_at_words_then_shrinks_then_is_cut_and_never_overflows() {
        assert_eq!(texts(&set(" one\r\ntwo\tthree  four ", 5.0)), ["one two", "three four"]);
        assert!(set("one two three four five six", 5.0).scale < 1.0);
        for text in ["word ".repeat(300), "w".repeat(5000)] {
            let cut = set(&text, 5.0);
            assert!(cut.is_cut && texts(&cut).last().unwrap().ends_with('…'));
            assert!(cut.lines.iter().all(|line| line.width() * cut.scale <= 5.0));
            assert!(cut.lines.len() as f32 * cut.scale <= 2.0);
        }
    }

    #[test]
    #[ignore = "needs a font with Arabic and Hebrew"]
    fn arabic_is_joined_and_right_to_left_text_is_reordered() {
        assert_eq!(texts(&set("אב 12 גד", 20.0)), ["דג 12 בא"]);
        assert_eq!(texts(&set("a אב!", 20.0)), ["a בא!"]);
        // One letter has three forms here: at the start, in the middle and at the end.
        let joined = set("ببب", 20.0);
        let ids: Vec<u16> = joined.lines[0].glyphs.iter().map(|(_, glyph)| glyph.id).collect();
        assert!(ids[0] != ids[1] && ids[1] != ids[2] && ids[0] != ids[2], "{ids:?}");
    }
}
