//! `twenty48 import`: games and backups from files into the store.

use crate::commands::show;
use crate::complaint::complain;
use crate::options::{Spoken, random_bits};
use crate::source;
use anyhow::{Context, anyhow, ensure};
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};
use twenty48_app::Language;
use twenty48_app::imports::{Imported, read_backup};
use twenty48_desktop::{Store, input, now};
use twenty48_games::backup::Backup;
use twenty48_games::stats::{History, Summary};
use twenty48_games::storage::{Batch, GameId, Outcome, StoredGame, Write};
use twenty48_rules::{Game, Seed};

const EXAMPLES: &str = "\
Examples:
  twenty48 import game.vrs && twenty48 review
  twenty48 import Downloads/replays && twenty48 progress
  twenty48 import twenty48-backup.txt
  echo '2 4 8 16 / 0 2 4 8 / 0 0 2 4 / 0 0 0 2' | twenty48 import - && twenty48";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Backups, records, boards, shared links, 2048verse replays, saves of the web game or GNOME
    /// 2048, or folders of them; - reads standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    spoken: Spoken,
}

struct Importer {
    store: Store,
    history: History,
    language: Language,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match &args.files[..] {
        [file] if !file.is_dir() => import_one(file, args.spoken.language()),
        paths => import_many(paths, args.spoken.language()),
    }
}

/// A game that comes alone is the one that the next start resumes.
fn import_one(file: &Path, language: Language) -> anyhow::Result<()> {
    let (name, text) = source::read_file(file)?;
    if let Some(backup) = read_backup(&text) {
        let backup = backup.map_err(source::worded).context(name)?;
        drop(text);
        return Importer::new(language)?.restore(&backup);
    }
    let game = source::from_text(&text).context(name)?;
    let (mut importer, now) = (Importer::new(language)?, now().unix_seconds());
    let order = importer.history.next_order(None, now);
    let (id, is_new) = importer.add(&game, Summary::of_import(&game, now, order))?;
    importer.store.make_latest(id)?;
    let outcome = match (is_new, game.is_over()) {
        (false, _) => language.already_imported_as(&id.to_string()),
        (true, true) => language.imported_finished(&id.to_string()),
        (true, false) => language.imported_as(&id.to_string()),
    };
    Ok(writeln!(io::stdout(), "{}\n{outcome}", show::describe(&game, language))?)
}

fn import_many(paths: &[PathBuf], language: Language) -> anyhow::Result<()> {
    let files = input::files_in(paths).map_err(|cause| anyhow!(cause(language)))?;
    let mut importer = Importer::new(language)?;
    let (mut added, mut known, mut failed, mut passed_over) = (0, 0, 0, 0);
    for (index, file) in files.iter().enumerate() {
        let file = file.read(index, files.len(), language);
        match file.read(Seed::from_bits(random_bits()), now().day(), language) {
            Imported::Game(game) => {
                match importer.add(&game, Summary::of_import(&game, file.date, file.date))? {
                    (_, true) => added += 1,
                    (_, false) => known += 1,
                }
            }
            Imported::Backup(backup) => importer.restore(&backup)?,
            Imported::Other => passed_over += 1,
            Imported::Failed(cause) => {
                complain(&anyhow!(language.file_failed(&file.name, &cause)));
                failed += 1;
            }
        }
    }
    writeln!(io::stdout(), "{}", language.imported_many(added, known, failed))?;
    if passed_over > 0 {
        writeln!(io::stdout(), "{}", language.passed_over(passed_over))?;
    }
    ensure!(failed == 0, language.command_not_all_imported(failed, files.len()));
    Ok(())
}

impl Importer {
    fn new(language: Language) -> anyhow::Result<Self> {
        let store = Store::open()?;
        Ok(Self { history: source::history(&store)?, store, language })
    }

    /// Gives the game's id, and whether the store lacked it.
    fn add(&mut self, game: &Game, summary: Summary) -> anyhow::Result<(GameId, bool)> {
        if let Some(known) = self.history.same_game(&summary) {
            return Ok((known, false));
        }
        let id = self.history.import_id(&summary);
        let games = vec![Write::new(StoredGame::new(id, game, summary.to_json()))];
        // It clashes only if another program has just imported the same game.
        let is_new = self.write(&Batch { games, ..Batch::default() })?;
        self.history.update(id, summary);
        Ok((id, is_new))
    }

    fn restore(&mut self, backup: &Backup) -> anyhow::Result<()> {
        // If another program writes to one of its games meanwhile, the merge is worked out again.
        let restored = loop {
            let (batch, restored) = backup.merge(&self.store.contents()?);
            if self.write(&batch)? {
                break restored;
            }
        };
        self.history = source::history(&self.store)?;
        let in_play = self.store.latest()?.filter(|game| self.history.find(game.id).is_some());
        if let (None, Some(id)) = (in_play, restored.last_played) {
            self.store.make_latest(id)?;
        }
        let outcome = self.language.restored(restored.added, restored.updated, restored.known);
        Ok(writeln!(io::stdout(), "{outcome}")?)
    }

    /// Says whether the batch was stored, and did not clash.
    fn write(&mut self, batch: &Batch) -> anyhow::Result<bool> {
        let outcome = self.store.merge(batch).context(self.language.command_not_imported())?;
        Ok(outcome == Outcome::Stored)
    }
}
