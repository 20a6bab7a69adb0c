//! The real window, under Xvfb, with real keys and drags.

#![cfg(all(feature = "window", target_os = "linux"))]

mod desktop;
mod platforms;
#[allow(dead_code, reason = "shared with the command-line tests")]
#[path = "../cli/support.rs"]
mod support;

use desktop::{Desktop, Process, wait_for};
use serde_json::{Value, json};
use std::process::{Command, Stdio};
use support::Home;
use twenty48_app::theme::{CLASSIC, DARK, Rgb};
use twenty48_rules::Direction::{self, Down, Left, Right, Up};
use twenty48_rules::{Game, Rules};

const SEEDED: [&str; 4] = ["--size", "6", "--seed", "window"];
const ON_THE_BOARD: [i32; 2] = [300, 400];

/// The game that `SEEDED` deals, after these moves.
fn after(moves: &[Direction]) -> Value {
    let rules = Rules::default().with_size("6".parse().unwrap());
    let mut game = Game::new(rules, "window".parse().unwrap());
    for &direction in moves {
        let _ = game.play(direction);
    }
    json!([game.board(), game.score(), game.moves()])
}

fn stored(home: &Home) -> Value {
    let state: Value =
        serde_json::from_str(&home.run(&["show", "--json"]).stdout).unwrap_or_default();
    json!([state["board"], state["score"], state["moves"]])
}

#[track_caller]
fn assert_points_to_the_terminal(mut command: Command, cause: &str) {
    let output = command.output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), errors.lines().count()), (Some(1), 1), "{errors}");
    assert!(errors.contains(cause) && errors.contains("`twenty48`"), "{errors}");
}

#[test]
fn with_no_display_one_line_points_to_the_terminal_game() {
    let home = Home::new();
    for (language, cause) in [("en", "no display"), ("zh", "显示器")] {
        let mut command = home.command(&["window", "--lang", language]);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        assert_points_to_the_terminal(command, cause);
    }
    assert_eq!(home.0.path().read_dir().unwrap().count(), 0, "no game was started");
}

