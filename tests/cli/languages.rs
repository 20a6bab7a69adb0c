use crate::support::Home;

#[test]
fn a_players_errors_are_in_the_language_that_was_asked_for() {
    let home = Home::new();
    std::fs::write(home.0.path().join("a.txt"), "2 4\n8 3\n").unwrap();
    for (arguments, expected) in [
        (&["import", "a.txt"][..], "a.txt: Zeile 2, Spalte 2: 3 ist keine Kachel."),
        (&["replay", "b.txt"], "b.txt lässt sich nicht lesen: Diese Datei gibt es nicht."),
        (&["analyse", "2 4/8"], "weder eine Datei noch eine Stellung: Zeile 2 hat 1 Feld"),
        (&["review"], "es wurde noch kein Spiel gespielt"),
        (&["delete", "0123456789ab"], "es gibt kein Spiel 0123456789ab"),
        (&["--date", "2100-01-01"], "Das Tagesspiel vom 2100-01-01 hat noch nicht begonnen."),
    ] {
        let run = home.run(&[arguments, &["--lang", "de-AT"]].concat());
        assert!(run.stderr.starts_with(&format!("twenty48: {expected}")), "{}", run.stderr);
    }
}

/// Windows and macOS do not take the locale from the environment.
#[cfg(target_os = "linux")]
#[test]
fn the_locale_chooses_the_language_but_not_for_a_command_that_programs_use() {
    let home = Home::new();
    let errors = |arguments: &[&str]| {
        let output = home.command(arguments).env("LC_ALL", "ru_RU.UTF-8").output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    assert_eq!(errors(&["show"]), "twenty48: сыгранных игр пока нет\n");
    assert_eq!(errors(&["export"]), "twenty48: no game has been played yet\n");
}

#[test]
fn deleting_takes_a_yes_in_the_language_of_the_question_and_in_no_other() {
    let home = Home::new();
    home.feed(&["import", "-"], "2 2\n4 8\n");
    let stats: serde_json::Value =
        serde_json::from_str(&home.run(&["stats", "--json"]).stdout).unwrap();
    let id = stats["history"][0]["id"].as_str().unwrap();
    assert_eq!(home.feed(&["delete", id, "--lang", "de"], "s\n").code, Some(1));
    assert_eq!(
        home.feed(&["delete", id, "--lang", "es"], "S\n").stdout,
        "Se eliminó una partida.\n"
    );
}
