//! The board fits the window.

use blastfall::{
    app::play::Layout,
    rules::{Phase, Size},
};

use crate::{
    common::{CENTRE_SHOT, level, swap},
    harness::Headless,
};

#[test]
fn every_board_fits_every_window_beside_its_panel() {
    let mut app = Headless::at_title(60);
    for (width, height, scale) in
        [(640, 480, 1.0), (640, 1400, 1.0), (3440, 480, 1.0), (1281, 961, 2.0), (3840, 2160, 1.5)]
    {
        app.resize(width, height, scale);
        for size in [3, 6, 9, 16]
            .into_iter()
            .flat_map(|rows| [3, 7, 16].map(move |cols| Size { rows, cols }))
        {
            app.start(level(&format!("(rules: (rows: {}, cols: {}))", size.rows, size.cols)), 0);
            let layout = app.resource::<Layout>();
            let frame = (layout.frame() * layout.cell_pixels() as f32).ceil() as u32;
            let grid = layout.grid();
            assert!(
                grid.min.y >= frame && grid.max.x + frame <= width && grid.max.y + frame <= height
            );
            assert!(
                layout.panel_left() >= 0.0 && layout.cell_size() >= 24.0,
                "{size} in {width}×{height}"
            );
        }
    }
}

#[test]
fn clicks_land_after_a_resize_and_a_resize_disturbs_no_tween() {
    let mut app = Headless::playing(level(&format!("({CENTRE_SHOT})")), 0, 60);
    app.resize(1500, 1100, 2.0);
    app.enter(swap("1,3:2,3"));
    app.run_until(|app| app.state() == Some(Phase::Falling));
    app.resize(640, 480, 1.0);
    app.settle();
    assert_eq!(app.game().tally().moves, 1);
}
