//! The plain margin around a scanned picture: the scanner's lid, a print's border or a slide's
//! mount. Whatever its shade, it is called paper here.

use std::ops::{Range, RangeInclusive};

use crate::geometry::{Rect, Size};
use crate::picture::Picture;

/// A line with at least this share of paper is margin. The rest is dust.
const BLANK: f32 = 0.98;
/// A line with at most this share of paper is inside the picture.
const INSIDE: f32 = 0.3;
const WHITE: RangeInclusive<u8> = 220..=255;
/// How far a grey or black margin strays from its median shade.
const SHADE_NOISE: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margin {
    None,
    /// The picture lies here.
    Around(Rect),
    /// Blank on all sides of something that is not one straight picture.
    Unclear,
}

impl Margin {
    /// A plain sky or backdrop is no margin: a margin ends in a straight edge on two sides or more.
    /// On the others the picture may be too like it to show one.
    pub fn find(overview: &Picture, photo: Size) -> Margin {
        let white = Margin::of_shade(overview, photo, WHITE);
        if white != Margin::None {
            return white;
        }
        let shade = border_shade(overview);
        let shades = shade.saturating_sub(SHADE_NOISE)..=shade.saturating_add(SHADE_NOISE);
        match Margin::of_shade(overview, photo, shades) {
            // Night photos and studio portraits are dark all round too, and need no flag.
            Margin::Unclear => Margin::None,
            margin => margin,
        }
    }

    /// Paper is grey, with its darkest channel in `shades`.
    fn of_shade(overview: &Picture, photo: Size, shades: RangeInclusive<u8>) -> Margin {
        let (width, height) = (overview.size.width as usize, overview.size.height as usize);
        let pixels = overview.data.as_chunks::<3>().0;
        let is_paper = |x: usize, y: usize| {
            let [red, green, blue] = pixels[y * width + x];
            let darkest = red.min(green).min(blue);
            shades.contains(&darkest) && red.max(green).max(blue) - darkest <= 24
        };
        let in_row = |y, xs: &Range<usize>| share(xs, |x| is_paper(x, y));
        let in_column = |x, ys: &Range<usize>| share(ys, |y| is_paper(x, y));

        let xs = without_blank_ends(width, |x| in_column(x, &(0..height)));
        let ys = without_blank_ends(height, |y| in_row(y, &(0..width)));
        let margins = [xs.start, width - xs.end, ys.start, height - ys.end];
        let sides = margins.iter().filter(|&&margin| margin > 0).count();
        if sides < 2 || xs.len() < width / 8 + 8 || ys.len() < height / 8 + 8 {
            return Margin::None;
        }
        let edges = [
            edge(xs.len(), |step| in_column(xs.start + step, &ys)),
            edge(xs.len(), |step| in_column(xs.end - 1 - step, &ys)),
            edge(ys.len(), |step| in_row(ys.start + step, &xs)),
            edge(ys.len(), |step| in_row(ys.end - 1 - step, &xs)),
        ];
        let straight: Vec<usize> =
            (0..4).filter(|&side| margins[side] > 0).filter_map(|side| edges[side]).collect();
        if straight.len() < 2 {
            return if sides == 4 { Margin::Unclear } else { Margin::None };
        }
        let usual = straight.iter().sum::<usize>() / straight.len();
        let inset = |side: usize, lines: &Range<usize>| match margins[side] {
            0 => 0,
            _ => edges[side].unwrap_or(usual).min(lines.len() / 4),
        };
        let xs = xs.start + inset(0, &xs)..xs.end - inset(1, &xs);
        let ys = ys.start + inset(2, &ys)..ys.end - inset(3, &ys);
        if xs.clone().any(|x| in_column(x, &ys) >= BLANK)
            || ys.clone().any(|y| in_row(y, &xs) >= BLANK)
        {
            // Several prints side by side.
            return Margin::Unclear;
        }
        let [x, y, width, height] = [xs.start, ys.start, xs.len(), ys.len()].map(|n| n as u32);
        Margin::Around(Rect { x, y, size: Size::new(width, height) }.scaled(overview.size, photo))
    }
}

/// The median of the darkest channel, along the picture's four edges.
fn border_shade(overview: &Picture) -> u8 {
    let rows = overview.data.as_chunks::<3>().0.chunks(overview.size.width as usize);
    let sides = rows.clone().flat_map(|row| [&row[0], &row[row.len() - 1]]);
    let ends = [rows.clone().next(), rows.clone().next_back()].into_iter().flatten().flatten();
    let mut shades: Vec<u8> = sides.chain(ends).map(|&[r, g, b]| r.min(g).min(b)).collect();
    let middle = shades.len() / 2;
    *shades.select_nth_unstable(middle).1
}

fn share(range: &Range<usize>, holds: impl Fn(usize) -> bool) -> f32 {
    range.clone().filter(|&at| holds(at)).count() as f32 / range.len() as f32
}

/// The lines between the blank ones at each end. Up to two lines of the scanner's shadow may lie
/// outside those.
fn without_blank_ends(length: usize, paper: impl Fn(usize) -> f32) -> Range<usize> {
    let blank = |line: &dyn Fn(usize) -> usize| {
        let is_blank = |step: usize| step < length && paper(line(step)) >= BLANK;
        let first = (0..3).find(|&step| is_blank(step));
        first.map_or(0, |first| (first..).find(|&step| !is_blank(step)).unwrap_or(length))
    };
    blank(&|step| step)..length - blank(&|step| length - 1 - step)
}

/// How many lines lie between a margin and the first line that the picture fills: a few, if the
/// print lay askew. `None` if there is no such straight edge.
fn edge(lines: usize, paper: impl Fn(usize) -> f32) -> Option<usize> {
    let shares: Vec<f32> = (0..lines / 12 + 2).map(paper).collect();
    let least = shares.iter().copied().fold(1.0, f32::min);
    let steps = shares.iter().position(|&share| share <= least + 0.03)?;
    // One more, since the edge's own line is partly paper.
    (least <= INSIDE).then_some(steps + 1)
}
