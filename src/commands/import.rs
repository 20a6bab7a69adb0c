//! `twenty48 import`: games from files into the store.

use crate::commands::show;
use crate::complaint::complain;
use crate::options::{Spoken, random_bits};
use crate::{source, spoken};
use anyhow::{Context, anyhow, ensure};
use std::io::{self, Write};
use std::path::PathBuf;
use twenty48_desktop::{Store, input, now};
use twenty48_games::stats::{History, Summary};
use twenty48_games::storage::{Append, GameId, Outcome};
use twenty48_rules::Game;

const EXAMPLES: &str = "\
Examples:
  twenty48 import game.vrs && twenty48 review
  twenty48 import Downloads/replays && twenty48 progress
  echo '2 4 8 16 / 0 2 4 8 / 0 0 2 4 / 0 0 0 2' | twenty48 import - && twenty48";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Records, boards, shared links, 2048verse replays, saves of the web game or GNOME 2048, or
    /// folders of them; - reads standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    spoken: Spoken,
}

struct Importer {
    store: Store,
    history: History,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let language = args.spoken.language();
    if let [file] = &args.files[..]
        && !file.is_dir()
    {
        let game = source::from_file(file)?;
        let mut importer = Importer::new()?;
        let (id, is_new) = importer.add(&game)?;
        importer.store.make_latest(id)?;
        let outcome = match (is_new, game.is_over()) {
            (false, _) => language.already_imported_as(&id.to_string()),
            (true, true) => language.imported_finished(&id.to_string()),
            (true, false) => language.imported_as(&id.to_string()),
        };
        return Ok(writeln!(io::stdout(), "{}\n{outcome}", show::describe(&game, language))?);
    }

    let files = input::files_in(&args.files).map_err(|cause| anyhow!(cause(language)))?;
    let mut importer = Importer::new()?;
    let (mut added, mut known, mut failed) = (0, 0, 0);
    for file in &files {
        match source::from_file(file) {
            Ok(game) if importer.add(&game)?.1 => added += 1,
            Ok(_) => known += 1,
            Err(error) => {
                complain(&error);
                failed += 1;
            }
        }
    }
    writeln!(io::stdout(), "{}", language.imported_many(added, known, failed))?;
    ensure!(failed == 0, language.command_not_all_imported(failed, files.len()));
    Ok(())
}

impl Importer {
    fn new() -> anyhow::Result<Self> {
        let store = Store::open()?;
        Ok(Self { history: source::history(&store)?, store })
    }

    /// Gives the game's id, and whether the store lacked it.
    fn add(&mut self, game: &Game) -> anyhow::Result<(GameId, bool)> {
        let (id, now) = (GameId::from_random(random_bits()), now().unix_seconds());
        let summary = Summary::of_import(game, now, self.history.next_order(id, now));
        if let Some(known) = self.history.same_game(&summary) {
            return Ok((known, false));
        }
        let outcome = self.store.append(&Append::whole(game, id, summary.to_json()));
        let is_stored =
            outcome.context(spoken::language().command_not_imported())? == Outcome::Stored;
        ensure!(is_stored, spoken::language().command_id_taken());
        self.history.update(id, summary);
        Ok((id, true))
    }
}
