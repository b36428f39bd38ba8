//! The command line, and the window that it opens.

use std::{
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    process::ExitCode,
};

use bevy::{
    log::LogPlugin,
    prelude::*,
    render::RenderPlugin,
    window::{WindowResizeConstraints, WindowResolution},
    winit::EventLoopProxyWrapper,
};
use clap::Parser;

use super::{play::StartGame, screen::Screen, trace::Trace, ui::BadLevel};
use crate::{level::Level, text::printable};

const EXAMPLES: &str = "\
Examples:
  blastfall
  blastfall classic --seed 7
  blastfall my-level.ron --trace game.jsonl

Exit status: 0 done, 1 bad level or no way to open the window, 2 bad usage.";

/// A match-3 game in which every match explodes.
#[derive(Parser)]
#[command(name = "blastfall", version, after_help = EXAMPLES)]
struct Cli {
    /// A level file, or a built-in name, to start at once
    level: Option<PathBuf>,
    /// Fixes the deal and the refills of the first game [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The folder for the player's data
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Write a line of JSON to FILE on entering each phase
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

/// Runs the game that the command line asks for.
pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(code)) => ExitCode::from(code.get()),
        Err(message) => {
            anstream::eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<AppExit, String> {
    let level = cli.level.map(Level::open);
    if let Some(Err(error)) = &level {
        // A mistyped name needs no window. A mistake inside a file is shown in one as well.
        if error.problems.iter().all(|problem| problem.place.is_none()) {
            return Err(error.styled());
        }
        anstream::eprintln!("{}", error.styled());
    }
    let trace = cli.trace.map(|path| {
        let shown = printable(&path.to_string_lossy());
        Trace::create(&path)
            .map_err(|error| format!("error: cannot write the trace {shown}: {error}"))
    });
    let trace = trace.transpose()?;

    let mut app = open_window()?;
    app.add_plugins(super::plugin).insert_resource(super::play::FirstSeed(cli.seed));
    if let Some(trace) = trace {
        app.insert_resource(trace);
    }
    let is_bad = matches!(level, Some(Err(_)));
    let mut commands = app.world_mut().commands();
    match level {
        Some(Ok(level)) => commands.trigger(StartGame::new(level)),
        Some(Err(error)) => {
            commands.insert_resource(BadLevel(error));
            commands.set_state(Screen::BadLevel);
        }
        None => commands.set_state(Screen::Title),
    }
    app.world_mut().flush();
    let exit = app.run();
    Ok(if is_bad { AppExit::error() } else { exit })
}

/// Adds Bevy's plugins. They report missing hardware only by panicking, so that is caught here.
fn open_window() -> Result<App, String> {
    let mut app = App::new();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let opened = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(bevy_plugins());
    }));
    panic::set_hook(usual_hook);

    match opened {
        Ok(()) => Ok(app),
        Err(_) if app.world().contains_resource::<EventLoopProxyWrapper>() => Err("\
error: no graphics adapter could be used
Blastfall needs Vulkan, Metal or DirectX 12. On Debian or Ubuntu, install libvulkan1 and \
mesa-vulkan-drivers."
            .into()),
        Err(_) => Err("\
error: no display could be opened
Start Blastfall from a desktop session. On Linux, DISPLAY or WAYLAND_DISPLAY must name a running \
display, and X11 needs libxkbcommon-x11, libXcursor, libXi and libX11-xcb."
            .into()),
    }
}

fn bevy_plugins() -> impl PluginGroup {
    let window = Window {
        title: "Blastfall".into(),
        name: Some("blastfall".into()),
        resolution: WindowResolution::new(960, 720),
        resize_constraints: WindowResizeConstraints {
            min_width: 640.0,
            min_height: 480.0,
            ..default()
        },
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin {
            level: bevy::log::Level::WARN,
            filter: "winit=error,wgpu=error".into(),
            ..default()
        })
        // A game that sleeps between events would otherwise sleep before its shaders were ready.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<bevy::audio::AudioPlugin>()
}
