//! Turns the files in `lessons/` into the table `LESSONS`. A lesson names its words, so one that
//! lacks any does not compile. `docs/architecture.md` has the format.

use std::error::Error;
use std::fs;
use std::path::Path;

pub fn code(folder: &Path) -> Result<String, Box<dyn Error>> {
    let mut lessons = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "txt") {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let fault = |why| format!("{}: {why}", path.display());
            let named = stem.split_once('-').and_then(|(at, name)| Some((at.parse().ok()?, name)));
            let (place, name): (u32, _) =
                named.ok_or(fault("the name is not NUMBER-NAME".into()))?;
            lessons.push((place, lesson(name, &fs::read_to_string(&path)?).map_err(fault)?));
        }
    }
    lessons.sort();
    let rows: String = lessons.into_iter().map(|(_, code)| code).collect();
    Ok(format!("const LESSONS: &[Lesson] = &[\n{rows}];\n"))
}

fn lesson(name: &str, text: &str) -> Result<String, String> {
    let words = format!("Language::lesson_{}", name.replace('-', "_"));
    let (mut habits, mut tasks, mut finale) = (String::new(), Vec::new(), None);
    let lines = text.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with('#'));
    for line in lines {
        let (head, board) = line.split_once(": ").unwrap_or((line, ""));
        match head.split_whitespace().collect::<Vec<_>>()[..] {
            ["habits", ref names @ ..] => habits = variants("Habit", names),
            ["task", ref answers @ ..] => {
                let (answers, number) = (variants("Direction", answers), tasks.len() + 1);
                let fields = format!("answers: &[{answers}], prompt: {words}_{number}");
                tasks.push(format!("Task {{ board: {board:?}, {fields} }},"));
            }
            ["play", kind, number] => {
                finale =
                    Some(format!("last_board: {board:?}, aim: {}({number})", variant("Aim", kind)));
            }
            _ => return Err(format!("this line is not habits, task or play: {line}")),
        }
    }
    let (tasks, finale) = (tasks.concat(), finale.ok_or("there is no play line")?);
    Ok(format!(
        "Lesson {{ name: {name:?}, title: {words}, idea: {words}_idea, habits: &[{habits}], \
         tasks: &[{tasks}], {finale} }},\n"
    ))
}

fn variants(kind: &str, names: &[&str]) -> String {
    names.iter().map(|name| variant(kind, name) + ",").collect()
}

/// `Habit::NoCorner` for `no_corner`.
fn variant(kind: &str, name: &str) -> String {
    let capitalised = |word: &str| {
        let (first, rest) = word.split_at_checked(1).unwrap_or_default();
        first.to_uppercase() + rest
    };
    format!("{kind}::{}", name.split('_').map(capitalised).collect::<String>())
}
