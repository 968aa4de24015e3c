//! Opens the window, or says why it cannot and what to do.

use std::cell::Cell;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::anyhow;
use eframe::egui;

use super::app::App;
use super::trouble::Trouble;
use super::{Command, language_menu, views};
use crate::store::Store;
use crate::system::language::{self, Language};

const IS_X11_OR_WAYLAND: bool = cfg!(all(unix, not(target_os = "macos")));
/// They make Mesa draw in software, even where another driver is installed.
const SOFTWARE_DRAWING: [(&str, &str); 3] =
    [("LIBGL_ALWAYS_SOFTWARE", "1"), ("GALLIUM_DRIVER", "llvmpipe"), ("__GLX_VENDOR_LIBRARY_NAME", "mesa")];

/// The app, once its store can be opened.
pub struct Window {
    paths: Vec<PathBuf>,
    state: Result<App, Trouble>,
}

impl Window {
    pub fn new(context: &egui::Context, home: &Path, paths: Vec<PathBuf>) -> Window {
        let state = Store::open(home).map(|store| App::new(context, store)).map_err(|error| {
            let _ = writeln!(std::io::stderr(), "ringside: {error}");
            Trouble::new(context, home, &error)
        });
        Window { paths, state }
    }
}

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        match &mut self.state {
            Ok(app) => {
                if !self.paths.is_empty() {
                    app.carry_out(Command::OpenFiles(app.library.game, std::mem::take(&mut self.paths)), ui.ctx());
                }
                app.show(ui);
            }
            Err(trouble) => {
                if let Some(app) = trouble.show(ui) {
                    self.state = Ok(app);
                    ui.ctx().request_repaint();
                }
            }
        }
    }
}

/// `paths` are treated as if they had been dropped on it.
pub fn open(home: &Path, paths: Vec<PathBuf>) -> anyhow::Result<()> {
    crate::system::log::catch(|| show(home, paths)).unwrap_or_else(|panic| {
        if cfg!(any(windows, target_os = "macos")) {
            // After a double click there is no terminal to read it in.
            rfd::MessageDialog::new().set_title("Ringside").set_description(panic.to_string()).show();
        }
        resume_unwind(Box::new(panic))
    })
}

fn show(home: &Path, paths: Vec<PathBuf>) -> anyhow::Result<()> {
    if !IS_X11_OR_WAYLAND {
        // There even a failure to open is shown in a dialog, and not in a terminal.
        choose_language(home);
    }
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if IS_X11_OR_WAYLAND && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].iter().any(is_set) {
        return Err(anyhow!("{}\n{}", say!("launch-no-display"), say!("launch-without-window")));
    }
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("ringside")
        .with_icon(views::textures::window_icon())
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([1000.0, 600.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let has_opened = Cell::new(false);
    let create = |creation: &eframe::CreationContext<'_>| {
        has_opened.set(true);
        choose_language(home);
        close_on_signal(creation.egui_ctx.clone());
        let mut window = Window::new(&creation.egui_ctx, home, paths);
        if let Ok(app) = &mut window.state {
            language::file_errors().iter().for_each(|error| app.notices.complain(error.to_string()));
        }
        Ok(Box::new(window) as Box<dyn eframe::App>)
    };
    // The window's libraries panic when one of the system's is missing.
    let advice = match catch_unwind(AssertUnwindSafe(|| eframe::run_native("Ringside", options, Box::new(create)))) {
        Ok(Ok(())) => return Ok(()),
        Err(panic) if has_opened.get() => resume_unwind(panic),
        Ok(Err(error)) if has_opened.get() => {
            return Err(anyhow!(say!("launch-failed", error)));
        }
        Ok(Err(error @ (eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_)))) => {
            say!("launch-display-unreachable", error)
        }
        Ok(Err(error)) => {
            if IS_X11_OR_WAYLAND
                && SOFTWARE_DRAWING.iter().any(|(name, value)| std::env::var(name).as_deref() != Ok(value))
            {
                return draw_in_software();
            }
            match cfg!(windows) {
                true => say!("launch-no-opengl-windows", error),
                false => say!("launch-no-opengl", error),
            }
        }
        Err(_) => say!("launch-library-missing").into(),
    };
    let message = format!("{advice}\n{}", say!("launch-without-window"));
    if !IS_X11_OR_WAYLAND {
        // After a double click there is no terminal to read it in.
        rfd::MessageDialog::new().set_title("Ringside").set_description(super::wording::sentence(&message)).show();
    }
    Err(anyhow!(message))
}

fn choose_language(home: &Path) {
    let stored = || Store::open(home).ok().and_then(|store| language_menu::stored(&store));
    Language::chosen().or_else(stored).unwrap_or_else(Language::of_system).choose();
}

/// Ctrl-C or a shutdown closes the window as its button does, so that no scratch folder or finished game is left over.
fn close_on_signal(context: egui::Context) {
    // A hidden window may get no frame in which to close.
    const PATIENCE: Duration = Duration::from_secs(20);
    // Without a handler, no stored game is lost either.
    let _ = ctrlc::set_handler(move || {
        context.send_viewport_cmd_to(egui::ViewportId::ROOT, egui::ViewportCommand::Close);
        std::thread::sleep(PATIENCE);
        std::process::exit(1);
    });
}

/// A driver cannot be unloaded, so the program starts anew.
fn draw_in_software() -> anyhow::Result<()> {
    let _ = writeln!(std::io::stderr(), "ringside: {}", say!("launch-in-software"));
    let mut again = std::process::Command::new(crate::players::process::own_executable()?);
    again.args(std::env::args_os().skip(1)).envs(SOFTWARE_DRAWING);
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut again).into());
    #[cfg(not(unix))]
    Ok(again.status().map(drop)?)
}
