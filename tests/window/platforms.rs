//! The window on a Wayland compositor, and on a desktop that prefers the dark.

use crate::desktop::{Desktop, Process, wait_for};
use crate::hex;
use crate::support::Home;
use futures_lite::future::block_on;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use twenty48_app::theme::{CLASSIC, DARK};
use zbus::zvariant::Value;

const PORTAL: &str = "/org/freedesktop/portal/desktop";

/// Weston shows itself on the X server, which gives it the keyboard that its headless mode lacks.
#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and weston"]
fn on_wayland_the_window_plays_and_a_blitz_pauses_when_it_is_left() {
    let (desktop, home) = (Desktop::new(), Home::new());
    let mut weston = desktop.tool("weston");
    weston.args(["--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so"]);
    weston.args(["--no-config", "--socket=wayland"]).env("XDG_RUNTIME_DIR", home.0.path());
    let compositor = desktop.open_found_by(["--class", "Weston"], weston);
    wait_for(true, || home.0.path().join("wayland").exists());

    let mut game = desktop.command(&home, &["--seconds", "3600", "--seed", "7"]);
    game.env_remove("DISPLAY").env("WAYLAND_DISPLAY", home.0.path().join("wayland"));
    let _game = Process::start(&mut game);
    wait_for(true, || compositor.count([hex(CLASSIC.board)])[0] > 5_000);
    compositor.press(&["Left", "Up", "Right"]);
    wait_for(true, || home.run(&["show", "--json"]).json()["moves"].as_u64() >= Some(1));
    let has_paused = || home.run(&["export"]).text().contains("\nclock ");
    assert!(!has_paused());

    // Another window covers it and takes the focus.
    let other_home = Home::new();
    let _other = Process::start(game.env("TWENTY48_HOME", other_home.0.path()));
    wait_for(true, has_paused);
}

struct DarkSettings;

#[zbus::interface(name = "org.freedesktop.portal.Settings")]
impl DarkSettings {
    fn read(&self, namespace: &str, key: &str) -> Value<'static> {
        let is_scheme = (namespace, key) == ("org.freedesktop.appearance", "color-scheme");
        Value::Value(Box::new(u32::from(is_scheme).into()))
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and dbus-daemon"]
fn the_automatic_theme_follows_the_desktop_portal() -> zbus::Result<()> {
    let (desktop, home) = (Desktop::new(), Home::new());
    let address = format!("unix:path={}", home.0.path().join("bus").display());
    let mut daemon = Command::new("dbus-daemon");
    daemon.args(["--session", "--print-address", "--address", &address]).stdout(Stdio::piped());
    let mut bus = Process::start(daemon.stderr(Stdio::null()));
    BufReader::new(bus.0.stdout.as_mut().unwrap()).read_line(&mut String::new())?;
    let portal = zbus::connection::Builder::address(&*address)?;
    let portal = portal.name("org.freedesktop.portal.Desktop")?.serve_at(PORTAL, DarkSettings)?;
    let portal = block_on(portal.build())?;

    let mut game = desktop.command(&home, &[]);
    game.env("DBUS_SESSION_BUS_ADDRESS", &address);
    let window = desktop.open_with(game);
    let pages = || window.count([&CLASSIC, &DARK].map(|it| hex(it.page))).map(|it| it > 50_000);
    wait_for([false, true], pages);

    let (interface, light) = ("org.freedesktop.portal.Settings", Value::U32(2));
    let change = ("org.freedesktop.appearance", "color-scheme", light);
    block_on(portal.emit_signal(None::<()>, PORTAL, interface, "SettingChanged", &change))?;
    wait_for([true, false], pages);
    Ok(())
}
