//! The bots' win rates against the move limit.

use bevy::prelude::*;

use super::Report;
use crate::{
    app::ui::kit::{Phrase, Ui, absolute, row, text, theme},
    search::{Bot, CurvePoint},
};

const SIZE: Vec2 = Vec2::new(200.0, 110.0);
const SEGMENTS: usize = 20;
const RULE: Color = Color::srgba(0.76, 0.72, 0.95, 0.25);

/// They differ in lightness too.
pub fn colour_of(bot: Bot) -> Color {
    match bot {
        Bot::Random => Color::srgb(0.55, 0.55, 0.9),
        Bot::Greedy => theme::GOLD,
        Bot::Planner => Color::srgb(0.75, 1.0, 1.0),
    }
}

pub fn compose(ui: &mut Ui, report: Option<&Report>, limit: Option<u32>) {
    let curves = Bot::ALL.map(|bot| {
        report.and_then(|report| report.stats(bot)).map_or(Vec::new(), |stats| stats.curve())
    });
    let reach = curves.iter().filter_map(|curve| curve.last()).map(|point| point.moves).max();
    let across = |moves: u32| SIZE.x * moves as f32 / reach.unwrap_or(1) as f32;
    let place = |point: &CurvePoint| {
        Vec2::new(across(point.moves), SIZE.y * (1.0 - point.win_rate.share as f32))
    };
    ui.spawn(Node { width: px(SIZE.x), height: px(SIZE.y), flex_shrink: 0.0, ..default() })
        .with_children(|ui| {
            for y in [0.0, SIZE.y / 2.0, SIZE.y] {
                ui.spawn(line(Vec2::new(0.0, y), Vec2::new(SIZE.x, y), 1.0, RULE));
            }
            if let Some(x) = limit.filter(|&limit| Some(limit) <= reach).map(across) {
                ui.spawn(line(
                    Vec2::new(x, 0.0),
                    Vec2::new(x, SIZE.y),
                    2.0,
                    theme::INK.with_alpha(0.6),
                ));
            }
            for (bot, curve) in Bot::ALL.into_iter().zip(&curves) {
                let corners: Vec<_> = curve
                    .iter()
                    .rev()
                    .step_by(curve.len().div_ceil(SEGMENTS).max(1))
                    .map(place)
                    .chain(curve.first().map(|_| SIZE.with_x(0.0)))
                    .collect();
                for &[to, from] in corners.array_windows() {
                    ui.spawn(line(from, to, 3.0, colour_of(bot)));
                }
            }
        });
    let last = reach.map_or(Phrase::NONE, |moves| Phrase::key("chart-reach").count("moves", moves));
    let axis =
        Node { width: px(SIZE.x), justify_content: JustifyContent::SpaceBetween, ..row(0.0) };
    ui.spawn((axis, children![text(Phrase::number(0u8), theme::SMALL), text(last, theme::SMALL)]));
}

fn line(from: Vec2, to: Vec2, width: f32, colour: Color) -> impl Bundle {
    let node = absolute(Rect::from_center_size(
        from.midpoint(to),
        Vec2::new(from.distance(to) + width / 2.0, width),
    ));
    (
        Node { border_radius: BorderRadius::MAX, ..node },
        BackgroundColor(colour),
        UiTransform::from_rotation(Rot2::radians((to - from).to_angle())),
    )
}