#[test]
fn a_wrong_command_line_is_refused_before_a_window_opens() {
    Home::new().run(&["window", "--mode", "daily", "--size", "5"]).assert_fails(2, "daily");
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_opengl_one_line_points_to_the_terminal_game() {
    let (desktop, home) = (Desktop::with(&["-extension", "GLX"]), Home::new());
    let mut command = desktop.command(&home, &[]);
    command.env("__EGL_VENDOR_LIBRARY_DIRS", home.0.path());
    assert_points_to_the_terminal(command, "OpenGL");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_system_library_that_cannot_be_loaded_is_one_line_and_no_panic() {
    let desktop = Desktop::new();
    for (library, cause) in [("libxkbcommon-x11", "libxkbcommon-x11"), ("libXcursor", "libraries")]
    {
        let home = Home::new();
        for ending in ["so", "so.0", "so.1"] {
            std::fs::write(home.0.path().join(format!("{library}.{ending}")), "").unwrap();
        }
        let mut command = desktop.command(&home, &[]);
        command.env("LD_LIBRARY_PATH", home.0.path());
        assert_points_to_the_terminal(command, cause);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn no_key_of_a_burst_is_dropped() {
    let (desktop, home) = (Desktop::new(), Home::new());
    let window = desktop.open(&home, &SEEDED);
    window.press(&["Left", "Down", "Right", "Up", "a", "a", "s", "d", "w", "Up"].repeat(30));
    let moves = [Left, Down, Right, Up, Left, Left, Down, Right, Up, Up].repeat(30);
    wait_for(after(&moves), || stored(&home));
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_letters_that_move_keep_their_places_on_azerty() {
    let (desktop, home) = (Desktop::new(), Home::new());
    desktop.run("setxkbmap", &["fr"]);
    let window = desktop.open(&home, &SEEDED);
    window.press(&["q", "s", "d", "z", "q"]);
    wait_for(after(&[Left, Down, Right, Up, Left]), || stored(&home));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_drag_is_one_move_and_a_twitch_is_none() {
    let (desktop, home) = (Desktop::new(), Home::new());
    let window = desktop.open(&home, &SEEDED);
    wait_for(true, || window.count([0xbbada0])[0] > 0);
    for by in [[-120, 15], [6, 0], [-20, 200], [60, 0], [0, 0], [30, -90]] {
        window.drag(ON_THE_BOARD, by);
    }
    wait_for(after(&[Left, Down, Right, Up]), || stored(&home));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_goes_from_the_window_to_the_terminal_and_back() {
    let (desktop, home) = (Desktop::new(), Home::new());
    let window = desktop.open(&home, &SEEDED);
    window.press(&["Left", "Down", "ctrl+q"]);
    window.assert_closes();
    home.feed(&["--plain"], "right\nup\n").text();
    let window = desktop.open(&home, &[]);
    window.press(&["Left", "Right", "ctrl+z", "Down"]);
    wait_for(after(&[Left, Down, Right, Up, Left, Down]), || stored(&home));
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_pasted_board_is_drawn_in_the_classic_colours() {
    let (desktop, home) = (Desktop::new(), Home::new());
    let file = home.0.path().join("board.txt");
    std::fs::write(&file, "2 4 8 16\r\n32 64 128 256\r\n512 1024 2048 0\r\n0 0 0 0\r\n").unwrap();
    let mut xclip = desktop.tool("xclip");
    xclip.args(["-quiet", "-selection", "clipboard"]).arg(file).stderr(Stdio::null());
    let _clipboard = Process::start(&mut xclip);
    wait_for(false, || desktop.clipboard().is_empty());

    let window = desktop.open(&home, &[]);
    window.press(&["ctrl+v"]);
    let colours = [
        0xbbada0, 0xccc0b3, 0xeee4da, 0xede0c8, 0xf2b179, 0xf59563, 0xf67c5f, 0xf65e3b, 0xf3dd8c,
        0x8fbf4d, 0x3fae9c, 0x8fb8f0, 0xedc22e,
    ];
    wait_for([true; 13], || window.count(colours).map(|pixels| pixels > 8_000));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_board_grows_with_the_window_and_with_the_screens_density() {
    let (desktop, home) = (Desktop::new(), Home::new());
    let window = desktop.open(&home, &SEEDED);
    wait_for(true, || window.count([0xccc0b3])[0] > 100_000);
    let [usual] = window.count([0xccc0b3]);
    let times_usual = |[pixels]: [usize; 1]| (pixels as f32 / usual as f32).round();
    window.resize(2000, 1400);
    wait_for(4.0, || times_usual(window.count([0xccc0b3])));
    window.press(&["ctrl+w"]);
    window.assert_closes();

    let mut dense = desktop.command(&home, &SEEDED);
    dense.env("WINIT_X11_SCALE_FACTOR", "2");
    let window = desktop.open_with(dense);
    wait_for(4.0, || times_usual(window.count([0xccc0b3])));
}

#[test]
#[ignore = "needs Xvfb, xdotool and xprop"]
fn the_window_has_a_title_and_an_icon() {
    let (desktop, home) = (Desktop::new(), Home::new());
    let window = desktop.open(&home, &[]);
    assert!(window.property("_NET_WM_NAME").contains("2048 - twenty48"));
    assert!(window.property("_NET_WM_ICON").contains("CARDINAL"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_theme_chosen_in_the_settings_is_there_next_time() {
    let (desktop, home) = (Desktop::new(), Home::new());
    let window = desktop.open(&home, &[]);
    window.press(&["Escape", "Up", "Up", "Up", "Up", "Return", "Down", "Right", "ctrl+q"]);
    window.assert_closes();
    let window = desktop.open(&home, &[]);
    let pages = [&CLASSIC, &DARK].map(|palette| hex(palette.page));
    wait_for([false, true], || window.count(pages).map(|pixels| pixels > 50_000));
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn sharing_the_daily_game_fills_the_clipboard() {
    let (desktop, home) = (Desktop::new(), Home::new());
    let window = desktop.open(&home, &["--mode", "daily"]);
    window.press(&["Left", "Down", "c"]);
    wait_for(true, || desktop.clipboard().starts_with("twenty48 daily 20"));
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a Chinese font"]
fn chinese_uses_an_installed_font_and_warns_only_when_there_is_none() {
    let (desktop, home) = (Desktop::new(), Home::new());
    let no_fonts = home.0.path().join("fonts.conf");
    std::fs::write(&no_fonts, "<fontconfig><cachedir>.</cachedir></fontconfig>").unwrap();
    for lacks_font in [false, true] {
        let mut command = desktop.command(&home, &["--lang", "zh"]);
        command.envs(lacks_font.then_some(("FONTCONFIG_FILE", &no_fonts)));
        let window = desktop.open_with(command);
        let board_and_warning = [CLASSIC.board, CLASSIC.bad].map(hex);
        wait_for([true, lacks_font], || window.count(board_and_warning).map(|count| count > 5_000));
        window.press(&["ctrl+q"]);
        window.assert_closes();
    }
}

fn hex(Rgb(red, green, blue): Rgb) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}
