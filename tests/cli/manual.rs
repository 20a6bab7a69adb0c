//! What the program says of itself.

use crate::support::Home;

#[test]
fn every_command_has_help_with_an_example_completions_and_a_part_of_the_manual() {
    let home = Home::new();
    let (manual, completions) =
        (home.run(&["man"]).text(), home.run(&["completions", "bash"]).text());
    for command in
        "show stats export import replay review engine hint simulate solve train".split(' ')
    {
        let help = home.run(&[command, "--help"]).text();
        assert!(help.contains("Example") || help.contains("{\"op\""), "{command}");
        assert!(manual.contains(&format!("Usage: twenty48 {command}")), "{command}");
        assert!(completions.contains(&format!("twenty48,{command}")), "{command}");
    }
    assert!(manual.contains(r#"{"op": "undo"}"#) && manual.contains("EXIT STATUS"));
    assert_eq!(
        home.run(&["--version"]).text().trim(),
        concat!("twenty48 ", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn a_wrong_command_line_exits_with_2_and_names_the_cause() {
    let cases: [(&[&str], &str); 7] = [
        (&["--size", "1"], "2 to 16"),
        (&["--size", "3x"], "is not a size"),
        (&["--goal", "1000"], "is not a tile"),
        (&["--goal", "4"], "8 or more"),
        (&["--fours", "101"], "0 to 100"),
        (&["--mode", "daily", "--size", "5"], "the daily game has no size"),
        (&["--lang", "tlh"], "the languages are en, de, es"),
    ];
    for (arguments, cause) in cases {
        Home::new().run(arguments).assert_fails(2, cause);
    }
}
