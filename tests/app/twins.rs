//! The real game, and a headless twin that plays along: it knows where the buttons are, and what the
//! board should be.

use blastfall::{
    app::{play::FirstSeed, screen::Screen},
    level::notation,
    rules::Move,
    search::hint,
};
use serde_json::json;

use crate::{
    desktop::{Desktop, Running},
    harness::Headless,
    tour::TOUR,
};

pub struct Twins {
    pub game: Running,
    pub desktop: Desktop,
    pub twin: Headless,
}

impl Twins {
    pub fn at_title() -> Self {
        let (desktop, twin) = (Desktop::new(), Headless::at_title(10));
        Self { game: Running(desktop.game().args(["--seed", "3"]).spawn().unwrap()), desktop, twin }
    }

    pub fn press(&mut self, name: &str) {
        self.game.wait_for_rest();
        let seen = self.desktop.lines_traced();
        self.desktop.click(self.twin.rect_of(name).center());
        self.game.wait_for_rest();
        // If that began a game, the twin must be dealt the same one.
        let line = (self.desktop.lines_traced() > seen).then(|| self.desktop.settled_after(seen));
        self.twin
            .world()
            .insert_resource(FirstSeed(line.as_ref().and_then(|line| line["seed"].as_u64())));
        self.twin.press_button(name);
        if let Some(line) = line {
            // A replay runs to its end before the game rests.
            if line["phase"] == "Ended" {
                self.twin.reach(Screen::Result)
            } else {
                self.twin.settle()
            }
            assert_eq!(line["board"], json!(notation::rows(self.twin.game().board())), "at {name}");
        }
    }

    pub fn play(&mut self, choice: Move) {
        let drags = self.twin.game().tally().moves % 2 == 1;
        let line = self.desktop.play(&self.desktop.settled_after(0), choice, drags);
        self.twin.play(choice);
        assert_eq!(line["board"], json!(notation::rows(self.twin.game().board())));
        assert_eq!(line["score"], self.twin.game().tally().score);
    }

    pub fn finish(&mut self) {
        while let Some(choice) = hint(self.twin.game()) {
            self.play(choice);
        }
        self.twin.reach(Screen::Result);
    }

    /// Plays 25 moves of endless free play, and then takes the tour.
    pub fn play_and_tour(&mut self) {
        ["free-play", "with-specials", "endless", "start"].iter().for_each(|name| self.press(name));
        (0..25).for_each(|_| self.play(hint(self.twin.game()).unwrap()));
        ["menu", "leave", "back"].iter().for_each(|name| self.press(name));
        for stop in TOUR.replace("watch menu", "watch").split_whitespace() {
            if stop == "(finish)" { self.finish() } else { self.press(stop) }
        }
    }
}
