//! Reading the words that formats begin with.

/// What follows `word`, if the text begins with it in any letter case.
pub fn after_word<'a>(word: &str, text: &'a str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}
