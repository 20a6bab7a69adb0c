//! The values of options, from their text.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use glob::{MatchOptions, Pattern};
use jiff::civil::Date;

use crate::geometry::Square;
use crate::limits::MAX_SQUARE_SIDE;
use crate::settings::{AskedSquare, Fill, OutputSize};

const UNITS_AN_INCH: [(&str, f64); 3] = [("mm", 25.4), ("cm", 2.54), ("in", 1.0)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AskedSize {
    Output(OutputSize),
    Inches(f64),
}

/// Whether a last argument is meant as a size, though perhaps a wrong one.
pub fn is_like_size(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let is_number = |text: &str, separators: &[char]| {
        text.starts_with(|c: char| c.is_ascii_digit())
            && text.chars().all(|c| c.is_ascii_digit() || separators.contains(&c))
    };
    let is_length = |(unit, _): &(&str, f64)| {
        text.ends_with(unit) && is_number(&text.replace(unit, ""), &['x', '.', ',', ' '])
    };
    text == "max" || is_number(&text, &['x']) || UNITS_AN_INCH.iter().any(is_length)
}

/// `800`, `800x800`, `20cm`, `20x20cm` or `max`.
pub fn size(text: &str) -> Result<AskedSize> {
    let lower = text.to_ascii_lowercase();
    if lower == "max" {
        return Ok(AskedSize::Output(OutputSize::Max));
    }
    let (width, height) = lower.split_once('x').unwrap_or((&lower, &lower));
    let number = height.trim_end_matches(char::is_alphabetic);
    ensure!(
        width == height || width.trim() == number.trim(),
        "a square has equal sides, but the size is {text:?}"
    );
    match (height.parse(), inches(height)) {
        (Ok(size @ 1..=MAX_SQUARE_SIDE), _) => Ok(AskedSize::Output(OutputSize::Pixels(size))),
        (Err(_), Ok(inches)) => Ok(AskedSize::Inches(inches)),
        _ => bail!(
            "the size must be from 1 to {MAX_SQUARE_SIDE} pixels, a length such as 20cm, 200mm \
             or 8in, or max, but it is {text:?}"
        ),
    }
}

/// A length on paper, with a decimal point or comma.
pub fn inches(text: &str) -> Result<f64> {
    let text = text.to_ascii_lowercase().replace(',', ".");
    let in_unit = |(unit, an_inch): &(&str, f64)| {
        Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? / an_inch)
    };
    let length = if text == "0" { Some(0.0) } else { UNITS_AN_INCH.iter().find_map(in_unit) };
    length
        .filter(|inches| inches.is_finite() && *inches >= 0.0)
        .context("write a length with its unit, such as 3mm, 0.3cm or 0.125in")
}

pub fn fill(text: &str) -> Result<Fill> {
    let text = text.to_ascii_lowercase();
    let digits = text.strip_prefix('#').unwrap_or(&text);
    match (text.as_str(), u32::from_str_radix(digits, 16).map(u32::to_be_bytes)) {
        ("blur", _) => Ok(Fill::Blur),
        ("white", _) => Ok(Fill::Colour([255; 3])),
        ("black", _) => Ok(Fill::Colour([0; 3])),
        (_, Ok([_, rgb @ ..])) if digits.len() == 6 && !digits.starts_with('+') => {
            Ok(Fill::Colour(rgb))
        }
        _ => bail!("write blur, white, black or a colour such as '#F5E6C8'"),
    }
}

pub fn square(text: &str) -> Result<AskedSquare> {
    let numbers: Result<Vec<i32>, _> = text.split(',').map(|part| part.trim().parse()).collect();
    match (text.to_ascii_lowercase().as_str(), numbers.as_deref()) {
        ("auto", _) => Ok(AskedSquare::Automatic),
        ("none", _) => Ok(AskedSquare::LeftOut),
        (_, Ok(&[x, y, side])) if side > 0 => Ok(AskedSquare::At(Square::try_from([x, y, side])?)),
        _ => bail!("write X,Y,SIDE in pixels, such as 500,0,3024, or auto, or none"),
    }
}

pub fn glob(text: &str) -> Result<String> {
    let text = if cfg!(windows) { text.replace('\\', "/") } else { text.to_owned() };
    Ok(Pattern::new(text.trim_start_matches("./").trim_end_matches('/'))?.to_string())
}

pub fn first_day(text: &str) -> Result<Date> {
    Ok(days(text)?.0)
}

pub fn last_day(text: &str) -> Result<Date> {
    Ok(days(text)?.1)
}

/// The first and last day of `2019`, `2019-06` or `2019-06-01`.
fn days(text: &str) -> Result<(Date, Date)> {
    let parse = |rest: &str| Date::strptime("%Y-%m-%d", format!("{text}{rest}")).ok();
    let days = match text.split('-').map(str::len).collect::<Vec<_>>()[..] {
        [4] => parse("-01-01").map(|first| (first, first.last_of_year())),
        [4, _] => parse("-01").map(|first| (first, first.last_of_month())),
        [4, _, _] => parse("").map(|day| (day, day)),
        _ => None,
    };
    days.context("write a day, a month or a year, such as 2019-06-01, 2019-06 or 2019")
}

/// The paths that a pattern such as `*.jpg` matches, or else the path itself. Windows' shells
/// leave this to the program.
pub fn expand(path: PathBuf) -> Vec<PathBuf> {
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists());
    // Windows treats brackets in a pattern as ordinary characters.
    let matches = pattern.and_then(|it| glob::glob_with(&it.replace('[', "[[]"), options).ok());
    let matches: Vec<PathBuf> = matches.into_iter().flatten().flatten().collect();
    if matches.is_empty() { vec![path] } else { matches }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_is_expanded_in_either_case_and_brackets_are_letters() {
        let desk = tempfile::tempdir().unwrap();
        let folder = desk.path().join("[2020]");
        std::fs::create_dir(&folder).unwrap();
        for name in ["a.JPG", "b.png"] {
            std::fs::write(folder.join(name), "").unwrap();
        }
        assert_eq!(expand(folder.join("*.jpg")), [folder.join("a.JPG")]);
        assert_eq!(expand(folder.join("*.tif")), [folder.join("*.tif")]);
    }
}
