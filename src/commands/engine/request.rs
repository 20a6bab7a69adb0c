//! One request's fields, each read so that an error names it.

use anyhow::{Context, anyhow, bail};
use serde_json::{Map, Value};
use std::fmt::Display;
use std::str::FromStr;
use twenty48_rules::Board;

pub struct Request(Map<String, Value>);

impl Request {
    pub fn parse(line: &[u8]) -> anyhow::Result<Self> {
        serde_json::from_slice(line).map(Self).context("the request is not a JSON object")
    }

    /// A number reads as its text does, so `"size": 5` is `"size": "5"`. Null is no value.
    pub fn optional<T: FromStr<Err: Display>>(&mut self, name: &str) -> anyhow::Result<Option<T>> {
        let text = match self.0.remove(name) {
            None | Some(Value::Null) => return Ok(None),
            Some(Value::String(text)) => text,
            Some(Value::Number(number)) => number.to_string(),
            Some(_) => bail!("\"{name}\" must be a string or a number"),
        };
        text.parse().map(Some).map_err(|error| anyhow!("\"{name}\": {error}"))
    }

    pub fn required<T: FromStr<Err: Display>>(&mut self, name: &str) -> anyhow::Result<T> {
        self.optional(name)?.with_context(|| format!("\"{name}\" is missing"))
    }

    /// Rows of numbers, or a board as text. Both go through the text reader, whose errors give
    /// the row and column.
    pub fn board(&mut self) -> anyhow::Result<Option<Board>> {
        if let Some(rows @ Value::Array(_)) = self.0.get_mut("board") {
            *rows = rows.to_string().into();
        }
        self.optional("board")
    }

    pub fn unread_field(&self) -> Option<&String> {
        self.0.keys().next()
    }
}
