//! What a player, or a screen reader, finds on the screen. No display is needed.

mod languages;
mod player;

use eframe::egui::accesskit::{Live, Role};
use eframe::egui::{self, Key, Modifiers, Rect, Shape, TouchPhase, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use player::{USUAL, Window, button, open, open_board, open_in_chinese, press};
use twenty48_app::view::short_number;
use twenty48_app::{Action, Event, LaunchOptions, ModeName, Page};
use twenty48_games::storage::Outcome;
use twenty48_rules::{Direction, Tile};

const ONE_PAIR: &str = "0 0 0 0/0 2 2 0/0 0 0 0/0 0 0 0";

fn sized(size: &str) -> LaunchOptions {
    LaunchOptions { size: size.parse().ok(), seed: "test".parse().ok(), ..LaunchOptions::default() }
}

fn click(window: &mut Window, label: &str) {
    window.get_by_role_and_label(Role::Button, label).click();
    window.run();
}

fn moves(window: &Window) -> Vec<Direction> {
    window.state().app.game().steps(0).map(|step| step.direction).collect()
}

fn board(window: &Window) -> Rect {
    window.get_by_role(Role::Grid).rect()
}

fn lose(window: &mut Window) {
    for direction in Direction::ALL.into_iter().cycle() {
        if window.state().app.game().is_over() {
            break;
        }
        window.state_mut().send(Event::Swipe(direction));
    }
    window.run();
}

/// Where `text` was painted in the last frame.
fn painted(window: &Window, text: &str) -> Vec<Rect> {
    let place = |shape: &Shape| match shape {
        Shape::Text(shape) if shape.galley.text() == text => Some(shape.visual_bounding_rect()),
        _ => None,
    };
    window.output().shapes.iter().filter_map(|clipped| place(&clipped.shape)).collect()
}

#[test]
fn every_cell_tells_its_place_and_its_tile() {
    let window = open_board("2 0 0 0 4/0 0 131072 0 0/0 0 0 0 8");
    let grid = window.get_by_role_and_label(Role::Grid, "Board, 3 rows of 5");
    assert_eq!(grid.get_all_by_role(Role::Row).count(), 3);
    assert_eq!(grid.get_all_by_role(Role::GridCell).count(), 15);
    grid.get_by_label("Row 1, column 2: empty");
    let middle = grid.get_by_label("Row 2, column 3: 131072").rect();
    assert!(middle.center().distance(grid.rect().center()) < 1.0);
}

#[test]
fn a_move_changes_the_labels_and_is_announced() {
    let mut window = open_board(ONE_PAIR);
    press(&mut window, &[Key::ArrowLeft]);
    window.get_by_label("Row 2, column 1: 4");
    window.get_by_label("Score 4");
    let status = window.get_by_role(Role::Status).accesskit_node();
    assert_eq!(status.live(), Live::Polite);
    assert!(status.label().unwrap().starts_with("Moved left for 4 points"));
}

#[test]
fn every_number_fits_inside_its_tile_and_is_shortened_sooner_than_shrunk() {
    for side in [6, 16] {
        let value = |cell: usize| if cell < 30 { 2u64 << cell } else { 0 };
        let row =
            |row| (0..side).map(|column| format!("{} ", value(row * side + column))).collect();
        let window = open_board(&(0..side).map(row).collect::<Vec<String>>().join("/"));
        for cell in 0..30 {
            let (row, column, value) = (cell / side + 1, cell % side + 1, value(cell));
            let tile = window.get_by_label(&format!("Row {row}, column {column}: {value}")).rect();
            let fits = |number: &Rect| tile.contains_rect(*number) && number.height() >= 6.0;
            let forms =
                (3..=10).map(|length| short_number(Tile::from_value(value).unwrap(), length));
            let mut numbers = forms.flat_map(|form| painted(&window, &form));
            assert!(numbers.any(|number| fits(&number)), "{value} on {side}x{side}");
        }
    }
}

#[test]
fn a_tile_is_seen_between_its_cells_and_then_frames_stop() {
    let mut window = open_board("0 0 0 64/0 0 0 0/0 0 0 0/0 0 0 0");
    let start = painted(&window, "64")[0].center().x;
    window.state_mut().send(Event::Swipe(Direction::Left));
    window.state_mut().now.millis += 30;
    window.step();
    let midway = painted(&window, "64")[0].center().x;
    assert!(window.ctx.has_requested_repaint());
    window.run();
    let end = painted(&window, "64")[0].center().x;
    assert!(end + 20.0 < midway && midway < start - 20.0, "{start}, {midway}, {end}");
    assert!(!window.ctx.has_requested_repaint());
}

#[test]
fn letters_that_move_go_by_position_and_the_others_by_name() {
    let mut window = open_board(ONE_PAIR);
    // As on AZERTY and Dvorak: what is printed on the key, then its place on a US keyboard.
    for (key, place) in [(Key::Q, Key::A), (Key::Z, Key::W), (Key::E, Key::D), (Key::U, Key::F)] {
        let (physical_key, modifiers) = (Some(place), Modifiers::NONE);
        window.event(egui::Event::Key {
            key,
            physical_key,
            pressed: true,
            repeat: false,
            modifiers,
        });
    }
    window.key_press_modifiers(Modifiers::ALT, Key::ArrowDown);
    window.run();
    assert_eq!(moves(&window), [Direction::Left, Direction::Up]);
}

#[test]
fn a_swipe_moves_once_and_before_the_finger_lifts() {
    let mut window = open_board(ONE_PAIR);
    let start = board(&window).center();
    button(&window, start, true);
    window.hover_at(start + vec2(3.0, 40.0));
    window.run();
    assert_eq!(moves(&window), [Direction::Down]);
    window.hover_at(start + vec2(-200.0, 60.0));
    button(&window, start + vec2(-200.0, 60.0), false);
    window.run();
    assert_eq!(moves(&window), [Direction::Down]);
}

#[test]
fn a_cancelled_touch_moves_nothing_and_a_drag_beside_the_board_moves() {
    let mut window = open_board(ONE_PAIR);
    let pos = board(&window).center();
    button(&window, pos, true);
    let (device_id, id) = (egui::TouchDeviceId(1), egui::TouchId(1));
    window.event(egui::Event::Touch { device_id, id, phase: TouchPhase::Cancel, pos, force: None });
    window.hover_at(pos + vec2(90.0, 0.0));
    let beside = board(&window).right_top() + vec2(120.0, 0.0);
    button(&window, beside, true);
    button(&window, beside - vec2(200.0, 0.0), false);
    window.run();
    assert_eq!(moves(&window), [Direction::Left]);
}

#[test]
fn a_pinch_moves_nothing() {
    let mut window = open_board(ONE_PAIR);
    let (pos, device_id) = (board(&window).center(), egui::TouchDeviceId(1));
    let land = |id| {
        let (id, phase) = (egui::TouchId(id), TouchPhase::Start);
        egui::Event::Touch { device_id, id, phase, pos, force: None }
    };
    window.event(land(1));
    button(&window, pos, true);
    window.event(land(2));
    window.hover_at(pos + vec2(90.0, 0.0));
    button(&window, pos + vec2(90.0, 0.0), false);
    window.run();
    assert_eq!(moves(&window), []);
}

#[test]
fn a_double_click_on_a_row_does_not_land_on_the_next_page() {
    let mut window = open(sized("4"), USUAL);
    press(&mut window, &[Key::Escape]);
    let row = window.get_by_label("New game: size and mode").rect().center();
    window.state_mut().frame_millis = 20;
    for _ in 0..2 {
        window.hover_at(row);
        button(&window, row, true);
        button(&window, row, false);
        window.run();
    }
    window.state_mut().frame_millis = 100;
    window.get_by_role_and_label(Role::Group, "New game");
}

#[test]
fn the_instructions_go_once_the_game_is_under_way() {
    let mut window = open(sized("4"), USUAL);
    window.get_by_label_contains("Equal tiles join");
    press(
        &mut window,
        &[[Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight, Key::ArrowUp]; 4].concat(),
    );
    assert!(window.query_by_label_contains("Equal tiles join").is_none());
}

#[test]
fn the_game_can_be_played_by_clicks_or_by_a_screen_reader() {
    let mut window = open_board(ONE_PAIR);
    click(&mut window, "Slide right");
    window.get_by_label("Slide up").click_accesskit();
    window.run();
    assert_eq!(moves(&window), [Direction::Right, Direction::Up]);
    click(&mut window, "Undo");
    assert_eq!(moves(&window), [Direction::Right]);
}

#[test]
fn enter_presses_the_button_that_tab_reached_until_play_goes_on() {
    let mut window = open_board(ONE_PAIR);
    press(&mut window, &[Key::Tab]);
    assert!(window.get_by_label("Learn to play").is_focused());
    press(&mut window, &[Key::Tab]);
    assert!(window.get_by_label("Slide up").is_focused());
    press(&mut window, &[Key::Enter, Key::ArrowDown, Key::Enter]);
    assert_eq!(moves(&window), [Direction::Up, Direction::Down]);
}

#[test]
fn a_hint_is_marked_at_its_edge_by_a_button_and_does_not_move_the_board() {
    let mut window = open_board("2 4 8 16/4 8 16 32/2 4 8 16/0 0 0 0");
    let before = board(&window);
    click(&mut window, "Hint");
    window.get_by_role_and_label(Role::Group, "Hint").get_by_label_contains("move is down");
    assert_eq!(board(&window), before);
    let is_at_the_foot = |mark: &Rect| mark.center().distance(before.center_bottom()) < 30.0;
    assert!(painted(&window, "Best").iter().any(is_at_the_foot));
    click(&mut window, "Down");
    assert_eq!(moves(&window), [Direction::Down]);
}

#[test]
fn a_click_picks_a_cell_of_the_analysis_board_and_the_next_doubles_it() {
    let analyse = ONE_PAIR.parse().ok();
    let mut window = open(LaunchOptions { analyse, ..LaunchOptions::default() }, USUAL);
    for tile in ["2", "2", "4"] {
        window.get_by_role_and_label(Role::GridCell, &format!("Row 2, column 2: {tile}")).click();
        window.run();
    }
    click(&mut window, "Done");
    window.get_by_role_and_label(Role::GridCell, "Row 2, column 2: 8");
    click(&mut window, "Slide left");
    window.get_by_role_and_label(Role::GridCell, "Row 2, column 1: 8");
}

#[test]
fn a_win_offers_to_keep_playing() {
    let mut window = open_board("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    press(&mut window, &[Key::ArrowLeft]);
    assert!(
        !window.get_by_role_and_label(Role::Dialog, "You win!").rect().intersects(board(&window))
    );
    click(&mut window, "Keep playing");
    assert!(window.query_by_role(Role::Dialog).is_none());
    assert_eq!(window.state().app.game().board().top(), Tile::from_value(2048).unwrap());
}

#[test]
fn a_lost_game_leads_to_a_review_whose_graph_can_be_scrubbed() {
    let mut window = open(sized("3"), USUAL);
    lose(&mut window);
    let played = moves(&window).len();
    window.get_by_role_and_label(Role::Dialog, "Game over!").get_by_label("Review").click();
    window.run();
    let foot = window.get_by_label("Back").rect().top();
    for part in ["The game turned on", "Good ", "To work on", "Lesson: "] {
        let rect =
            window.get_by_role_and_label(Role::Group, "Review").get_by_label_contains(part).rect();
        assert!(rect.bottom() < foot - 12.0, "{part}");
    }
    press(&mut window, &[Key::Enter]);
    window.get_by_role_and_label(Role::Button, "Try again");

    let graph = window.get_by_role(Role::Slider).rect();
    window.hover_at(graph.center());
    button(&window, graph.center(), true);
    for (place, at) in [(graph.right_center(), played), (graph.left_center(), 1)] {
        window.hover_at(place);
        window.run();
        window.get_by_label(&format!("Move {at}/{played}"));
        assert_eq!(window.get_by_role(Role::Slider).rect(), graph);
    }
}

#[test]
fn pausing_a_timed_game_hides_the_tiles_from_sight_and_from_readers() {
    let mut window = open(LaunchOptions { mode: Some(ModeName::Blitz), ..sized("4") }, USUAL);
    press(&mut window, &[Key::ArrowLeft, Key::ArrowDown, Key::P]);
    assert_eq!(window.get_all_by_label_contains(": empty").count(), 16);
    assert!(!painted(&window, "2").iter().any(|number| board(&window).contains_rect(*number)));
}

#[test]
fn the_arrows_of_a_setting_step_it_both_ways() {
    let mut window = open(sized("4"), USUAL);
    press(&mut window, &[Key::Escape, Key::ArrowDown, Key::ArrowDown, Key::Enter, Key::Enter]);
    for label in ["Another size, or other rules", "Rows: previous", "Columns: next", "Start"] {
        click(&mut window, label);
    }
    window.get_by_label("Board, 3 rows of 5");
}

#[test]
fn keys_reach_the_end_of_a_long_page_in_a_small_window() {
    let mut window = open(sized("4"), vec2(400.0, 480.0));
    press(&mut window, &[Key::Escape, Key::End]);
    assert!(window.get_by_label("Quit").rect().bottom() < window.get_by_label("Back").rect().top());
    press(&mut window, &[Key::F1, Key::End]);
    let last = window.get_by_label_contains("Every move is saved").rect();
    assert!(last.bottom() < window.get_by_label("Back").rect().top());
}

#[test]
fn a_store_that_fails_raises_an_alert_above_the_game() {
    let mut window = open_board(ONE_PAIR);
    window.state_mut().outcome = Outcome::Failed("the disk is full".into());
    press(&mut window, &[Key::ArrowLeft]);
    let alert = window.get_by_role_and_label(Role::Alert, "Not saving: the disk is full").rect();
    assert!(alert.bottom() < window.get_by_role(Role::Header).rect().top());
}

#[test]
fn chinese_has_its_own_labels_and_says_in_english_when_it_has_no_font() {
    let window = open_in_chinese();
    window.get_by_role_and_label(Role::Button, "向左滑动");
    let alert = window.get_by_role(Role::Alert).accesskit_node().label().unwrap();
    assert!(alert.starts_with("No font is installed"), "{alert}");
}

/// The harness also fails any frame with an unnamed control or a letter that no font has.
#[test]
fn every_screen_keeps_its_board_and_buttons_inside_any_window() {
    let pages = [Page::Menu, Page::Modes, Page::Import, Page::Games, Page::Statistics, Page::Help];
    for size in
        [USUAL, vec2(400.0, 480.0), vec2(540.0, 480.0), vec2(480.0, 1200.0), vec2(1800.0, 480.0)]
    {
        for shape in ["2", "2x16", "16x2"] {
            let mut window = open(sized(shape), size);
            let check = |window: &Window| {
                let parts = [Role::Grid, Role::Toolbar, Role::Dialog, Role::Header];
                let frame = Rect::from_min_size(egui::Pos2::ZERO, size);
                for part in parts.into_iter().flat_map(|role| window.query_all_by_role(role)) {
                    assert!(frame.contains_rect(part.rect()), "{shape} in {size}: {part:?}");
                }
            };
            for key in [Key::ArrowLeft, Key::ArrowDown, Key::I, Key::P, Key::P, Key::R] {
                press(&mut window, &[key]);
                check(&window);
            }
            for page in pages.into_iter().filter(|_| shape == "2") {
                window.state_mut().send(Event::Action(Action::Open(page)));
                window.run();
                check(&window);
            }
        }
    }
}

#[test]
fn a_window_squeezed_to_nothing_still_plays() {
    for size in [vec2(40.0, 40.0), vec2(900.0, 40.0), vec2(40.0, 900.0)] {
        let mut window = open(sized("16"), size);
        for key in [Key::ArrowLeft, Key::I, Key::P, Key::P, Key::T, Key::Escape, Key::S, Key::R] {
            press(&mut window, &[key]);
        }
        assert_eq!(moves(&window), [Direction::Left, Direction::Down]);
    }
}
