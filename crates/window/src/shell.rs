//! The real window: opens it, joins the screen to the host, and sleeps between events.

use crate::{Screen, fonts, icon, layout};
use eframe::egui::{self, Context, Theme, Ui, ViewportBuilder, ViewportCommand};
use std::any::Any;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use twenty48_app::{Abilities, Action, Controls, Event, Files, Language, Opening, Quitting};
use twenty48_desktop::Host;

pub const ABILITIES: Abilities = Abilities {
    controls: Controls::Keys,
    graphics: true,
    clipboard: true,
    files: Files::Dropped,
    quitting: Quitting::ByFrame,
    address: None,
    installs_empty: false,
};

/// Plays until the window is closed. The error is one line, ready to show.
pub fn run(opening: Opening, language: Option<Language>) -> Result<(), String> {
    let locale = sys_locale::get_locale().unwrap_or_default();
    let words = language.unwrap_or(Language::of_locale(&locale));
    let viewport = ViewportBuilder::default()
        .with_app_id("twenty48")
        .with_title(words.window_title())
        .with_icon(icon::draw())
        .with_inner_size(layout::USUAL_WINDOW)
        .with_min_inner_size(layout::SMALLEST_WINDOW);
    let options = eframe::NativeOptions {
        viewport,
        centered: true,
        dithering: false,
        // `fonts::follow` loads the system's fonts itself.
        system_font_fallback: false,
        ..Default::default()
    };

    // Detect Wayland as winit does. This must come first, since connecting removes
    // `WAYLAND_SOCKET`.
    let is_wayland = cfg!(all(unix, not(target_os = "macos")))
        && ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set);

    // The window libraries panic when a system library is missing, which is no fault of ours.
    static HAS_OPENED: AtomicBool = AtomicBool::new(false);
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if HAS_OPENED.load(Ordering::Relaxed) {
            report(info);
        }
    }));
    let create: eframe::AppCreator = Box::new(|creation| {
        HAS_OPENED.store(true, Ordering::Relaxed);
        Ok(Box::new(Shell::new(&creation.egui_ctx, opening, language, is_wayland)))
    });
    let play = AssertUnwindSafe(|| eframe::run_native("twenty48", options, create));
    match panic::catch_unwind(play) {
        Ok(Err(_)) if HAS_OPENED.load(Ordering::Relaxed) => Err(words.window_lost().into()),
        Ok(result) => result.map_err(|error| explain(&error, words)),
        Err(panic) if HAS_OPENED.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(panic) => Err(words.window_failed(first_line(&*panic))),
    }
}

fn is_set(name: &str) -> bool {
    std::env::var_os(name).is_some_and(|value| !value.is_empty())
}

fn explain(error: &eframe::Error, words: Language) -> String {
    use eframe::Error::{Glutin, NoGlutinConfigs, OpenGL, WinitEventLoop};
    match error {
        WinitEventLoop(_) if !["DISPLAY", "WAYLAND_DISPLAY"].into_iter().any(is_set) => {
            words.window_no_display().into()
        }
        Glutin(_) | NoGlutinConfigs(..) | OpenGL(_) => words.window_no_opengl().into(),
        // What comes before the cause is a place in the library's source.
        other => words.window_failed(other.to_string().rsplit(": ").next().unwrap_or_default()),
    }
}

fn first_line(panic: &(dyn Any + Send)) -> &str {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    let text = text.or(panic.downcast_ref::<&str>().copied());
    text.and_then(|text| text.lines().next()).unwrap_or_default().trim_end_matches('.')
}

struct Shell {
    host: Host,
    screen: Screen,
    /// On Wayland, winit reports neither a dropped file nor minimising.
    is_wayland: bool,
    is_hidden: bool,
    is_dark: bool,
    is_portal_dark: Arc<AtomicBool>,
    /// The language that the system's fonts were chosen for.
    font_language: Option<Language>,
}

