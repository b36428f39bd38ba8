//! `replay`.

use blastfall::store::{FreePlay, Mode, Run};

use crate::support::Lab;

fn finished_game() -> Run {
    let mode = Mode::Free(FreePlay::default());
    let mut run = Run::new(mode, mode.level(7).unwrap(), 7);
    while let Some(choice) = run.game().legal_moves().nth(0) {
        run.play(choice).unwrap();
    }
    run
}

#[test]
fn a_replay_is_verified_and_its_result_shown() {
    let run = finished_game();
    let lab = Lab::with_level(run.to_replay());
    let report = lab.json("replay level.ron");
    assert_eq!(report["score"], run.game().final_score());
    assert_eq!(report["code"], run.code().unwrap().to_string());
    assert!(lab.run("replay level.ron").out.contains("Verified: 30 moves"));
}

#[test]
fn a_bad_replay_is_refused_with_its_first_bad_move() {
    let text = finished_game().to_replay();
    let mut lines: Vec<&str> = text.lines().collect();
    lines.remove(lines.len() - 4);
    let lab = Lab::with_level(lines.join("\n"));
    lab.assert_fails("replay level.ron", 1, "level.ron: move 29 ");
    lab.assert_fails("replay nothing.ron", 1, "nothing.ron: the replay cannot be read");
    lab.write("level.ron", "(moves: 3)");
    lab.assert_fails("replay level.ron", 1, "not a whole replay");
}
