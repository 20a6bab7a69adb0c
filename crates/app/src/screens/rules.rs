//! Every rule of a new game, for a player whom the list of sizes does not serve.

use super::{Response, Screen, Transition, opening};
use crate::ModeName;
use crate::action::{Action, Rule, SetupCommand as Command};
use crate::binding::Binding;
use crate::clock::duration;
use crate::context::Context;
use crate::options::{BLITZ_SECONDS, LaunchOptions};
use crate::view::{Block, Button, Panel, Row};
use twenty48_games::fair_goal;
use twenty48_rules::{Fours, Size, Tile};

const FOURS: [u32; 6] = [0, 10, 25, 50, 75, 100];
const SECONDS: [u32; 9] = [15, 30, 60, 120, 180, 300, 600, 1200, 3600];

bindings! {
    START: Action::Setup(Command::Start), [Enter], start, icon PLAY;
}

pub struct Rules {
    mode: ModeName,
    size: Size,
    /// The goal that the player chose. With `None`, the goal depends on the board's size.
    chosen_goal: Option<Tile>,
    fours: Fours,
    seconds: u32,
}

pub fn open(context: &Context, mode: ModeName) -> Rules {
    let rules = context.game().rules();
    Rules {
        mode,
        size: rules.size(),
        chosen_goal: Some(opening::next_goal(context)).filter(|&it| it != fair_goal(rules.size())),
        fours: rules.fours(),
        seconds: rules.time_limit().map_or(BLITZ_SECONDS, |millis| millis / 1000),
    }
}

impl Screen for Rules {
    fn page(&self, context: &Context) -> Option<Panel> {
        let language = context.language();
        let row = |label, value: String, rule| {
            Row::setting(label, value, |by| Action::Setup(Command::Adjust(rule, by)), language)
        };
        let mut rows = vec![
            row(language.rows(), self.size.rows().to_string(), Rule::Rows),
            row(language.columns(), self.size.columns().to_string(), Rule::Columns),
            row(language.goal(), self.goal().to_string(), Rule::Goal),
            row(language.fours(), language.percent(self.fours.percent().into()), Rule::Fours),
        ];
        if self.mode == ModeName::Blitz {
            rows.push(row(language.time(), duration(u64::from(self.seconds) * 1000), Rule::Time));
        }
        Some(Panel::new(language.mode_name(self.mode), vec![Block::Rows(rows)]))
    }

    fn page_buttons(&self, context: &Context) -> Vec<Button> {
        vec![START.button(context.language()).primary()]
    }

    fn bindings(&self) -> Vec<Binding> {
        BINDINGS.into()
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        match action {
            Action::Setup(Command::Start) => {
                let transition = opening::apply(self.options(), context)?;
                context.change_settings(|settings| settings.goal = self.chosen_goal);
                Ok(transition)
            }
            Action::Setup(Command::Adjust(rule, by)) => {
                self.adjust(rule, by);
                Ok(Transition::Stay)
            }
            _ => Ok(Transition::Pass),
        }
    }
}

impl Rules {
    /// The chosen goal comes back if the board grows large enough for it again.
    fn goal(&self) -> Tile {
        self.chosen_goal.filter(|&goal| self.can_reach(goal)).unwrap_or(fair_goal(self.size))
    }

    /// The largest tile needs every cell for a chain that halves down to the largest new tile.
    fn can_reach(&self, goal: Tile) -> bool {
        usize::from(goal.exponent()) <= self.size.cells() + usize::from(self.fours.percent() > 0)
    }

    fn adjust(&mut self, rule: Rule, by: i8) {
        let (rows, columns) = (self.size.rows(), self.size.columns());
        let step = |side: usize| side.saturating_add_signed(by.into());
        let mut resize = |rows, columns| self.size = Size::new(rows, columns).unwrap_or(self.size);
        match rule {
            Rule::Rows => resize(step(rows), columns),
            Rule::Columns => resize(rows, step(columns)),
            Rule::Goal => {
                let exponent = self.goal().exponent().saturating_add_signed(by).max(3);
                let goal = Tile::from_exponent(exponent).filter(|&goal| self.can_reach(goal));
                self.chosen_goal = goal.or(self.chosen_goal);
            }
            Rule::Fours => {
                let percent = neighbour(&FOURS, self.fours.percent().into(), by);
                self.fours = Fours::new(percent as u8).unwrap_or(self.fours);
            }
            Rule::Time => self.seconds = neighbour(&SECONDS, self.seconds, by),
        }
    }

    fn options(&self) -> LaunchOptions {
        LaunchOptions {
            new: true,
            size: Some(self.size),
            goal: Some(self.goal()),
            fours: Some(self.fours),
            mode: Some(self.mode),
            seconds: (self.mode == ModeName::Blitz).then_some(self.seconds),
            ..LaunchOptions::default()
        }
    }
}

/// The next of `steps` above or below `value`, which a flag may have put between two.
fn neighbour(steps: &[u32], value: u32, by: i8) -> u32 {
    let mut steps = steps.iter().copied();
    let next = if by > 0 { steps.find(|&s| s > value) } else { steps.rfind(|&s| s < value) };
    next.unwrap_or(value)
}