impl Shell {
    fn new(
        context: &Context,
        opening: Opening,
        language: Option<Language>,
        is_wayland: bool,
    ) -> Self {
        // The window's size sets the zoom.
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let is_portal_dark = Arc::new(AtomicBool::new(false));
        #[cfg(target_os = "linux")]
        {
            let (is_portal_dark, waker) = (Arc::clone(&is_portal_dark), context.clone());
            crate::portal::follow_darkness(move |is_dark| {
                is_portal_dark.store(is_dark, Ordering::Relaxed);
                waker.request_repaint();
            });
        }
        let files = if is_wayland { Files::PastedOnly } else { ABILITIES.files };
        let (abilities, waker) = (Abilities { files, ..ABILITIES }, context.clone());
        Self {
            host: Host::launch(abilities, opening, language, move || waker.request_repaint()),
            screen: Screen::new(context),
            is_wayland,
            // A Wayland window has no focus at first, which is no reason to pause.
            is_hidden: is_wayland,
            is_dark: false,
            is_portal_dark,
            font_language: None,
        }
    }

    fn follow_system(&mut self, context: &Context) {
        let is_hidden = context.input(|input| {
            let window = input.viewport();
            // A minimised window loses the focus, which is the only sign of it on Wayland.
            window.minimized == Some(true)
                || window.occluded == Some(true)
                || self.is_wayland && !input.focused
        });
        if is_hidden && !self.is_hidden {
            self.host.send(Event::Away);
        }
        self.is_hidden = is_hidden;
        let dark = context.system_theme() == Some(Theme::Dark)
            || self.is_portal_dark.load(Ordering::Relaxed);
        if dark != self.is_dark {
            self.is_dark = dark;
            self.host.send(Event::System { dark, reduced_motion: false });
        }
    }

    /// The frame's close button quits as the key does, so that unsaved moves are asked about.
    fn follow_close_button(&mut self, context: &Context) {
        if context.input(|input| input.viewport().close_requested()) && !self.host.has_quit() {
            self.host.send(Event::Action(Action::Quit));
            if !self.host.has_quit() {
                context.send_viewport_cmd(ViewportCommand::CancelClose);
            }
        }
    }

    fn follow_host(&mut self, context: &Context) {
        if let Some(text) = self.host.take_clipboard() {
            context.copy_text(text);
        }
        if self.host.has_quit() {
            context.send_viewport_cmd(ViewportCommand::Close);
        } else if let Some(delay) = self.host.next_wake() {
            context.request_repaint_after(delay);
        }
    }
}

impl eframe::App for Shell {
    /// Runs while the window is hidden too.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.follow_system(context);
        self.follow_close_button(context);
        self.host.pump();
        self.follow_host(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let context = ui.ctx().clone();
        let unzoomed = context.content_rect().size() * context.zoom_factor();
        context.set_zoom_factor(layout::zoom(unzoomed));
        // Input comes first, so that the frame that a key wakes already shows its move.
        for event in self.screen.read(&context) {
            match event {
                _ if self.host.has_quit() => {}
                Event::Import(pasted) => self.host.paste(pasted),
                event => self.host.send(event),
            }
        }
        let dropped = context.input(|input| input.raw.dropped_files.clone());
        if !dropped.is_empty() {
            self.host.import_files(&Vec::from_iter(dropped.iter().map(|file| file.path().into())));
        }
        // A frame is seen one refresh after it is drawn, so it shows the tiles as they are then.
        let seen_at = self.host.millis() + context.input(|input| input.predicted_dt * 1e3) as u64;
        let view = self.host.view();
        if self.font_language.replace(view.language) != Some(view.language) {
            fonts::follow(&context, view.language);
        }
        if let Some(event) = self.screen.show(ui, &view, seen_at) {
            self.host.send(event);
            context.request_repaint();
        }
        self.follow_host(&context);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        if let Some(loss) = self.host.close() {
            let _ = writeln!(io::stderr(), "{loss}");
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
