use crate::pty::Terminal;
use portable_pty::CommandBuilder;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use tempfile::TempDir;
use twenty48_app::theme::{CLASSIC, Rgb};
use twenty48_desktop::Store;
use twenty48_rules::{Board, Direction, Game, Rules, Seed, Tile};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_twenty48");
/// So low that four rows of tiles are plain text, which a test can read.
pub const LOW: (u16, u16) = (110, 20);

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const END: &str = "\x1b[F";
pub const HOME: &str = "\x1b[H";
pub const ENTER: &str = "\r";
pub const ESCAPE: &str = "\x1b";

/// A player's folder, where the program keeps its store.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A home whose last game is this board or record.
    pub fn with(game: impl ToString) -> Self {
        let home = Self::new();
        home.feed(&["import", "-"], game.to_string());
        home
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn store_path(&self) -> PathBuf {
        self.path().join(Store::FILE_NAME)
    }

    /// Any program, in a true-colour English terminal with no sound server.
    pub fn command(&self, program: &str, arguments: &[&str]) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.cwd(self.path());
        command.env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap());
        command.env("HOME", self.path());
        command.env("TWENTY48_HOME", self.path());
        command.env("PULSE_SERVER", self.path().join("pulse"));
        command.env("LANG", "C.UTF-8");
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        command
    }

    pub fn start(&self, arguments: &[&str]) -> Terminal {
        self.start_in(LOW, arguments)
    }

    pub fn start_in(&self, size: (u16, u16), arguments: &[&str]) -> Terminal {
        open(self.command(PROGRAM, arguments), size)
    }

    pub fn feed(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> String {
        self.pipe(Command::new(PROGRAM).args(arguments), input)
    }

    /// What a run through pipes printed. It must succeed.
    pub fn pipe(&self, command: &mut Command, input: impl AsRef<[u8]>) -> String {
        command.env_clear().env("TWENTY48_HOME", self.path()).env("LANG", "C.UTF-8");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        let Output { status, stdout, stderr } = std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        assert!(status.success(), "{status}: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    /// The game that the next start would resume.
    pub fn latest(&self) -> Game {
        Store::open_in(self.path()).unwrap().latest().unwrap().unwrap().into_game().unwrap()
    }

    /// The one game that has been exported.
    pub fn exported(&self) -> Game {
        let mut paths = std::fs::read_dir(self.path()).unwrap().map(|entry| entry.unwrap().path());
        let record = paths.find(|path| path.extension().is_some_and(|ending| ending == "txt"));
        std::fs::read_to_string(record.unwrap()).unwrap().parse().unwrap()
    }

    /// Every stored game that has a move, the oldest first.
    pub fn games(&self) -> Vec<Game> {
        let store = Store::open_in(self.path()).unwrap();
        let ids = store.summaries().unwrap().into_iter().map(|summary| summary.id);
        let games = ids.map(|id| store.game(id).unwrap().unwrap().into_game().unwrap());
        games.filter(|game| game.moves() > 0).collect()
    }
}

/// Starts the game and waits for its first frame.
pub fn open(command: CommandBuilder, size: (u16, u16)) -> Terminal {
    let mut terminal = Terminal::spawn(command, size);
    terminal.wait("a frame", |terminal| !terminal.text().trim().is_empty());
    terminal
}

/// The game that `--size SIZE --seed 7` deals.
pub fn dealt(size: &str) -> Game {
    Game::new(Rules::default().with_size(size.parse().unwrap()), Seed::from_text("7"))
}

pub fn arrow(direction: Direction) -> &'static str {
    [UP, DOWN, LEFT, RIGHT][direction as usize]
}

/// Makes up to `moves` legal moves in `game`, going round the directions, and gives their keys.
pub fn advance(game: &mut Game, moves: usize) -> String {
    let mut next = || {
        let legal: Vec<Direction> = game.legal().collect();
        let direction = *legal.get(game.moves() % legal.len().max(1))?;
        game.play(direction).unwrap();
        Some(arrow(direction))
    };
    (0..moves).map_while(|_| next()).collect()
}

pub fn colour(Rgb(red, green, blue): Rgb) -> vt100::Color {
    vt100::Color::Rgb(red, green, blue)
}

impl Terminal {
    /// The numbers that stand on their tile's own colour, but for the goal, with their rows and last
    /// columns.
    pub fn tiles(&self) -> Vec<(Tile, u16, u16)> {
        let (screen, mut tiles) = (self.screen(), Vec::new());
        for row in 0..screen.size().0 {
            let mut digits = String::new();
            for column in 0..screen.size().1 {
                let cell = screen.cell(row, column).unwrap();
                if cell.contents().parse::<u8>().is_ok() {
                    digits += cell.contents();
                } else if let Ok(tile) = std::mem::take(&mut digits).parse() {
                    let ground = screen.cell(row, column - 1).unwrap().bgcolor();
                    let before = screen.contents_between(row, 0, row, column);
                    let is_goal = before.ends_with(&format!("Goal  {tile}"));
                    let is_tile = ground == colour(CLASSIC.tile(tile).fill) && !is_goal;
                    tiles.extend(is_tile.then_some((tile, row, column - 1)));
                }
            }
        }
        tiles
    }

    /// Waits for the board's tiles, row for row.
    #[track_caller]
    pub fn see_board(&mut self, board: &Board) -> &mut Self {
        let filled = |row: &[Tile]| row.iter().copied().filter(|tile| !tile.is_empty()).collect();
        let rows: Vec<Vec<Tile>> =
            board.rows().map(filled).filter(|row: &Vec<Tile>| !row.is_empty()).collect();
        self.wait(&board.to_string(), |terminal| {
            let tiles = terminal.tiles();
            let shown = tiles.chunk_by(|one, next| one.1 == next.1);
            shown
                .map(|row| row.iter().map(|tile| tile.0).collect::<Vec<_>>())
                .eq(rows.iter().cloned())
        })
    }

    #[track_caller]
    pub fn see_game(&mut self, game: &Game) -> &mut Self {
        self.see_meter("Moves", game.moves())
            .see_meter("Score", game.score())
            .see_board(game.board())
    }

    /// Makes moves here and in `game`, and waits until they are shown.
    #[track_caller]
    pub fn play(&mut self, game: &mut Game, moves: usize) -> &mut Self {
        self.press(&advance(game, moves)).see_game(game)
    }

    #[track_caller]
    pub fn see_gone(&mut self, text: &str) -> &mut Self {
        self.wait(&format!("an end of {text}"), |terminal| !terminal.text().contains(text))
    }

    /// Where `text` first is, once it shows: its column and row, from 0.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.see(text).text();
        let mut lines = screen.lines().zip(0..);
        let place =
            lines.find_map(|(line, row)| Some((line.split_once(text)?.0.chars().count(), row)));
        place.map(|(column, row)| (column as u16, row)).unwrap()
    }

    pub fn drag(&mut self, from: (u16, u16), to: (u16, u16)) -> &mut Self {
        let [from, to] = [from, to].map(|(column, row)| format!("{};{}", column + 1, row + 1));
        self.press(&format!("\x1b[<0;{from}M\x1b[<0;{to}m"))
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let place = self.find(text);
        self.drag(place, place)
    }

    #[track_caller]
    pub fn quit_without_saving(&mut self) {
        self.press("q").see("Quit without saving").press(END);
        assert!(self.press(ENTER).finish().success(), "{}", self.text());
    }

    #[track_caller]
    pub fn quit(&mut self) {
        assert!(self.press("q").finish().success(), "{}", self.text());
    }
}
