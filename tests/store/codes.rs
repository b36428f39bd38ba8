//! Game codes.

use blastfall::store::{CodeError, FreePlay, GameCode, Mode};

fn modes() -> impl Iterator<Item = Mode> {
    let numbered = (1..=60).flat_map(|number| [Mode::Campaign(number), Mode::Puzzle(number)]);
    let days = ["2000-01-01", "2027-02-28", "2150-12-31"].map(|day| day.parse().unwrap());
    let fresh = (2..=7).map(|par| Mode::FreshPuzzle { par });
    numbered.chain(fresh).chain(FreePlay::all().map(Mode::Free)).chain(days.map(Mode::Daily))
}

#[test]
fn every_mode_and_seed_comes_back_and_usual_codes_are_short() {
    for mode in modes() {
        for seed in [0, 1, 256, (1 << 25) - 1, 1 << 32, 1 << 56, u64::MAX] {
            let code = GameCode { mode, seed };
            assert_eq!(code.to_string().parse(), Ok(code));
        }
        let seed = if let Mode::Daily(day) = mode { day.seed() } else { (1 << 25) - 1 };
        assert_eq!(GameCode { mode, seed }.to_string().len(), "XXXX-XXXX-XXXX".len());
    }
}

#[test]
fn a_code_is_read_as_people_type_it() {
    let code = GameCode { mode: Mode::Campaign(8), seed: 0 };
    let text = code.to_string();
    assert!(text.contains('0') && text.contains('1'), "{text}");
    for typed in [
        text.to_lowercase(),
        text.replace('-', ""),
        format!("\u{a0}{}\r\n", text.replace('-', " – ")),
        text.replace('0', "O").replace('1', "I"),
        text.replace('0', "o").replace('1', "l"),
    ] {
        assert_eq!(typed.parse(), Ok(code), "{typed}");
    }
}

#[test]
fn no_single_slip_gives_another_game() {
    let text = GameCode { mode: Mode::Puzzle(3), seed: 12_345_678 }.to_string().replace('-', "");
    for at in 0..text.len() {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let wrong = GameCode::ALPHABET.chars().map(|symbol| format!("{before}{symbol}{after}"));
        let swapped =
            after.get(..1).map(|next| [before, next, &text[at..=at], &after[1..]].concat());
        for typed in wrong.chain(swapped).chain([format!("{before}{after}")]) {
            assert_eq!(typed.parse::<GameCode>().is_ok(), typed == text, "{typed}");
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let custom = GameCode { mode: Mode::Custom, seed: 1 }.to_string();
    for (text, error) in [
        ("", CodeError::WrongLength),
        ("ABC", CodeError::WrongLength),
        ("0000-000U-0000", CodeError::BadCharacter('U')),
        ("好", CodeError::BadCharacter('好')),
        ("0000-0000-0000", CodeError::Mistyped),
        (&custom, CodeError::UnknownGame),
    ] {
        assert_eq!(text.parse::<GameCode>(), Err(error), "{text}");
    }
}
