//! Damaged and newer files, disks that refuse, and a second copy of the game.

use std::{assert_matches, fs, path::Path, sync::mpsc};

use blastfall::store::{Mode, Notice, Settings, Slot, Store};

use crate::support::*;

const FILES: [&str; 3] = ["games/free.ron", "progress.ron", "settings.ron"];

fn loud() -> Settings {
    Settings { music: 1.0, ..Settings::default() }
}

fn fill(store: &mut Store, moves: usize) {
    store.set_settings(loud());
    store.save(&won(Mode::Campaign(1), 1));
    store.save(&endless(moves));
    store.flush();
}

fn filled() -> Folder {
    let folder = Folder::new();
    fill(&mut folder.open(), 300);
    folder
}

#[track_caller]
fn assert_filled(store: &Store) {
    assert_eq!((store.settings(), store.progress().stars(1)), (&loud(), 3));
    assert_same(&store.unfinished(Slot::Free).unwrap(), &endless(300));
}

fn set_aside(folder: &Folder) -> Vec<Vec<u8>> {
    files_under(&folder.path("damaged")).into_values().collect()
}

#[test]
fn a_damaged_file_is_set_aside_and_its_copy_used() {
    for name in FILES {
        let folder = filled();
        let text = folder.read(name);
        let damages = [&b""[..], &text.as_bytes()[..text.len() / 2], &[0; 500], &[0xff, 0xfe, 1]];
        for damage in damages {
            folder.write(name, damage);
            let store = folder.open();
            assert_eq!(store.take_notices(), [Notice::Restored { file: folder.path(name) }]);
            assert_filled(&store);
        }
        assert!(damages.iter().all(|damage| set_aside(&folder).contains(&damage.to_vec())));
        assert_eq!((folder.open().take_notices(), folder.read(name)), (vec![], text));
    }
}

#[test]
fn one_changed_digit_is_noticed() {
    let folder = filled();
    folder.write("progress.ron", folder.read("progress.ron").replace("1: 3", "1: 2"));
    folder.write("games/free.ron", folder.read("games/free.ron").replace("seed: 1", "seed: 2"));
    let store = folder.open();
    assert_eq!(store.take_notices().len(), 2);
    assert_filled(&store);
}

#[test]
fn with_both_copies_damaged_both_are_kept_and_the_rest_goes_on() {
    let folder = filled();
    folder.write("games/free.ron", "one");
    folder.write("games/free.bak", "two");
    let mut store = folder.open();
    assert_eq!(store.take_notices(), [Notice::SetAside { file: folder.path("damaged/free.ron") }]);
    assert!(store.unfinished(Slot::Free).is_none() && store.progress().stars(1) == 3);
    fill(&mut store, 1);
    assert_eq!(set_aside(&folder), [b"two", b"one"]);
}

#[test]
fn a_damaged_page_costs_the_undo_but_not_the_game() {
    let folder = filled();
    let page = folder.files().into_keys().find(|name| name.starts_with("games/free")).unwrap();
    folder.write(page, "spoilt");
    let store = folder.open();
    assert_matches!(store.take_notices()[..], [Notice::SetAside { .. }]);
    assert_plays_alike(&store.last_unfinished().unwrap(), &endless(300));
    assert_eq!(set_aside(&folder), [b"spoilt"]);
}

#[test]
fn files_from_a_newer_version_are_left_alone() {
    let folder = filled();
    FILES.iter().for_each(|name| folder.write(name, "(shape: Unheard(of: [1]), version: 2)"));
    let before = folder.files();
    let mut store = folder.open();
    let notices = store.take_notices();
    assert!(FILES.iter().all(|name| notices.contains(&Notice::Newer { file: folder.path(name) })));
    fill(&mut store, 600);
    store.save(&won(endless(0).mode(), 1));
    drop(store);
    assert_eq!(folder.files(), before);
}

#[test]
fn a_folder_that_cannot_be_made_gives_one_notice_and_play_goes_on() {
    let folder = Folder::new();
    folder.write("file", "mine");
    let mut store = Store::open(Some(folder.path("file/data")), || {});
    fill(&mut store, 300);
    assert_matches!(store.take_notices()[..], [Notice::CannotSave { .. }]);
    assert_filled(&store);
    assert!(store.save_replay(&endless(1)).is_err());
    assert_eq!(folder.read("file"), "mine");
}

