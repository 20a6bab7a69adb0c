use crate::pty::Terminal;
use crate::support::{Home, PROGRAM, advance, arrow, dealt, open};
use std::thread::sleep;
use std::time::{Duration, Instant};
use twenty48_desktop::Store;
use twenty48_games::stats::Summary;
use twenty48_games::storage::{Append, GameId, Note, Outcome};
use twenty48_rules::{Direction, Game, Rules, Seed};

const SCREEN: (u16, u16) = (80, 24);
const STARTS: usize = 21;
const KEYS: usize = 60;
/// As a fast player types, so that each key finds the program at rest or in mid-slide.
const KEY_GAP: Duration = Duration::from_millis(25);
const IDLE: Duration = Duration::from_secs(3);

pub fn all(peer: Option<String>) {
    let (empty, veteran) = (Home::new(), holding((0..1000).map(finished).chain([dealt("4")])));
    report("first frame, making the store", (0..STARTS).map(|_| start(&Home::new(), PROGRAM)));
    let first = report("first frame", (0..STARTS).map(|_| start(&empty, PROGRAM)));
    report("first frame, 1,000 past games", (0..STARTS).map(|_| start(&veteran, PROGRAM)));

    let mut terminal = veteran.start_in(SCREEN, &[]);
    sleep(Duration::from_secs(1));
    idle("idle, clock stopped", &terminal);
    let key = keys("4x4", &mut terminal, dealt("4"));
    sleep(Duration::from_secs(1));
    idle("idle, clock running", &terminal);
    memory("memory, 1,000 past games", &terminal);
    drop(terminal);

    for moves in [100, 100_000] {
        let mut game = dealt("10");
        advance(&mut game, moves);
        assert_eq!(game.moves(), moves);
        let (home, name) = (holding([game.clone()]), format!("10x10 at move {moves}"));
        report(&format!("resume, {name}"), (0..STARTS).map(|_| start(&home, PROGRAM)));
        let mut terminal = home.start_in(SCREEN, &[]);
        keys(&name, &mut terminal, game);
        memory(&format!("memory, {name}"), &terminal);
    }

    let student = with_2000_reviewed_games();
    // By keys, since a second click so soon would be ignored as a double click.
    let (to_drill, to_progress) =
        (["a drill", "\x1b[B\r", "Find a good"], ["progress", "\x1b[B\x1b[B\r", "Recent score"]);
    for [name, keys, screen] in [to_drill, to_progress] {
        let time = |_| {
            let mut terminal = student.start_in(SCREEN, &[]);
            let start = Instant::now();
            terminal.press("\x1b").click("Get better").press(keys).see(screen).updated - start
        };
        report(&format!("board to {name}, 2,000 games"), (0..STARTS).map(time));
    }

    if let Some(peer) = peer {
        let peer_first = report("peer: first output", (0..STARTS).map(|_| start(&empty, &peer)));
        let peer_key = report("peer: key to first output", peer_keys(&empty, &peer));
        println!("ours / peer's: start {:.1}x, key {:.1}x", first / peer_first, key / peer_key);
    }
}

fn finished(index: u64) -> Game {
    let mut game = Game::new(Rules::default(), Seed::from_text("past").nth(index));
    advance(&mut game, usize::MAX);
    game
}

fn id(index: u64) -> GameId {
    GameId::from_random(Seed::from_text("id").nth(index).bits())
}

/// Twenty games a hundred times over, since reviewing them all would take minutes.
fn with_2000_reviewed_games() -> Home {
    let few = holding((0..20).map(finished));
    few.feed(&["progress"], "");
    let notes = Store::open_in(few.path()).unwrap().notes().unwrap();
    let home = holding((0..2000).map(|index| finished(index % 20)));
    let mut store = Store::open_in(home.path()).unwrap();
    for index in 0..2000 {
        let note = notes.iter().find(|note| note.game == id(index % 20)).unwrap();
        store.save_note(&Note { game: id(index), ..note.clone() }).unwrap();
    }
    home
}

