//! Flags that several commands share.

use twenty48_app::Language;
use twenty48_rules::{Fours, Rules, Seed, Size, Tile};

/// A wrong command line that clap could not see. It exits with 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

#[derive(clap::Args, Clone, Copy)]
pub struct GameOptions {
    /// The board: 5, or 3x5 for 3 rows of 5; each side from 2 to 16 [default: 4]
    #[arg(long)]
    pub size: Option<Size>,
    /// Any text; the same seed deals the same tiles
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// The tile that wins [default: 2048; in play, less on a board too small for it]
    #[arg(long, value_name = "TILE")]
    pub goal: Option<Tile>,
    /// How many new tiles in a hundred are a 4 [default: 10]
    #[arg(long, value_name = "PERCENT")]
    pub fours: Option<Fours>,
}

#[derive(clap::Args, Clone, Copy)]
pub struct Spoken {
    /// A language tag, such as en, de or pt-BR [default: from the locale]
    #[arg(long)]
    pub lang: Option<Language>,
}

impl Spoken {
    pub fn language(self) -> Language {
        self.lang
            .unwrap_or_else(|| Language::of_locale(&sys_locale::get_locale().unwrap_or_default()))
    }
}

impl GameOptions {
    pub fn rules(&self) -> Result<Rules, Usage> {
        let rules = Rules::default()
            .with_size(self.size.unwrap_or_default())
            .with_fours(self.fours.unwrap_or_default());
        rules.with_goal(self.goal.unwrap_or(rules.goal())).map_err(|error| Usage(error.to_string()))
    }

    /// The seed asked for, or a random one.
    pub fn seed(&self) -> Seed {
        self.seed.unwrap_or_else(|| Seed::from_bits(random_bits()))
    }
}

pub fn random_bits() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(())
}