#[test]
fn a_disk_that_starts_to_refuse_gives_one_notice_and_catches_up_later() {
    let (folder, (wake, woken)) = (Folder::new(), mpsc::channel());
    let mut store = Store::open(Some(folder.path("")), move || wake.send(()).unwrap());
    folder.write("games", "in the way");
    (298..=300).for_each(|moves| fill(&mut store, moves));
    assert_matches!(store.take_notices()[..], [Notice::CannotSave { .. }]);
    assert_eq!(woken.try_iter().count(), 1);
    fs::remove_file(folder.path("games")).unwrap();
    drop(store);
    assert_filled(&folder.open());
}

#[test]
fn a_won_game_stays_in_its_slot_while_the_win_cannot_be_written() {
    let folder = Folder::holding(&one_shot(Mode::Campaign(1), 1, "moves: 9"));
    let mut store = folder.open();
    folder.write("progress.ron/in the way", "");
    store.save(&won(Mode::Campaign(1), 1));
    drop(store);
    assert_eq!(folder.open().unfinished_mode(Slot::Campaign), Some(Mode::Campaign(1)));
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_still_read() {
    use std::os::unix::fs::PermissionsExt;
    let folder = filled();
    let set_mode = |mode| {
        for name in ["", "lock", "games", "games/free"] {
            fs::set_permissions(folder.path(name), fs::Permissions::from_mode(mode)).unwrap();
        }
    };
    set_mode(0o555);
    // Permissions do not bind the superuser, so a lock that cannot be opened stands in for them.
    if fs::remove_file(folder.path("lock")).is_ok() {
        fs::create_dir(folder.path("lock")).unwrap();
    }
    let (before, mut store) = (folder.files(), folder.open());
    assert_filled(&store);
    fill(&mut store, 301);
    set_mode(0o755);
    assert_matches!(store.take_notices()[..], [Notice::CannotSave { .. }]);
    assert_eq!(folder.files(), before);
}

/// A limit of nothing on the size of files fails each write once it has begun, as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_gives_one_notice_and_spoils_nothing() {
    use std::{env, process::Command};
    const FOLDER: &str = "BLASTFALL_TEST_FULL_FOLDER";
    if let Some(folder) = env::var_os(FOLDER) {
        let mut store = Store::open(Some(folder.into()), || {});
        [301, 600].into_iter().for_each(|moves| fill(&mut store, moves));
        assert!(store.save_replay(&endless(1)).is_err());
        return println!("{:?}", store.take_notices());
    }
    let folder = filled();
    let (before, mut shell) = (folder.files(), Command::new("sh"));
    shell.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" a_full_disk --nocapture"]);
    let child =
        shell.arg(env::current_exe().unwrap()).env(FOLDER, folder.path("")).output().unwrap();
    assert_eq!(
        String::from_utf8_lossy(&child.stdout).matches("CannotSave").count(),
        1,
        "{child:?}"
    );
    assert_eq!(folder.files(), before);
}

#[test]
fn a_second_copy_reads_but_changes_nothing() {
    let folder = filled();
    let first = folder.open();
    folder.write("settings.ron", "damaged");
    let (before, mut second) = (folder.files(), folder.open());
    assert_eq!(second.take_notices()[0], Notice::SecondCopy);
    assert_filled(&second);
    // It stays a guest, as what it read may be out of date by now.
    drop(first);
    second.save(&won(Mode::Campaign(2), 1));
    fill(&mut second, 1);
    assert_eq!(folder.files(), before);
}

#[test]
fn the_leavings_of_a_cut_write_are_cleared_and_nothing_else() {
    let folder = filled();
    let names = [".progress.ron.a1B2c3", "games/.free.bak.a1B2c3", ".notes", "notes.ron"];
    names.iter().for_each(|name| folder.write(Path::new(name), "x"));
    assert_filled(&folder.open());
    assert_eq!(names.map(|name| folder.path(name).exists()), [false, false, true, true]);
}