fn holding(games: impl IntoIterator<Item = Game>) -> Home {
    let home = Home::new();
    let mut store = Store::open_in(home.path()).unwrap();
    for (game, index) in games.into_iter().zip(0..) {
        let summary = Summary::of(&game, 1_800_000_000 + index as i64, false);
        let append = Append {
            id: id(index),
            expects: 0,
            stamp: 1,
            header: Some(game.header()),
            first_event: 0,
            lines: game.log().iter().map(ToString::to_string).collect(),
            summary: summary.to_json(),
        };
        assert_eq!(store.append(&append).unwrap(), Outcome::Stored);
    }
    home
}

/// From before the process is made until the last byte of its first frame.
fn start(home: &Home, program: &str) -> Duration {
    let (command, start) = (home.command(program, &[]), Instant::now());
    let mut terminal = open(command, SCREEN);
    let time = terminal.updated - start;
    terminal.press("\x03").finish();
    time
}

/// Times moves and then their undos, each until the frame that shows the new count.
fn keys(name: &str, terminal: &mut Terminal, mut game: Game) -> f64 {
    let mut press = |key: &str, moves: usize| {
        sleep(KEY_GAP);
        let start = Instant::now();
        terminal.press(key).see_meter("Moves", moves).updated - start
    };
    let times = (0..KEYS).map(|_| press(&advance(&mut game, 1), game.moves()));
    let median = report(&format!("move to frame, {name}"), times);
    let times = (1..=KEYS).map(|undone| press("u", game.moves() - undone));
    report(&format!("undo to frame, {name}"), times);
    median
}

fn peer_keys(home: &Home, peer: &str) -> impl Iterator<Item = Duration> {
    let press = move |direction: Direction| {
        let mut terminal = open(home.command(peer, &[]), SCREEN);
        sleep(KEY_GAP);
        // Where this key moves nothing, its opposite does.
        let keys = [direction, Direction::ALL[direction as usize ^ 1]].map(arrow).concat();
        let start = Instant::now();
        terminal.press(&keys).wait("output", |terminal| terminal.updated > start).updated - start
    };
    Direction::ALL.into_iter().cycle().take(STARTS).map(press)
}

/// Gives the median, in milliseconds.
fn report(name: &str, times: impl Iterator<Item = Duration>) -> f64 {
    let mut millis: Vec<f64> = times.map(|time| time.as_secs_f64() * 1e3).collect();
    millis.sort_by(f64::total_cmp);
    let [median, high] = [50, 95].map(|percent| millis[(millis.len() - 1) * percent / 100]);
    println!("{name:<40}{median:>8.2} ms   95th percentile {high:.2} ms");
    median
}

fn idle(name: &str, terminal: &Terminal) {
    let nanos = || {
        let threads = std::fs::read_dir(format!("/proc/{}/task", terminal.id())).ok()?;
        let used = threads.map(|thread| {
            let counts = std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
            counts.split(' ').next()?.parse::<f64>().ok()
        });
        used.sum::<Option<f64>>()
    };
    let before = nanos();
    sleep(IDLE);
    match nanos().zip(before) {
        Some((after, before)) => {
            println!(
                "{name:<40}{:>8.3} % of a core",
                (after - before) / IDLE.as_nanos() as f64 * 100.0
            );
        }
        None => println!("{name:<40}needs Linux"),
    }
}

fn memory(name: &str, terminal: &Terminal) {
    let status = std::fs::read_to_string(format!("/proc/{}/status", terminal.id()));
    let peak = status.ok().and_then(|status| {
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<f64>().ok()
    });
    match peak {
        Some(kibibytes) => println!("{name:<40}{:>8.1} MB at the peak", kibibytes * 1024.0 / 1e6),
        None => println!("{name:<40}needs Linux"),
    }
}
