//! The time to build a frame, from input to triangles, while tiles move on a crowded board.
//! The peer is a grid of egui's own buttons that shows the same numbers and nothing else.

use eframe::egui::{self, Context, RawInput, Rect, Ui, vec2};
use std::hint::black_box;
use std::time::{Duration, Instant};
use twenty48_app::{App, Event, Launch, LaunchOptions, Now, Opening};
use twenty48_games::storage::{Key, Reply, Stored, Value};
use twenty48_rules::{Board, Direction, Size, Tile};
use twenty48_window::Screen;

const FRAMES: u64 = 3000;
const FRAMES_A_MOVE: u64 = 10;

fn main() {
    println!("board  screen reader  median ms  99th ms  egui buttons ms  ratio");
    for (side, has_reader) in [(4, false), (16, false), (4, true), (16, true)] {
        let board = crowded(side);
        let [median, slow] = game(&board, has_reader);
        let [peer, _] = stock_buttons(&board, has_reader);
        let size = board.size();
        let size = size.to_string();
        println!(
            "{size:<5}  {has_reader:<13}  {median:>9.3}  {slow:>7.3}  {peer:>15.3}  {:>5.2}",
            median / peer
        );
    }
}

/// Full but for its last cell, with tiles from 2 to 1024 and a pair to merge.
fn crowded(side: usize) -> Board {
    let size = Size::new(side, side).expect("a board's side");
    let mut exponents: Vec<u8> = (0..size.cells()).map(|cell| (cell * 7 % 10 + 1) as u8).collect();
    exponents[1] = exponents[0];
    exponents[size.cells() - 1] = Tile::EMPTY.exponent();
    Board::from_exponents(size, &exponents).expect("as many tiles as cells")
}

fn game(board: &Board, has_reader: bool) -> [f64; 2] {
    let launch = Launch {
        abilities: twenty48_window::ABILITIES,
        opening: Opening::Play(LaunchOptions::default()),
        stored: Ok(Stored::default()),
        locale: "en".into(),
        language: None,
        entropy: 1,
        utc_offset_seconds: 0,
    };
    let (mut app, _) = App::launch(launch, Now::default());
    let context = Context::default();
    let mut screen = Screen::new(&context);
    let mut times = Vec::new();
    for frame in 0..FRAMES {
        let now = Now { millis: frame * 16, unix_millis: 0 };
        if frame % FRAMES_A_MOVE == 0 {
            app.update(Event::Import(board.to_string()), now);
            // An import first asks the store whether it has that game.
            let value = Ok(Value::Summaries(Vec::new()));
            app.update(Event::Store(Reply::Read { key: Key::Summaries, value }), now);
            app.update(Event::Swipe(Direction::Left), now);
            assert_eq!((app.game().board().size(), app.game().moves()), (board.size(), 1));
        }
        times.push(time(&context, has_reader, |ui| {
            black_box((screen.read(ui.ctx()), screen.show(ui, &app.view(now), now.millis)));
        }));
    }
    median_and_99th(times)
}

fn stock_buttons(board: &Board, has_reader: bool) -> [f64; 2] {
    let context = Context::default();
    let grid = |ui: &mut Ui| {
        egui::Grid::new("board").show(ui, |ui| {
            for row in board.rows() {
                row.iter().for_each(|tile| drop(ui.button(tile.to_string())));
                ui.end_row();
            }
        });
    };
    median_and_99th((0..FRAMES).map(|_| time(&context, has_reader, grid)).collect())
}

fn time(context: &Context, has_reader: bool, draw: impl FnMut(&mut Ui)) -> Duration {
    if has_reader {
        context.enable_accesskit();
    }
    let screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, vec2(1000.0, 700.0)));
    let start = Instant::now();
    let mut output = context.run_ui(RawInput { screen_rect, ..RawInput::default() }, draw);
    black_box(context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
    output.drop_without_applying_deltas();
    start.elapsed()
}

fn median_and_99th(mut times: Vec<Duration>) -> [f64; 2] {
    times.sort();
    [50, 99].map(|percent| times[times.len() * percent / 100].as_secs_f64() * 1e3)
}
