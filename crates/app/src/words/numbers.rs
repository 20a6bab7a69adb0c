//! Numbers as each language writes them.

use crate::Language;
use crate::clock::duration;

impl Language {
    /// A count or a score, with its digits grouped. A tile is never grouped.
    pub fn number(self, number: impl TryInto<u64>) -> String {
        self.grouped(number.try_into().unwrap_or(u64::MAX))
    }

    fn grouped(self, number: u64) -> String {
        let mut digits = number.to_string();
        if self.least_grouped().parse().is_ok_and(|least: u64| number >= least) {
            for place in (1..digits.len()).rev().skip(2).step_by(3) {
                digits.insert_str(place, self.thousands_separator());
            }
        }
        digits
    }

    /// `1.250` for 1250 with three `places`.
    pub(crate) fn decimal(self, scaled: u64, places: u32) -> String {
        let (unit, width) = (10_u64.pow(places), places as usize);
        format!("{}{}{:0width$}", self.number(scaled / unit), self.decimal_mark(), scaled % unit)
    }

    pub(crate) fn percent(self, percent: u32) -> String {
        self.percentage(&percent.to_string())
    }

    /// `3:07.4`, for races.
    pub(crate) fn race_time(self, millis: u32) -> String {
        format!("{}{}{}", duration(millis.into()), self.decimal_mark(), millis / 100 % 10)
    }
}
