//! Random input from every device, on every screen. The harness checks the entities throughout.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};
use blastfall::{
    app::{
        play::{Session, StartGame, Stepping},
        screen::{Pause, Screen},
        ui::kit::{Pages, Usable},
    },
    rules::Dice,
    store::{Mode, Run},
};

use crate::{common::random_levels::random_level, harness::Headless};

const KEYS: [KeyCode; 14] = {
    use KeyCode::*;
    [
        ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Space, Escape, KeyH, KeyZ, KeyY, KeyT,
        F11, Tab, KeyQ,
    ]
};
/// These reach outside the game, to the desktop of whoever runs the tests.
const OUT_OF_BOUNDS: [&str; 3] = ["open-folder", "copy-code", "paste"];

struct Monkey {
    app: Headless,
    dice: Dice,
}

impl Monkey {
    fn new(mut app: Headless, dice: Dice) -> Self {
        app.app.add_systems(Last, |mut buttons: Query<(&Name, &mut Usable)>| {
            for (_, mut usable) in
                buttons.iter_mut().filter(|(name, _)| OUT_OF_BOUNDS.contains(&name.as_str()))
            {
                usable.0 = false;
            }
        });
        Self { app, dice }
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.dice.below(items.len() as u32) as usize].clone()
    }

    /// Mostly on a control, or the screens behind small buttons would seldom be seen.
    fn point(&mut self) -> Vec2 {
        let (controls, size) = (self.app.controls(), self.app.window().size());
        if !controls.is_empty() && self.dice.below(2) == 0 {
            return self.pick(&controls).1.center() / self.app.window().scale_factor();
        }
        size * (Vec2::new(self.dice.below(1200) as f32, self.dice.below(1200) as f32) - 100.0)
            / 1000.0
    }

    fn poke(&mut self) {
        let state = self.pick(&[ButtonState::Pressed, ButtonState::Released]);
        match self.dice.below(1000) {
            0..150 => {
                let at = self.point();
                self.app.move_mouse(at);
            }
            150..350 => {
                let button = self.pick(&[MouseButton::Left, MouseButton::Left, MouseButton::Right]);
                self.app.mouse_button(button, state);
            }
            350..500 => {
                use TouchPhase::*;
                let (phase, at) = (self.pick(&[Started, Moved, Ended, Canceled]), self.point());
                self.app.touch(self.dice.below(2).into(), phase, at);
            }
            500..720 => {
                let (key, text) =
                    (self.pick(&KEYS), self.pick(&[None, Some("7"), Some("关"), Some("\"")]));
                self.app.key(key, state, text);
            }
            720..870 => {
                let button = self.pick(&GamepadButton::all());
                self.app.gamepad_button(button, state);
            }
            870..990 if self.app.state() == Some(Pause::Running) => {
                let legal = self.app.game().legal_moves();
                if let Some(choice) = legal.nth(self.dice.below(legal.len().max(1))) {
                    self.app.enter(choice);
                }
                self.app.frames(self.dice.below(12));
            }
            990..996 => self.app.set_focus(state.is_pressed()),
            996 => {
                let (width, height, scale) = self.pick(&[
                    (640, 480, 1.0),
                    (960, 720, 1.0),
                    (1400, 500, 1.0),
                    (1300, 1000, 2.0),
                    (0, 0, 1.0),
                ]);
                self.app.resize(width, height, scale);
            }
            997 => {
                let seed = self.dice.bits();
                self.app.world().trigger(StartGame::playing(Run::new(
                    Mode::Custom,
                    random_level(seed),
                    seed,
                )));
            }
            _ => {}
        }
        if self.dice.below(3) == 0 {
            self.app.frames(1);
        }
    }

    /// Left alone, a running board must come to rest on the game that is saved.
    fn rest(&mut self) {
        let app = &mut self.app;
        GamepadButton::all()
            .into_iter()
            .for_each(|button| app.gamepad_button(button, ButtonState::Released));
        app.frames(3);
        app.world().resource_mut::<Stepping>().is_on = false;
        if app.state() == Some(Pause::Running) {
            assert!(!app.resource::<Pages>().has_dialog(), "a dialog hides a running board");
            app.settle();
            let session = app.resource::<Session>();
            assert!(
                session.is_watching() || session.game().board() == session.run().game().board()
            );
        }
        assert!(!app.words().concat().contains('{'), "{:?}", app.words());
    }
}

/// Gives the screens that were seen.
fn poke_at(seed: u64, inputs: u32) -> Vec<Screen> {
    let (mut monkey, mut seen) = (Monkey::new(Headless::at_title(15), Dice::new(seed)), Vec::new());
    for input in 1..=inputs {
        monkey.poke();
        seen.extend(monkey.app.state().filter(|screen| !seen.contains(screen)));
        if input % 500 == 0 {
            monkey.rest();
        } else if input % 4999 == 0 {
            monkey = Monkey::new(monkey.app.relaunch(), monkey.dice);
        }
    }
    seen
}

#[test]
fn a_monkey_breaks_nothing() {
    let seen = poke_at(1, 20_000);
    assert!(seen.len() >= 6, "{seen:?}");
}

#[test]
#[ignore = "takes minutes"]
fn a_million_inputs_break_nothing() {
    for seed in 2..12 {
        let seen = poke_at(seed, 100_000);
        assert!(seen.len() >= 8, "{seen:?}");
    }
}
