//! Saving and resuming, when nothing goes wrong.

use std::time::Duration;

use blastfall::store::{Draft, Length, Mode, Run, Settings, Slot, WindowSize};

use crate::{common::random_levels::random_level, support::*};

#[test]
fn any_game_resumes_as_it_was_saved() {
    let (folder, mut resumed) = (Folder::new(), 0);
    for seed in 0..150 {
        let mut run = played(Run::new(Mode::Custom, random_level(seed), seed), seed as usize % 4);
        run.set_clock(Duration::from_millis(seed * 7));
        let run = played(run, 1);
        folder.open().save(&run);
        let store = folder.open();
        assert_eq!(store.take_notices(), [], "seed {seed}");
        assert_eq!(store.last_unfinished().is_some(), run.game().outcome().is_none());
        if let Some(again) = store.last_unfinished() {
            assert_same(&again, &run);
            resumed += 1;
        }
    }
    assert!(resumed > 50, "{resumed}");
}

#[test]
fn each_mode_keeps_its_game_and_the_last_is_known() {
    let folder = Folder::new();
    let modes = [Mode::Campaign(9), Mode::Custom, Mode::Puzzle(2), free(Length::Moves)];
    let runs = modes.map(|mode| one_shot(mode, 1, "moves: 9"));
    for run in runs.iter().chain(&runs[..1]) {
        folder.open().save(run);
        assert_same(&folder.open().last_unfinished().unwrap(), run);
    }
    folder.open().save(&won(Mode::Custom, 1));
    let store = folder.open();
    assert!(store.last_unfinished().is_none());
    for run in &runs {
        let kept = (run.mode() != Mode::Custom).then_some(run.mode());
        assert_eq!(store.unfinished_mode(run.mode().slot()), kept);
    }
    assert!(!folder.path("games/custom.ron").exists() && !folder.path("games/custom.bak").exists());
}

#[test]
fn a_lost_puzzle_that_is_undone_is_saved_again() {
    let mut run =
        one_shot(Mode::Puzzle(1), 1, "rules: (refill: false), goals: [ClearBoard], moves: 1");
    let folder = Folder::holding(&run);
    assert!(folder.open().unfinished(Slot::Puzzle).is_none());
    run.undo();
    folder.open().save(&run);
    assert_same(&folder.open().last_unfinished().unwrap(), &run);
}

#[test]
fn a_game_whose_file_outlived_its_win_is_not_resumed() {
    let folder = Folder::holding(&one_shot(Mode::Campaign(1), 1, "moves: 9"));
    let before = folder.read("games/campaign.ron");
    folder.open().save(&won(Mode::Campaign(1), 1));
    folder.write("games/campaign.ron", before);
    assert_eq!(folder.open().unfinished_mode(Slot::Campaign), None);
}

#[test]
fn a_move_writes_no_more_in_a_long_game() {
    let written = |moves| {
        let run = endless(moves);
        let folder = Folder::holding(&run);
        let before = folder.files();
        folder.open().save(&played(run, 1));
        let changed =
            folder.files().into_iter().filter(|(name, new)| before.get(name) != Some(new));
        changed.map(|(_, bytes)| bytes.len()).sum::<usize>()
    };
    assert!(written(10 + 20 * 256) < written(10) + 100);
}

#[test]
fn undoing_across_pages_and_playing_on_leaves_only_the_new_pages() {
    let mut run = endless(800);
    let folder = Folder::holding(&run);
    let mut store = folder.open();
    (0..500).for_each(|_| assert!(run.undo()));
    let other = run.game().legal_moves().iter().find(|&other| Some(other) != next_move(&run));
    run.play(other.unwrap()).unwrap();
    let run = played(run, 300);
    store.save(&run);
    drop(store);
    assert_same(&folder.open().last_unfinished().unwrap(), &run);
    assert_eq!(folder.files().keys().filter(|name| name.starts_with("games/free")).count(), 2);
}

#[test]
fn a_game_goes_on_from_its_board_when_its_moves_lead_elsewhere() {
    for level in 0..60 {
        let run = played(Run::new(Mode::Custom, random_level(level), 777), 2);
        if run.game().outcome().is_some() {
            continue;
        }
        // To the moves, another seed is as a change of the rules would be.
        let folder = Folder::holding(&run);
        let text = folder.read("games/custom.ron").replace("seed: 777", "seed: 778");
        folder.write("games/custom.ron", resealed(&text));
        let resumed = folder.open().last_unfinished().unwrap();
        assert!(!resumed.is_whole() && !resumed.can_undo());
        assert_plays_alike(&resumed, &run);

        let resumed = played(resumed, 1);
        assert_plays_alike(&Run::read_replay(resumed.to_replay().as_bytes()).unwrap(), &resumed);
        folder.open().save(&resumed);
        folder.open().last_unfinished().inspect(|again| assert_same(again, &resumed));
    }
}

#[test]
fn a_game_that_loads_with_any_tally_can_be_saved_and_loaded_again() {
    for start in [u64::MAX / 2 - 1, u64::MAX - 1] {
        let run = endless(3);
        let (folder, tally) = (Folder::holding(&run), run.game().tally());
        let text = (folder.read("games/free.ron"))
            .replace(&format!("score: {}", tally.score), &format!("score: {start}"))
            .replace(&format!("cleared: {}", tally.cleared), &format!("cleared: {start}"));
        folder.write("games/free.ron", resealed(&text));
        let resumed = played(folder.open().last_unfinished().unwrap(), 2);
        assert!(resumed.game().tally().score > start && resumed.game().tally().cleared > start);
        folder.open().save(&resumed);
        assert_same(&folder.open().last_unfinished().unwrap(), &resumed);
    }
}

#[test]
fn settings_are_kept_and_may_be_edited() {
    let (folder, mut settings) = (Folder::new(), Settings::default());
    settings.keys.insert("undo".into(), "KeyU".into());
    settings.window = Some(WindowSize { width: 800, height: 600 });
    settings.language = Some("zh-CN".into());
    folder.open().set_settings(settings.clone());
    assert_eq!(folder.open().settings(), &settings);

    let typed =
        "\u{feff}(version: 1, // mine\r\n data: (speed: 99, music: NaN, sound: -1, new: 1))";
    folder.write("settings.ron", typed);
    assert_eq!(
        folder.open().settings(),
        &Settings { speed: 3.0, sound: 0.0, ..Settings::default() }
    );
}

#[test]
fn a_draft_is_kept_letter_for_letter_until_it_is_dropped() {
    let folder = Folder::new();
    let draft =
        Draft { text: "(name: \"爆\\\", \r\n\0 // ".into(), file: Some("a b/c.ron".into()) };
    folder.open().save_draft(Some(draft.clone()));
    assert_eq!(folder.open().draft(), Some(draft));
    folder.open().save_draft(None);
    assert_eq!(folder.open().draft(), None);
}
