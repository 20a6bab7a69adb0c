//! Puts a view into lines of text, saying only what has changed.

use std::io::{self, Write};
use twenty48_app::Action;
use twenty48_app::view::{Block, Button, Figure, Panel, View};
use twenty48_rules::Board;

#[derive(Default)]
pub struct Narrator {
    serial: Option<u32>,
    warning: Option<String>,
    notice: Option<String>,
    board: Option<(Board, String)>,
    panels: Script,
}

/// Lines, with the choices that are numbered in them.
#[derive(Default)]
struct Script {
    lines: Vec<String>,
    choices: Vec<Choice>,
    /// What an empty line does.
    primary: Option<Button>,
}

struct Choice {
    label: String,
    action: Action,
    steppers: Option<[Action; 2]>,
}

/// Keeps `new`, and gives it back if it differs from what was kept.
fn if_changed<T: Clone + PartialEq>(kept: &mut Option<T>, new: Option<T>) -> Option<T> {
    let old = std::mem::replace(kept, new.clone());
    new.filter(|new| old.as_ref() != Some(new))
}

impl Narrator {
    pub fn say(&self, text: &str) -> io::Result<()> {
        writeln!(io::stdout(), "{}", text.replace(char::is_control, "\u{fffd}"))
    }

    /// Says whether there was anything to say.
    pub fn tell(&mut self, view: &View) -> io::Result<bool> {
        let announced = &view.announcement.text;
        let warning = if_changed(&mut self.warning, view.warning.clone());
        let is_announced = |text: &String| {
            self.serial != Some(view.announcement.serial) && announced.contains(text)
        };
        let mut lines = Vec::from_iter(warning.filter(|warning| !is_announced(warning)));
        if if_changed(&mut self.serial, Some(view.announcement.serial)).is_some() {
            lines.extend((!announced.is_empty()).then(|| announced.clone()));
        }
        let notice =
            if_changed(&mut self.notice, view.notice.as_ref().map(|notice| notice.text.clone()));
        lines.extend(notice.filter(|notice| !announced.contains(notice)));

        let shown = view.page.is_none().then(|| (view.board.tiles, view.subtitle.clone()));
        let is_same_game = self.board.as_ref().is_some_and(|(_, name)| *name == view.subtitle);
        if let Some((board, name)) = if_changed(&mut self.board, shown) {
            lines.extend((!is_same_game).then_some(name));
            lines.extend(rows(&board));
            lines.push(figures(&view.meters));
        }
        let panels = Script::of(view);
        if panels.lines != self.panels.lines {
            // A page's title, or a replay's heading, has just been announced.
            let unsaid = panels.lines.iter().filter(|line| !lines.contains(line));
            lines.extend(unsaid.cloned().collect::<Vec<_>>());
        }
        self.panels = panels;
        lines.iter().try_for_each(|line| self.say(line)).map(|()| !lines.is_empty())
    }

    /// Repeats the whole view, except for passing messages.
    pub fn repeat(&mut self, view: &View) -> io::Result<()> {
        *self = Self { serial: self.serial, notice: self.notice.take(), ..Self::default() };
        self.tell(view).map(drop)
    }

    pub fn choice(&self, number: usize, step: Option<usize>) -> Option<Action> {
        let choice = self.panels.choices.get(number.checked_sub(1)?)?;
        step.map_or(Some(choice.action), |step| Some(choice.steppers?[step]))
    }

    /// The choice whose label this is, in lower case. With nothing typed, it is the highlighted one.
    pub fn labelled(&self, typed: &str) -> Option<Action> {
        if typed.is_empty() {
            return self.panels.primary.as_ref().map(|button| button.action);
        }
        let mut choices = self.panels.choices.iter();
        choices.find(|choice| choice.label.to_lowercase() == typed).map(|choice| choice.action)
    }
}

impl Script {
    fn of(view: &View) -> Self {
        let mut script = Self::default();
        if let (None, Some(banner)) = (&view.page, &view.banner) {
            script.lines.push(banner.title.clone());
            script.lines.extend(banner.lines.iter().cloned());
            script.buttons(&banner.buttons);
        }
        if let Some(panel) = view.page.as_ref().or(view.side.as_ref()) {
            script.panel(panel);
        }
        // Away from the game, the buttons are the only way to learn what can be done.
        if !script.choices.is_empty() || view.depth > 0 {
            script.buttons(&view.buttons);
            script.lines.push(view.language.plain_choose().into());
        }
        // On the board itself, a script's blank lines must do nothing.
        script.primary.take_if(|_| view.depth == 0);
        script.lines.extend(script.primary.as_ref().map(|it| view.language.plain_enter(&it.label)));
        if script.choices.iter().any(|choice| choice.steppers.is_some()) {
            script.lines.push(view.language.plain_adjust().into());
        }
        script
    }

    fn panel(&mut self, panel: &Panel) {
        self.lines.push(panel.title.clone());
        for block in &panel.blocks {
            match block {
                Block::Heading(text) => self.lines.push(text.clone()),
                Block::Text(text) => self.lines.push(text.text.clone()),
                Block::Figures(all) => self.lines.push(figures(all)),
                Block::Table { head, rows } => {
                    let all = [head].into_iter().chain(rows).filter(|row| !row.is_empty());
                    self.lines.extend(all.map(|row| row.join(" | ")));
                }
                Block::Bars(bars) => {
                    self.lines.extend(bars.iter().map(|bar| pair(&bar.label, &bar.value)));
                }
                Block::Rows(rows) => {
                    for row in rows {
                        let steppers = row
                            .steppers
                            .as_ref()
                            .map(|both| both.each_ref().map(|button| button.action));
                        let (label, action) = (row.label.clone(), row.action);
                        self.choices.push(Choice { label, action, steppers });
                        let mut line =
                            format!("{}. {}", self.choices.len(), pair(&row.label, &row.value));
                        line.extend((!row.detail.is_empty()).then(|| format!(" · {}", row.detail)));
                        self.lines.push(line);
                    }
                }
                Block::Diagrams(diagrams) => {
                    for diagram in diagrams {
                        self.lines.push(pair(&diagram.label, &diagram.tiles.to_string()));
                    }
                }
                Block::Buttons(buttons) => self.buttons(buttons),
                Block::Graph(_) | Block::Progress { .. } | Block::TextBox { .. } => {}
            }
        }
    }

    fn buttons(&mut self, buttons: &[Button]) {
        let mut labels = Vec::new();
        for button in buttons {
            if button.primary {
                self.primary.get_or_insert_with(|| button.clone());
            }
            if self.choices.iter().all(|choice| choice.action != button.action) {
                let (label, action) = (button.label.clone(), button.action);
                self.choices.push(Choice { label, action, steppers: None });
                labels.push(format!("{}. {}", self.choices.len(), button.label));
            }
        }
        self.lines.extend((!labels.is_empty()).then(|| labels.join("  ")));
    }
}

fn pair(label: &str, value: &str) -> String {
    if value.is_empty() { label.into() } else { format!("{label}: {value}") }
}

fn figures(figures: &[Figure]) -> String {
    let pairs: Vec<String> =
        figures.iter().map(|figure| pair(&figure.label, &figure.value)).collect();
    pairs.join("  ")
}

/// An empty cell is a 0, since screen readers pass over dots.
fn rows(board: &Board) -> impl Iterator<Item = String> {
    let width = board.top().to_string().len();
    board.rows().map(move |row| {
        let cells: Vec<String> =
            row.iter().map(|tile| format!("{:>width$}", tile.value())).collect();
        cells.join(" ")
    })
}
