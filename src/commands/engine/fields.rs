//! One request's fields, each read so that an error names it.

use anyhow::{Context, anyhow, bail, ensure};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use twenty48_rules::Board;

pub struct Fields {
    unread: Map<String, Value>,
    known: Vec<&'static str>,
}

impl Fields {
    pub fn parse(line: &[u8]) -> anyhow::Result<Self> {
        let unread = serde_json::from_slice(line);
        let unread = unread.context("the request is not a JSON object on one line of UTF-8")?;
        Ok(Self { unread, known: Vec::new() })
    }

    /// A number reads as its text does, so `"size": 5` is `"size": "5"`. Null is no value.
    pub fn optional<T>(&mut self, name: &'static str) -> anyhow::Result<Option<T>>
    where
        T: FromStr<Err: Display>,
    {
        self.known.push(name);
        let text = match self.unread.remove(name) {
            None | Some(Value::Null) => return Ok(None),
            Some(Value::String(text)) => text,
            // Floats are refused because they lose digits, so two different seeds could deal the
            // same game.
            Some(Value::Number(number)) if !number.is_f64() => number.to_string(),
            Some(_) => bail!("\"{name}\" must be a string, or a whole number below 2^64"),
        };
        text.parse().map(Some).map_err(|error| anyhow!("\"{name}\": {error}"))
    }

    pub fn required<T: FromStr<Err: Display>>(&mut self, name: &'static str) -> anyhow::Result<T> {
        self.optional(name)?.with_context(|| format!("\"{name}\" is missing"))
    }

    pub fn count(
        &mut self,
        name: &'static str,
        range: RangeInclusive<u64>,
    ) -> anyhow::Result<Option<u64>> {
        let Some(text) = self.optional::<String>(name)? else { return Ok(None) };
        let count = text.parse().ok().filter(|count| range.contains(count));
        ensure!(count.is_some(), "\"{name}\" must be from {} to {}", range.start(), range.end());
        Ok(count)
    }

    pub fn object<T: DeserializeOwned>(&mut self, name: &'static str) -> anyhow::Result<Option<T>> {
        self.known.push(name);
        serde_json::from_value(self.unread.remove(name).unwrap_or_default())
            .with_context(|| format!("\"{name}\""))
    }

    /// Rows of numbers, or a board as text. Both go through the text reader, whose errors give
    /// the row and column.
    pub fn board(&mut self) -> anyhow::Result<Option<Board>> {
        match self.unread.get_mut("board") {
            None | Some(Value::Null | Value::String(_)) => {}
            Some(rows) if rows.get(0).is_some_and(Value::is_array) => {
                *rows = rows.to_string().into()
            }
            Some(_) => bail!("\"board\" must be a list of rows, such as [[0, 2], [2, 4]]"),
        }
        self.optional("board")
    }

    /// A misspelt field must not pass for one that was left out.
    pub fn finish(self) -> anyhow::Result<()> {
        match self.unread.keys().next() {
            Some(name) => bail!("{name:?} is not one of its fields: {}", self.known.join(", ")),
            None => Ok(()),
        }
    }
}
