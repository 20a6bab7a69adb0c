//! The Fluent files, and what the build refuses in them.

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

#[test]
fn a_translation_that_differs_in_its_messages_or_arguments_fails_the_build() {
    let compile = |messages: &str| {
        let german = format!("-english-name = German\n{messages}\n");
        fluent::compile(&[("en".into(), ENGLISH.into()), ("de".into(), german)])
    };
    assert!(compile("made = { $moves } Züge\nhi = Hallo").unwrap().contains("Self::German"));
    for (messages, problem) in [
        ("made = { $moves } Züge", "de.ftl: hi is missing"),
        ("made = Züge\nhi = Hallo", "de.ftl: made does not use $moves"),
        ("made = { $moves }\nhi = { $name }", "de.ftl: hi has no argument $name"),
        ("made = { $moves }\nhi = Hallo\nbye = Tschüs", "de.ftl: bye is not in en.ftl"),
        ("hi = Hallo\nhi = Tag", "de.ftl: hi is there twice"),
        ("made = { $moves\nhi = Hallo", "de.ftl: line "),
        ("made = { $moves ->\n *[lots] viele\n }\nhi = Hallo", "de.ftl: made has [lots]"),
    ] {
        let found = compile(messages).unwrap_err();
        assert!(found.starts_with(problem), "{found}");
    }
}
