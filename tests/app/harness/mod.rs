//! The whole game with no window or renderer, driven by the events that a window would send.

mod devices;
mod invariants;
mod page;

use std::{sync::Arc, time::Duration};

use bevy::{
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowResized, WindowResolution},
    winit::{UpdateMode, WinitSettings},
};
use blastfall::{
    app::{
        data::Saves,
        opening::Opening,
        play::{Session, StartGame},
        screen::Screen,
        ui::kit::Locales,
    },
    level::Level,
    rules::{Game, Phase},
    store::{Mode, Run, Store},
};
use tempfile::TempDir;

pub use self::{devices::Device, invariants::PhaseLog};

/// An app that checks its entities against the board as it enters every phase.
pub struct Headless {
    pub app: App,
    window: Entity,
    gamepad: Option<Entity>,
    frames_a_second: u32,
    /// Last, so that it outlives the app that saves into it.
    pub folder: Arc<TempDir>,
}

impl Headless {
    pub fn at_title(frames_a_second: u32) -> Self {
        Self::open(Arc::new(TempDir::new().unwrap()), frames_a_second)
    }

    pub fn playing(level: Level, seed: u64, frames_a_second: u32) -> Self {
        let mut headless = Self::at_title(frames_a_second);
        headless.start(level, seed);
        headless
    }

    /// Ends the game with no warning, and starts it again on the same data.
    pub fn relaunch(self) -> Self {
        let (folder, frames_a_second) = (self.folder.clone(), self.frames_a_second);
        drop(self);
        Self::open(folder, frames_a_second)
    }

    fn open(folder: Arc<TempDir>, frames_a_second: u32) -> Self {
        let window = Window { resolution: WindowResolution::new(960, 720), ..default() };
        let no_renderer = WgpuSettings { backends: None, ..default() };
        let frame = Duration::from_secs(1) / frames_a_second;
        let mut app = App::new();
        app.add_plugins(
            DefaultPlugins
                .set(WindowPlugin { primary_window: Some(window), ..default() })
                .set(RenderPlugin { render_creation: no_renderer.into(), ..default() })
                .disable::<bevy::winit::WinitPlugin>()
                .disable::<bevy::log::LogPlugin>()
                .disable::<bevy::gilrs::GilrsPlugin>()
                .disable::<bevy::audio::AudioPlugin>()
                .disable::<bevy::app::TerminalCtrlCHandlerPlugin>(),
        )
        .insert_resource(Saves(Store::open(Some(folder.path().into()), || {})))
        .add_plugins((blastfall::app::plugin, invariants::plugin))
        .insert_resource(Locales::new(["en-GB".into()]))
        .insert_resource(TimeUpdateStrategy::ManualDuration(frame));
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        Opening::Resume.show(world);
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut headless = Self { app, window, gamepad: None, frames_a_second, folder };
        headless.frames(3);
        headless
    }

    pub fn start(&mut self, level: Level, seed: u64) {
        self.world().trigger(StartGame::playing(Run::new(Mode::Custom, level, seed)));
        self.settle();
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn game(&self) -> &Game {
        self.resource::<Session>().game()
    }

    pub fn state<S: States>(&self) -> Option<S> {
        self.app.world().get_resource::<State<S>>().map(|state| state.get().clone())
    }

    pub fn is_asleep(&self) -> bool {
        self.resource::<WinitSettings>().focused_mode != UpdateMode::Continuous
    }

    pub fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Runs until `done`, and gives the frames that it took.
    #[track_caller]
    pub fn run_until(&mut self, done: impl Fn(&Self) -> bool) -> u32 {
        let frames = (1..200_000).find(|_| {
            self.app.update();
            done(self)
        });
        let Some(frames) = frames else {
            panic!("stuck in {:?}, {:?}", self.state::<Screen>(), self.state::<Phase>())
        };
        frames
    }

    #[track_caller]
    pub fn settle(&mut self) {
        self.frames(2);
        self.run_until(|app| {
            app.state::<Phase>()
                .is_none_or(|phase| phase.is_settled() && phase == app.game().phase())
        });
    }

    #[track_caller]
    pub fn reach(&mut self, screen: Screen) {
        self.run_until(|app| app.state() == Some(screen));
        self.frames(2);
    }

    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        let window = self.window;
        let mut changed = self.app.world_mut().get_mut::<Window>(window).unwrap();
        changed.resolution =
            WindowResolution::new(width, height).with_scale_factor_override(scale_factor);
        let (width, height) = (changed.width(), changed.height());
        self.world().write_message(WindowResized { window, width, height });
        self.frames(3);
    }

    pub fn window(&self) -> &Window {
        self.app.world().get(self.window).unwrap()
    }

    pub fn set_focus(&mut self, focused: bool) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().focused = focused;
    }
}
