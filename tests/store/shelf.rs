//! The player's own levels.

use std::{fs, io::ErrorKind};

use blastfall::{
    level::{Level, MAX_FILE_BYTES},
    store::{Clash, Shelf},
};

use crate::support::Folder;

const COMMENTED: &str = "// name: \"decoy\" (\r\n(/* why */ name: \"Old\", // mine\r\n moves: 3)";

fn shelf_with(files: &[(&str, &str)]) -> (Folder, Shelf) {
    let folder = Folder::new();
    files.iter().for_each(|(name, text)| folder.write(format!("levels/{name}"), text));
    let shelf = folder.open().shelf();
    (folder, shelf)
}

fn names(shelf: &Shelf) -> Vec<String> {
    shelf.list().into_iter().map(|level| level.name).collect()
}

#[test]
fn levels_are_listed_by_name_and_broken_ones_by_their_file() {
    let others = [("notes.txt", ""), ("._z.ron", ""), ("folder.ron/inner.ron", "()")];
    let levels = [("z.ron", "(name: \"apple\")"), ("Broken.RON", "(name: "), ("cut.ron", "()")];
    assert_eq!(names(&shelf_with(&[others, levels].concat()).1), ["apple", "Broken", "cut"]);
}

#[test]
fn any_name_is_safe_as_a_file() {
    let (_folder, shelf) = shelf_with(&[]);
    let long = format!("a{}", "爆".repeat(400));
    for (name, stem) in [
        ("", "level"),
        ("  ", "level"),
        ("..", "__"),
        ("../up", "___up"),
        ("CON", "CON_"),
        ("nul.txt", "nul_txt"),
        ("COM¹", "COM_"),
        ("end. ", "end_"),
        ("a\\b:c*?\"<>|\n\0", "a_b_c________"),
        ("爆炸 1", "爆炸 1"),
        (&long, &long[..118]),
    ] {
        let path = shelf.path_for(name);
        assert_eq!(path, shelf.folder().join(format!("{stem}.ron")));
        shelf.write(&path, "()").unwrap();
        assert!(names(&shelf).contains(&stem.into()));
    }
}

#[test]
fn a_save_that_would_destroy_something_is_a_clash() {
    let link = "(name: \"a // b\", tip: \"/* c\")";
    let (_folder, shelf) = shelf_with(&[("Link.ron", link), ("Old.ron", COMMENTED)]);
    let [link, old, new] = ["LINK", "Old", "New"].map(|name| shelf.path_for(name));
    assert_eq!(shelf.clash(&new, None), None);
    assert_eq!(shelf.clash(&link, Some(&shelf.folder().join("./Link.ron"))), None);
    assert_eq!(shelf.clash(&link, Some(&old)), Some(Clash::OtherLevel));
    assert_eq!(shelf.clash(&shelf.folder().join("oLD.ron"), None), Some(Clash::OtherLevel));
    assert_eq!(shelf.clash(&old, Some(&old)), Some(Clash::Comments));
}

#[test]
fn renaming_changes_only_the_name_and_replaces_nothing() {
    let (folder, shelf) = shelf_with(&[("Old.ron", COMMENTED), ("new.ron", "/* ( */ ()")]);
    let path = shelf.rename(&shelf.path_for("Old"), "New").unwrap();
    assert_eq!(folder.read("levels/New 2.ron"), COMMENTED.replace("Old", "New"));
    let path = shelf.rename(&path, "\"Q\"").unwrap();
    assert_eq!(Level::open(path).unwrap().name, "\"Q\"");

    let path = shelf.rename(&shelf.path_for("new"), "NEW").unwrap();
    assert!(path.ends_with("NEW.ron") && folder.read(path).starts_with("/* ( */ ("));
    assert_eq!(names(&shelf), ["\"Q\"", "NEW"]);
}

#[test]
fn a_file_that_cannot_be_edited_is_renamed_with_its_bytes_kept() {
    let (folder, shelf) = shelf_with(&[]);
    for bytes in [&b"(name: \"cut"[..], b"(name: \"a\") // caf\xe9"] {
        folder.write("levels/a.ron", bytes);
        assert_eq!(fs::read(shelf.rename(&shelf.path_for("a"), "b").unwrap()).unwrap(), bytes);
    }
}

#[test]
fn copies_are_numbered() {
    let (folder, shelf) = shelf_with(&[("file.ron", COMMENTED)]);
    let copies = [(); 2].map(|()| shelf.duplicate(&shelf.path_for("file")).unwrap());
    assert_eq!(names(&shelf), ["Old", "Old 2", "Old 3"]);
    assert_eq!(folder.read(&copies[0]), COMMENTED.replace("Old", "Old 2"));
}

#[test]
fn levels_deleted_under_one_name_all_come_back() {
    let (folder, shelf) = shelf_with(&[]);
    let path = shelf.path_for("a");
    let deleted = ["(moves: 1)", "(moves: 2)"].map(|text| {
        shelf.write(&path, text).unwrap();
        shelf.delete(&path).unwrap()
    });
    assert!(shelf.list().is_empty() && shelf.delete(&path).is_err());
    let texts = deleted.map(|deleted| folder.read(shelf.restore(deleted).unwrap()));
    assert_eq!(texts, ["(moves: 1)", "(moves: 2)"]);
    assert_eq!(folder.files().len(), 2);
}

#[test]
fn importing_keeps_the_bytes_and_has_a_limit() {
    let (folder, shelf) = shelf_with(&[("a.ron", "()")]);
    folder.write("A.txt", b"\xff\xfe(\0)\0");
    let path = shelf.import(&folder.path("A.txt")).unwrap();
    assert!(path.ends_with("A 2.ron") && fs::read(path).unwrap() == b"\xff\xfe(\0)\0");
    folder.write("big.ron", vec![b' '; MAX_FILE_BYTES as usize + 1]);
    assert_eq!(shelf.import(&folder.path("big.ron")).unwrap_err().kind(), ErrorKind::FileTooLarge);
    assert_eq!(shelf.list().len(), 2);
}
