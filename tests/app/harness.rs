//! The whole game with no window or renderer, driven by the events that a window would send.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::MouseButtonInput,
    },
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent, WindowResized, WindowResolution},
};
use blastfall::{
    app::{
        play::{
            Fixture, GridPos, Layout, PhaseStep, Session, StartGame, TileKind, TileState, centre_of,
        },
        screen::Screen,
    },
    level::Level,
    rules::{Cell, Game, Move, Phase},
};

/// Every phase entered so far.
#[derive(Resource, Default)]
pub struct PhaseLog(pub Vec<Phase>);

/// An app that checks its entities against the board as it enters every phase.
pub struct Headless {
    pub app: App,
    window: Entity,
}

impl Headless {
    pub fn at_title(frames_a_second: u32) -> Self {
        let window = Window { resolution: WindowResolution::new(960, 720), ..default() };
        let no_renderer = WgpuSettings { backends: None, ..default() };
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
        .add_plugins(blastfall::app::plugin)
        .insert_resource(TimeUpdateStrategy::ManualDuration(
            Duration::from_secs(1) / frames_a_second,
        ))
        .init_resource::<PhaseLog>();
        for phase in Phase::ALL {
            let check =
                entities_equal_board.before(PhaseStep).after(blastfall::app::play::SetUpBoard);
            app.add_systems(OnEnter(phase), check);
        }
        app.finish();
        app.cleanup();
        app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Title);
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut headless = Self { app, window };
        headless.frames(3);
        headless
    }

    pub fn playing(level: Level, seed: u64, frames_a_second: u32) -> Self {
        let mut headless = Self::at_title(frames_a_second);
        headless.start(level, seed);
        headless
    }

    pub fn start(&mut self, level: Level, seed: u64) {
        self.world().trigger(StartGame { level, seed: Some(seed) });
        self.settle();
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn game(&self) -> &Game {
        self.app.world().resource::<Session>().game()
    }

    pub fn state<S: States>(&self) -> Option<S> {
        self.app.world().get_resource::<State<S>>().map(|state| state.get().clone())
    }

    pub fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Runs until `done`, and gives the frames that it took.
    pub fn run_until(&mut self, done: impl Fn(&Self) -> bool) -> u32 {
        let frames = (1..50_000).find(|_| {
            self.app.update();
            done(self)
        });
        frames.unwrap_or_else(|| panic!("stuck in {:?}", self.state::<Phase>()))
    }

    pub fn settle(&mut self) {
        self.frames(2);
        self.run_until(|app| {
            app.state::<Phase>()
                .is_none_or(|phase| phase.is_settled() && phase == app.game().phase())
        });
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

    pub fn set_focus(&mut self, focused: bool) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().focused = focused;
    }

    /// The logical position of a cell's centre, worked out from the grid as a script would.
    pub fn point_of(&self, cell: Cell) -> Vec2 {
        let grid = self.app.world().resource::<Layout>().grid().as_rect();
        let side = grid.height() / f32::from(self.game().board().size().rows);
        let scale_factor = self.app.world().get::<Window>(self.window).unwrap().scale_factor();
        (grid.min + (Vec2::new(cell.col.into(), cell.row.into()) + 0.5) * side) / scale_factor
    }

    pub fn move_mouse(&mut self, position: Vec2) {
        let window = self.window;
        self.world().write_message(WindowEvent::from(CursorMoved {
            window,
            position,
            delta: Some(Vec2::ONE),
        }));
    }

    pub fn mouse_button(&mut self, state: ButtonState) {
        let input = MouseButtonInput { button: MouseButton::Left, state, window: self.window };
        self.world().write_message(WindowEvent::from(input));
    }

    /// None of these run a frame, so several of them arrive together.
    pub fn click(&mut self, cell: Cell) {
        self.drag(cell, cell);
    }

    pub fn drag(&mut self, from: Cell, to: Cell) {
        self.move_mouse(self.point_of(from));
        self.mouse_button(ButtonState::Pressed);
        self.move_mouse(self.point_of(to));
        self.mouse_button(ButtonState::Released);
    }

    pub fn enter(&mut self, choice: Move) {
        let [a, b] = choice.cells();
        if a == b {
            self.click(a);
        }
        self.drag(a, b);
    }

    pub fn play(&mut self, choice: Move) {
        self.enter(choice);
        self.settle();
    }

    pub fn tap_key(&mut self, key_code: KeyCode) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let (logical_key, window) = (Key::Unidentified(NativeKey::Unidentified), self.window);
            let input =
                KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
            self.world().write_message(WindowEvent::from(input.clone()));
            self.world().write_message(input);
            self.frames(2);
        }
    }

    /// The physical rectangle of the named node.
    pub fn rect_of(&mut self, name: &str) -> Rect {
        let mut nodes = self.world().query::<(&Name, &ComputedNode, &UiGlobalTransform)>();
        let found = nodes.iter(self.app.world()).find(|(found, ..)| found.as_str() == name);
        let (_, node, place) = found.unwrap_or_else(|| panic!("no `{name}` is on screen"));
        Rect::from_center_size(place.translation, node.size)
    }

    pub fn press_button(&mut self, name: &str) {
        let centre = self.rect_of(name).center();
        self.move_mouse(centre);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.frames(1);
            self.mouse_button(state);
        }
        self.frames(3);
    }

    pub fn shows(&mut self, words: &str) -> bool {
        let mut texts = self.world().query::<(&Text, &InheritedVisibility)>();
        texts.iter(self.app.world()).any(|(text, visible)| visible.get() && text.contains(words))
    }
}

fn entities_equal_board(
    session: Res<Session>,
    phase: Res<State<Phase>>,
    tiles: Query<(&GridPos, &TileKind, &TileState, &Transform)>,
    fixtures: Query<&Fixture>,
    mut log: ResMut<PhaseLog>,
) {
    let (board, phase) = (session.game().board(), *phase.get());
    assert_eq!(session.game().phase(), phase, "the rules ran ahead of the window");
    let mut seen = BTreeMap::new();
    for (pos, kind, state, transform) in &tiles {
        assert_eq!(seen.insert(pos.0, kind.0), None, "two tiles in {} before {phase:?}", pos.0);
        assert!(
            transform.translation.truncate().abs_diff_eq(centre_of(pos.0), 1e-4),
            "{pos:?} before {phase:?}"
        );
        let is_being_dealt = phase == Phase::CascadeCheck && session.game().waves() == 0;
        assert!(!state.is_busy() || is_being_dealt, "{state:?} before {phase:?}");
        assert!(*state != TileState::Primed || phase == Phase::Exploding);
    }
    let expected = board.size().cells().filter_map(|cell| Some((cell, board.tile(cell)?)));
    assert_eq!(seen, expected.collect(), "before {phase:?}");
    let blockers: BTreeSet<_> = Fixture::all_in(board, board.grid().cells()).collect();
    assert_eq!(
        (fixtures.iter().len(), fixtures.iter().copied().collect()),
        (blockers.len(), blockers)
    );
    log.0.push(phase);
}
