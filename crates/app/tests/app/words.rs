//! The Fluent files, and what the build refuses in them.

#[expect(dead_code, reason = "the build uses the rest")]
#[path = "../../build/fluent.rs"]
mod fluent;

use std::collections::BTreeMap;
use std::path::Path;
use twenty48_app::Language;

const ENGLISH: &str = "-english-name = English\n# $moves: u32\nmade = { $moves } moves\nhi = Hi\n";

#[test]
fn a_number_takes_its_plural() {
    assert_eq!(Language::English.pace(1), "Speed: 1 move a second");
    assert_eq!(Language::English.pace(2), "Speed: 2 moves a second");
    assert_eq!(Language::Chinese.pace(1), "速度：每秒 1 步");
    let errors = [1, 2, 5, 11, 21, 22, 111, 1001].map(|count| Language::Russian.times(count));
    let endings = errors.each_ref().map(|text| text.rsplit(" хо").next().unwrap());
    assert_eq!(endings, ["д", "да", "дов", "дов", "д", "да", "дов", "д"]);
    assert_eq!([0, 2].map(|count| Language::French.times(count)), ["0 coup", "2 coups"]);
    assert_eq!([0, 1].map(|count| Language::Spanish.times(count)), ["0 jugadas", "1 jugada"]);
}

#[test]
fn digits_are_grouped_as_each_language_groups_them_but_never_in_a_tile() {
    for (tag, expected) in [
        ("en", "999|1234|12345|1234567"),
        ("de", "999|1.234|12.345|1.234.567"),
        ("es", "999|1234|12.345|1.234.567"),
        ("ru", "999|1\u{a0}234|12\u{a0}345|1\u{a0}234\u{a0}567"),
        ("ja", "999|1,234|12,345|1,234,567"),
    ] {
        let numbers = [999, 1234, 12_345, 1_234_567].map(|it| Language::of_locale(tag).number(it));
        assert_eq!(numbers.join("|"), expected);
    }
    let result = Language::German.result(20_512, "2048".parse().unwrap());
    assert_eq!(result, "20.512 Punkte, höchste Kachel 2048.");
}

#[test]
fn any_spelling_of_a_tag_or_a_locale_finds_its_language() {
    for (text, tag) in [
        ("de", "de"),
        ("DE-at", "de"),
        ("de_DE@euro", "de"),
        ("pt", "pt-BR"),
        ("pt-PT", "pt-BR"),
        ("ja_JP.UTF-8", "ja"),
        ("es-419", "es"),
        ("zh", "zh-Hans"),
    ] {
        assert_eq!(text.parse().map(Language::tag), Ok(tag), "{text}");
    }
    assert!("kok".parse::<Language>().is_err());
    assert_eq!(Language::of_locale("C.UTF-8"), Language::English);
}

fn shipped() -> fluent::Words {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("words");
    fluent::compile(&fluent::read(&folder).unwrap()).unwrap()
}

#[test]
fn every_language_has_every_message() {
    let catalogs = shipped().catalogs;
    assert_eq!(catalogs.len(), Language::ALL.len());
    for fluent::Catalog { tag, untranslated, .. } in catalogs {
        assert!(untranslated.is_empty(), "{tag}.ftl lacks {untranslated:?}");
    }
}

#[test]
fn a_typed_word_is_in_lower_case_and_means_the_same_in_every_language() {
    let (words, mut meanings) = (shipped(), BTreeMap::new());
    let names = words.signatures.iter().map(|signature| &signature.name);
    for name in names.filter(|name| name.starts_with("typed-")) {
        for catalog in &words.catalogs {
            let text = catalog.texts[name].as_str();
            assert!(name == "typed-yes" || !text.contains(' '), "{text}");
            for word in text.split(' ') {
                assert_eq!(word, word.to_lowercase());
                assert_eq!(*meanings.entry(word).or_insert(name), name, "{word}");
            }
        }
    }
    assert_eq!(meanings["влево"], "typed-left");
}

fn with_german(messages: &str) -> Result<fluent::Words, String> {
    let german = format!("-english-name = German\n{messages}\n");
    fluent::compile(&[("en".into(), ENGLISH.into()), ("de".into(), german)])
}

#[test]
fn english_stands_in_for_a_message_that_a_language_lacks() {
    let words = with_german("made = { $moves } Züge").unwrap();
    assert_eq!(words.catalogs[1].source, "made = { $moves } Züge\nhi = Hi\n");
    assert_eq!(words.catalogs[1].untranslated, ["hi"]);
}

#[test]
fn a_file_from_notepad_gives_the_same_catalog() {
    let catalog = |text: String| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("en.ftl"), text).unwrap();
        fluent::compile(&fluent::read(folder.path()).unwrap()).unwrap().catalogs.remove(0)
    };
    let notepad = format!("\u{feff}{}", ENGLISH.replace('\n', "\r\n"));
    assert_eq!(catalog(notepad).source, catalog(ENGLISH.into()).source);
}

#[test]
fn a_catalog_that_is_cut_off_or_is_no_catalog_is_refused() {
    let source = shipped().catalogs.remove(0).source;
    let half: String = source.split_inclusive('\n').take(100).collect();
    let loads = [source, half, "<!doctype html>".into()].map(|it| Language::English.load(it));
    assert_eq!(loads, [true, false, false]);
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
