//! How to play: every part of the game, with its picture.

use bevy::prelude::*;

use crate::{
    app::{
        data::Prefs,
        input::{Action, key_label, key_of},
        ui::kit::{
            Composed, Phrase, Ui, close_dialog, column, each, grid, header, icon, icon_button,
            left_text, open_dialog, panel, row, text, theme, token, well,
        },
        view::Picture,
    },
    level::{Level, notation},
    rules::{Cell, Game, Move, Silent, Swap},
};

/// A page's name, and its topics: each a name, and the pictures that go with it.
struct Chapter {
    name: &'static str,
    topics: &'static [(&'static str, Figure)],
}

enum Figure {
    /// Cells as a level file writes them.
    Cells(&'static [&'static str]),
    File(&'static str),
}

use Figure::{Cells, File};

const CHAPTERS: [Chapter; 6] = [
    Chapter { name: "aiming", topics: &[] },
    Chapter {
        name: "specials",
        topics: &[
            ("rocket", Cells(&["A-"])),
            ("bomb", Cells(&["E*"])),
            ("prism", Cells(&["D@"])),
            ("firing", File("ui/hand")),
            ("pairs", Cells(&["B^", "F*"])),
        ],
    },
    Chapter {
        name: "blockers",
        topics: &[
            ("ice", Cells(&["C~", "A~~"])),
            ("crate", Cells(&["3", "1"])),
            ("steel", Cells(&["="])),
            ("chain", Cells(&["E&"])),
            ("creeper", Cells(&["%"])),
        ],
    },
    Chapter {
        name: "boards",
        topics: &[
            ("hole", Cells(&["#"])),
            ("wall", Cells(&["B|", "D"])),
            ("relic", Cells(&["$"])),
            ("vase", Cells(&["!"])),
        ],
    },
    Chapter {
        name: "goals",
        topics: &[
            ("goals", File("ui/goal-score")),
            ("well-aimed", File("ui/target")),
            ("stars", File("ui/star")),
            ("undo", File("ui/undo")),
        ],
    },
    Chapter {
        name: "controls",
        topics: &[
            ("mouse", File("ui/arrows")),
            ("touch", File("ui/hand")),
            ("keyboard", File("ui/brackets")),
            ("gamepad", File("ui/play")),
        ],
    },
];

/// The first page's board. Its marks come from the rules, like those of a real preview.
const EXAMPLE: &str = r#"(board: ["BCDEFB", "DEFACD", "FAADEF", "CDEFBC", "EFBCDE"])"#;
const EXAMPLE_SWAP: [Cell; 2] = [Cell::new(1, 3), Cell::new(2, 3)];

#[derive(Resource)]
struct OpenAt(usize);

pub fn open(world: &mut World) {
    world.insert_resource(OpenAt(0));
    open_dialog(world, Composed::live(compose));
}

fn compose(world: &World, ui: &mut Ui) {
    let (at, count) = (world.resource::<OpenAt>().0, CHAPTERS.len());
    let chapter = &CHAPTERS[at];
    ui.spawn(panel(900.0, 24.0)).with_children(|ui| {
        header(ui, Phrase::key(format!("help-page-{}", chapter.name)), close_dialog, |ui| {
            let turn_to = |at| move |world: &mut World| world.insert_resource(OpenAt(at % count));
            icon_button("previous", "ui/left", turn_to(at + count - 1)).spawn(ui);
            ui.spawn(text(Phrase::Verbatim(format!("{} / {count}", at + 1)), theme::BODY));
            icon_button("next", "ui/right", turn_to(at + 1)).main().spawn(ui);
        });
        ui.spawn(Node { width: percent(100), height: px(560), ..column(8.0) }).with_children(
            |ui| {
                if chapter.topics.is_empty() {
                    aiming(ui);
                }
                chapter.topics.iter().for_each(|(name, figure)| topic(ui, world, name, figure));
            },
        );
    });
}

fn topic(ui: &mut Ui, world: &World, name: &str, figure: &Figure) {
    let key = |action| key_label(key_of(action, world.resource::<Prefs>()));
    let about = Phrase::key(format!("help-{name}-about"))
        .text("confirm", key(Action::Confirm))
        .text("hint", key(Action::Hint))
        .text("undo", key(Action::Undo))
        .text("redo", key(Action::Redo));
    let (recess, plate) = well();
    ui.spawn((
        Node { flex_direction: FlexDirection::Row, flex_grow: 1.0, column_gap: px(8), ..recess },
        plate,
    ))
    .with_children(|ui| {
        ui.spawn(Node { width: px(140), flex_shrink: 0.0, ..row(0.0) }).with_children(|ui| {
            match figure {
                Cells(cells) => cells
                    .iter()
                    .filter_map(|cell| notation::spot(cell))
                    .for_each(|spot| _ = ui.spawn(token(spot, 68.0))),
                File(file) => _ = ui.spawn(icon(Picture::File(file), 56.0)),
            }
        });
        ui.spawn((
            Node {
                flex_grow: 1.0,
                flex_basis: px(0),
                align_items: AlignItems::Start,
                ..column(0.0)
            },
            children![
                left_text(Phrase::key(format!("help-{name}")), theme::BODY.coloured(theme::GOLD)),
                left_text(about, theme::CAPTION.coloured(theme::INK))
            ],
        ));
    });
}

fn aiming(ui: &mut Ui) {
    let level = Level::parse(EXAMPLE, "example".as_ref()).expect("the example is a valid level");
    let mut game: Game = Game::new(&level.setup, 0);
    game.settle(&mut Silent);
    let choice =
        Move::Swap(Swap::new(EXAMPLE_SWAP[0], EXAMPLE_SWAP[1]).expect("the cells are neighbours"));
    let (wave, plan) = (game.preview(choice).expect("the swap makes a match"), level.plan());
    let cells = plan.size().cells().map(|cell| {
        let floor = match (wave.matched.contains(cell), wave.area.contains(cell)) {
            (true, _) => Color::srgb(0.85, 0.68, 0.5),
            (_, true) => Color::srgb(0.55, 0.2, 0.15),
            _ => Color::srgb_u32(0x1b1540),
        };
        (token(plan.spot(choice.source_of(cell)), 62.0), BackgroundColor(floor))
    });
    ui.spawn((
        Node { margin: UiRect::bottom(px(12)), ..grid(plan.size().cols.into(), 0.0) },
        each(cells),
    ));
    for line in ["help-swap", "help-blast", "help-preview"] {
        ui.spawn(text(line, theme::BODY));
    }
}
