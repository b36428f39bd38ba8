//! Mouse, touch, keyboard and gamepad, as the events that they send.

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    math::CompassQuadrant,
    prelude::*,
    window::WindowEvent,
};
use blastfall::{
    app::{
        play::{Aim, Layout},
        screen::Pause,
        view::Preview,
    },
    rules::{Cell, Dice, Move},
};

use super::Headless;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Mouse,
    Touch,
    Keyboard,
    Gamepad,
}

impl Device {
    pub const ALL: [Self; 4] = [Self::Mouse, Self::Touch, Self::Keyboard, Self::Gamepad];
}

/// Single events. None runs a frame, so several can arrive together.
impl Headless {
    pub fn move_mouse(&mut self, position: Vec2) {
        let moved = CursorMoved { window: self.window, position, delta: Some(Vec2::ONE) };
        self.world().write_message(WindowEvent::from(moved));
    }

    pub fn mouse_button(&mut self, button: MouseButton, state: ButtonState) {
        let input = MouseButtonInput { button, state, window: self.window };
        self.world().write_message(WindowEvent::from(input));
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let touch = TouchInput { phase, position, window: self.window, force: None, id };
        self.world().write_message(WindowEvent::from(touch));
    }

    pub fn key(&mut self, key_code: KeyCode, state: ButtonState, text: Option<&str>) {
        let logical_key = match (key_code, text) {
            (KeyCode::Space, _) => Key::Space,
            (KeyCode::ShiftLeft, _) => Key::Shift,
            (KeyCode::AltLeft, _) => Key::Alt,
            (KeyCode::ControlLeft, _) => Key::Control,
            (_, Some(text)) => Key::Character(text.into()),
            (_, None) => Key::Unidentified(NativeKey::Unidentified),
        };
        let (text, window) = (text.map(Into::into), self.window);
        let input = KeyboardInput { key_code, logical_key, state, text, repeat: false, window };
        self.world().write_message(WindowEvent::from(input.clone()));
        self.world().write_message(input);
    }

    pub fn gamepad_button(&mut self, button: GamepadButton, state: ButtonState) {
        let world = self.app.world_mut();
        let gamepad = *self.gamepad.get_or_insert_with(|| {
            let pad = GamepadConnection::Connected {
                name: "pad".into(),
                vendor_id: None,
                product_id: None,
            };
            let gamepad = world.spawn_empty().id();
            world.write_message(GamepadConnectionEvent::new(gamepad, pad));
            gamepad
        });
        let change =
            RawGamepadButtonChangedEvent::new(gamepad, button, u8::from(state.is_pressed()).into());
        world.write_message(RawGamepadEvent::Button(change));
    }

    /// The logical position of a cell's centre, worked out from the grid as a script would.
    pub fn point_of(&self, cell: Cell) -> Vec2 {
        let layout = self.resource::<Layout>();
        let grid = layout.grid().as_rect();
        let side = grid.height() / f32::from(layout.size().rows);
        (grid.min + (Vec2::new(cell.col.into(), cell.row.into()) + 0.5) * side)
            / self.window().scale_factor()
    }

    pub fn click(&mut self, cell: Cell) {
        self.drag(cell, cell);
    }

    pub fn drag(&mut self, from: Cell, to: Cell) {
        self.move_mouse(self.point_of(from));
        self.mouse_button(MouseButton::Left, ButtonState::Pressed);
        self.move_mouse(self.point_of(to));
        self.mouse_button(MouseButton::Left, ButtonState::Released);
    }

    pub fn enter(&mut self, choice: Move) {
        let [a, b] = choice.cells();
        if a == b {
            self.click(a);
        }
        self.drag(a, b);
    }
}

/// Whole gestures, with the frames that they take.
impl Headless {
    pub fn play(&mut self, choice: Move) {
        self.enter(choice);
        self.settle();
    }

