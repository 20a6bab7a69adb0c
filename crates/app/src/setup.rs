//! The rules being chosen on the setup page.

use crate::event::Setting;
use crate::launch::{BLITZ_SECONDS, ModeName, Wishes, fair_goal};
use crate::settings::cycle;
use twenty48_rules::{Fours, Rules, Size, Tile};

const FOURS: [u32; 6] = [0, 10, 25, 50, 75, 100];
const SECONDS: [u32; 9] = [15, 30, 60, 120, 180, 300, 600, 1200, 3600];

#[derive(Clone, Copy)]
pub struct Setup {
    pub mode: ModeName,
    pub size: Size,
    /// `None` follows the size.
    goal: Option<Tile>,
    pub fours: Fours,
    pub seconds: u32,
}

impl Setup {
    pub fn like(rules: Rules) -> Self {
        Self {
            mode: ModeName::of(rules.mode()),
            size: rules.size(),
            goal: Some(rules.goal()).filter(|&goal| goal != fair_goal(rules.size())),
            fours: rules.fours(),
            seconds: rules.time_limit().map_or(BLITZ_SECONDS, |millis| millis / 1000),
        }
    }

    pub fn goal(&self) -> Tile {
        self.goal.unwrap_or(fair_goal(self.size))
    }

    pub fn adjust(&mut self, setting: Setting, by: i8) {
        let (rows, columns) = (self.size.rows(), self.size.columns());
        let step = |side: usize| side.saturating_add_signed(by.into());
        let mut resize = |rows, columns| self.size = Size::new(rows, columns).unwrap_or(self.size);
        match setting {
            Setting::Side => resize(step(rows), step(rows)),
            Setting::Rows => resize(step(rows), columns),
            Setting::Columns => resize(rows, step(columns)),
            Setting::Mode => self.mode = cycle(&ModeName::ALL, self.mode, by),
            Setting::Goal => {
                let exponent = self.goal().exponent().saturating_add_signed(by).max(3);
                self.goal = Tile::from_exponent(exponent).or(self.goal);
            }
            Setting::Fours => {
                let percent = neighbour(&FOURS, self.fours.percent().into(), by);
                self.fours = Fours::new(percent as u8).unwrap_or(self.fours);
            }
            Setting::BlitzTime => self.seconds = neighbour(&SECONDS, self.seconds, by),
            _ => {}
        }
    }

    pub fn wishes(&self) -> Wishes {
        let mode = Wishes { mode: Some(self.mode), ..Wishes::default() };
        if self.mode == ModeName::Daily {
            return mode;
        }
        Wishes {
            new: true,
            size: Some(self.size),
            goal: Some(self.goal()),
            fours: Some(self.fours),
            seconds: (self.mode == ModeName::Blitz).then_some(self.seconds),
            ..mode
        }
    }
}

/// The next of `steps` above or below `value`, which a flag may have put between two.
fn neighbour(steps: &[u32], value: u32, by: i8) -> u32 {
    let mut steps = steps.iter().copied();
    let next = if by > 0 { steps.find(|&s| s > value) } else { steps.rfind(|&s| s < value) };
    next.unwrap_or(value)
}
