use super::*;
use ratatui::buffer::Cell;
use ratatui::style::Color;
use twenty48_app::theme::{Palette, Rgb};
use twenty48_app::view::{Motion, MotionKind, Slider, short_number};
use twenty48_app::{App, Effect, Event, Key, Language, Launch, LaunchOptions, Now, Opening};
use twenty48_coach::Coach;
use twenty48_games::storage::Stored;
use twenty48_rules::{Direction, Tile};

const LATER: u64 = 60_000;

/// The view after these keys, with the AI's answers in. `^` is Escape.
fn view_after(size: &str, keys: &str, language: Language) -> View {
    let launch = Launch {
        abilities: crate::full_screen::ABILITIES,
        opening: Opening::Play(LaunchOptions {
            size: size.parse().ok(),
            ..LaunchOptions::default()
        }),
        stored: Ok(Stored::default()),
        locale: String::new(),
        language: Some(language),
        entropy: 1,
        utc_offset_seconds: 0,
    };
    let (mut app, _) = App::launch(launch, Now::default());
    let mut coach = Coach::without_data();
    for key in keys.chars() {
        let mut events = vec![Event::Key(if key == '^' { Key::Escape } else { Key::Char(key) })];
        while let Some(event) = events.pop() {
            for effect in app.update(event, Now::default()) {
                if let Effect::Think(question) = effect {
                    events.push(Event::Thought(coach.answer(&question, &mut drop)));
                }
            }
        }
    }
    app.view(Now::default())
}

/// One of each kind of screen.
fn views(language: Language) -> Vec<View> {
    let lost = "wasd".repeat(20);
    let after_losing =
        ["", "v", "r", "t", "g", "?", "^", "^ss ", "c"].map(|keys| lost.clone() + keys);
    let small = after_losing.iter().map(|keys| view_after("2x3", keys, language));
    let others = [("4", "wasdi"), ("16", "wap"), ("2x16", "wasd"), ("16x2", "ww")];
    let mut views: Vec<View> =
        small.chain(others.map(|(size, keys)| view_after(size, keys, language))).collect();
    views[0].warning = Some(language.not_saving(&"a long cause ".repeat(12)));
    views
}

fn drawn(view: &View, millis: u64, (width, height): (u16, u16), depth: Depth) -> Buffer {
    frame(view, millis, Rect::new(0, 0, width, height), depth, &mut Scroll::default()).0
}

fn text(buffer: &Buffer) -> String {
    buffer.content.iter().map(Cell::symbol).filter(|&symbol| symbol != " ").collect()
}

fn contrast(ink: Color, ground: Color) -> f32 {
    let [ink, ground] = [ink, ground].map(|colour| match colour {
        Color::Rgb(red, green, blue) => Rgb(red, green, blue),
        Color::Indexed(index) => colours::indexed(index),
        other => panic!("{other} depends on the terminal's own colours"),
    });
    ink.contrast(ground)
}

#[test]
fn every_screen_draws_in_any_terminal_and_says_something_in_all_but_the_tiniest() {
    for view in [Language::English, Language::Chinese].into_iter().flat_map(views) {
        for width in [0, 1, 2, 3, 5, 9, 14, 23, 37, 52, 80, 131] {
            for height in [0, 1, 2, 3, 4, 6, 8, 13, 24, 45] {
                let depth = [Depth::True, Depth::None][usize::from(width + height) % 2];
                let shown = text(&drawn(&view, 40, (width, height), depth));
                assert!(width < 9 || height < 3 || shown.contains(char::is_alphabetic));
            }
        }
    }
}

#[test]
fn every_tile_has_a_contrast_of_4_5_and_differs_from_its_neighbours_in_every_theme_and_depth() {
    for palette in Palette::ALL {
        for depth in [Depth::True, Depth::Indexed] {
            let colours = Colours { depth, palette };
            let mut before = colours.fill(palette.empty);
            for tile in (1..).map_while(Tile::from_exponent) {
                let look = palette.tile(tile);
                let (ink, fill) = (colours.ink(look.text, look.fill), colours.fill(look.fill));
                let case = format!("{tile} in {} at {depth:?}", palette.name);
                assert!(contrast(ink, fill) >= 4.5, "{case}");
                assert!(![before, colours.fill(palette.board)].contains(&fill), "{case}");
                before = fill;
            }
        }
    }
}

#[test]
fn every_letter_on_every_screen_has_a_contrast_of_4_5() {
    for mut view in views(Language::English) {
        for (palette, depth) in
            Palette::ALL.into_iter().flat_map(|p| [(p, Depth::True), (p, Depth::Indexed)])
        {
            view.palette = palette;
            let cells = drawn(&view, LATER, (100, 30), depth).content;
            for cell in cells.iter().filter(|cell| cell.symbol().contains(char::is_alphanumeric)) {
                assert!(contrast(cell.fg, cell.bg) >= 4.5, "{cell:?} in {}", palette.name);
            }
        }
    }
}

#[test]
fn a_tile_passes_through_the_places_between_its_cells() {
    let mut view = view_after("4", "", Language::English);
    view.board.tiles = "0 0 0 2/0 0 0 0/0 0 0 0/0 0 0 0".parse().unwrap();
    let sliders = vec![Slider { tile: Tile::TWO, from: 0, to: 3 }];
    let kind = MotionKind::Slide { sliders, merged: vec![], spawned: vec![] };
    view.board.motion = Some(Motion { serial: 1, start: 0, slide: 100, settle: 0, kind });
    let Rgb(red, green, blue) = view.palette.tile(Tile::TWO).fill;
    let places = [0, 16, 32, 48, 100].map(|millis| {
        let cells = drawn(&view, millis, (80, 24), Depth::True).content;
        cells.iter().position(|cell| cell.bg == Color::Rgb(red, green, blue)).unwrap()
    });
    assert!(places.is_sorted_by(|earlier, later| earlier < later), "{places:?}");
}

#[test]
fn a_refused_move_nudges_the_tiles_either_way_on_small_and_large_screens() {
    for direction in [Direction::Left, Direction::Down] {
        for size in [(80, 24), (150, 50)] {
            let mut view = view_after("4", "", Language::English);
            let kind = MotionKind::Nudge(direction);
            view.board.motion = Some(Motion { serial: 1, start: 0, slide: 100, settle: 0, kind });
            let [before, during, after] =
                [0, 50, 100].map(|at| drawn(&view, at, size, Depth::True));
            assert!(before != during && before == after, "{direction} in {size:?}");
        }
    }
}

#[test]
fn a_number_is_shortened_only_when_it_must_be() {
    let label = |value, width| short_number(Tile::from_value(value).unwrap(), width);
    assert_eq!([label(131_072, 6), label(131_072, 4), label(2048, 3)], ["131072", "131k", "2k"]);
    for tile in (1..).map_while(Tile::from_exponent) {
        let short = short_number(tile, 3);
        assert!(short.len() <= 3 && short.contains(|digit| ('1'..='9').contains(&digit)), "{tile}");
    }
}
