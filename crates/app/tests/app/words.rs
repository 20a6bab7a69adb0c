//! The Fluent files, and what the build refuses in them.

#[expect(dead_code, reason = "the build uses the rest")]
#[path = "../../build/fluent.rs"]
mod fluent;

use twenty48_app::Language;

const ENGLISH: &str = "-english-name = English\n# $moves: u32\nmade = { $moves } moves\nhi = Hi\n";

#[test]
fn a_number_takes_its_plural() {
    assert_eq!(Language::English.pace(1), "Speed: 1 move a second");
    assert_eq!(Language::English.pace(2), "Speed: 2 moves a second");
    assert_eq!(Language::Chinese.pace(1), "速度：每秒 1 步");
}

fn with_german(messages: &str) -> Result<fluent::Words, String> {
    let german = format!("-english-name = German\n{messages}\n");
    fluent::compile(&[("en".into(), ENGLISH.into()), ("de".into(), german)])
}

#[test]
fn english_stands_in_for_a_message_that_a_language_lacks() {
    let words = with_german("made = { $moves } Züge").unwrap();
    assert_eq!(words.text("hi", &words.catalogs[1]), Some("Hi"));
    assert_eq!(words.catalogs[1].untranslated, ["hi"]);
}

#[test]
fn a_file_from_notepad_gives_the_same_catalog() {
    let catalog =
        |text: String| fluent::compile(&[("en".into(), text)]).unwrap().catalogs.remove(0);
    let notepad = format!("\u{feff}{}", ENGLISH.replace('\n', "\r\n"));
    assert_eq!(catalog(notepad).text, catalog(ENGLISH.into()).text);
}

#[test]
fn a_translation_with_other_messages_or_arguments_fails_the_build() {
    for (messages, problem) in [
        ("made = Züge", "de.ftl: made does not use $moves"),
        ("hi = { $name }", "de.ftl: hi has no argument $name"),
        ("bye = Tschüs", "de.ftl: bye is not in en.ftl"),
        ("hi = Hallo\nhi = Tag", "de.ftl: hi is there twice"),
        ("hi = Guten\n  Tag", "de.ftl: hi may hold no line break"),
        ("made = { $moves\nhi = Hallo", "de.ftl: line "),
        ("made = { $moves ->\n *[lots] viele\n }", "de.ftl: made has [lots]"),
    ] {
        let found = with_german(messages).unwrap_err();
        assert!(found.starts_with(problem), "{found}");
    }
}
