//! Numbers as each language writes them.

use crate::Language;

impl Language {
    pub fn number(self, number: u64) -> String {
        number.to_string()
    }
}