    pub fn tap_key(&mut self, key_code: KeyCode) {
        self.tap(|app, state| app.key(key_code, state, None));
    }

    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.tap(|app, state| app.key(KeyCode::KeyX, state, Some(&letter.to_string())));
        }
    }

    #[track_caller]
    pub fn press_button(&mut self, name: &str) {
        self.press_with(Device::Mouse, name);
    }

    /// Presses the named button, using nothing but `device`.
    #[track_caller]
    pub fn press_with(&mut self, device: Device, name: &str) {
        let target = self.rect_of(name).center();
        match device {
            Device::Mouse | Device::Touch => {
                let at = target / self.window().scale_factor();
                self.tap(|app, state| app.point(device, at, state));
            }
            _ if self.state() == Some(Pause::Running) => {
                assert_eq!(name, "menu", "the board has the keys");
                self.tap_either(device, KeyCode::Escape, GamepadButton::Start);
            }
            _ => {
                let mut dice = Dice::new(0);
                let arrives = (0..200).any(|_| {
                    let focused = self.focused().expect("some control has the focus");
                    let has_arrived = focused == name;
                    // Now and then a step aside, to get round whatever is in the way.
                    let aside = Vec2::from_angle(dice.below(7) as f32);
                    let way = target - self.rect_of(focused).center();
                    if !has_arrived {
                        self.step(device, if dice.below(3) == 0 { aside } else { way });
                    }
                    has_arrived
                });
                assert!(arrives, "{device:?} cannot reach `{name}`");
                self.confirm(device);
            }
        }
        self.frames(1);
    }

    /// Plays a legal move using nothing but `device`, which must show its preview first.
    pub fn play_with(&mut self, device: Device, choice: Move) {
        let [from, to] = choice.cells().map(|cell| self.point_of(cell));
        if matches!(device, Device::Mouse | Device::Touch) {
            if from == to {
                self.tap(|app, state| app.point(device, from, state));
            }
            self.point(device, from, ButtonState::Pressed);
            self.frames(1);
            match device {
                Device::Touch => self.touch(0, TouchPhase::Moved, to),
                _ => self.move_mouse(to),
            }
            self.frames(2);
            assert_eq!(**self.resource::<Preview>(), self.game().preview(choice));
            self.point(device, to, ButtonState::Released);
        } else {
            let cursor = |app: &Self| app.resource::<Aim>().cursor.map(|cell| app.point_of(cell));
            while cursor(self) != Some(from) {
                self.step(device, cursor(self).map_or(Vec2::X, |cursor| from - cursor));
            }
            self.confirm(device);
            if from != to {
                self.step(device, to - from);
            }
            assert_eq!(**self.resource::<Preview>(), self.game().preview(choice));
            self.confirm(device);
        }
        self.settle();
    }

    fn point(&mut self, device: Device, at: Vec2, state: ButtonState) {
        if device == Device::Touch {
            self.touch(
                0,
                if state.is_pressed() { TouchPhase::Started } else { TouchPhase::Ended },
                at,
            );
        } else {
            self.move_mouse(at);
            self.mouse_button(MouseButton::Left, state);
        }
    }

    /// `way` has y downward, as the window does.
    fn step(&mut self, device: Device, way: Vec2) {
        let (key, button) = match Dir2::new(way).unwrap().into() {
            CompassQuadrant::North => (KeyCode::ArrowDown, GamepadButton::DPadDown),
            CompassQuadrant::South => (KeyCode::ArrowUp, GamepadButton::DPadUp),
            CompassQuadrant::West => (KeyCode::ArrowLeft, GamepadButton::DPadLeft),
            CompassQuadrant::East => (KeyCode::ArrowRight, GamepadButton::DPadRight),
        };
        self.tap_either(device, key, button);
    }

    fn confirm(&mut self, device: Device) {
        self.tap_either(device, KeyCode::Enter, GamepadButton::South);
    }

    fn tap_either(&mut self, device: Device, key: KeyCode, button: GamepadButton) {
        match device {
            Device::Gamepad => self.tap(|app, state| app.gamepad_button(button, state)),
            _ => self.tap_key(key),
        }
    }

    fn tap(&mut self, send: impl Fn(&mut Self, ButtonState)) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            send(self, state);
            self.frames(2);
        }
    }
}
