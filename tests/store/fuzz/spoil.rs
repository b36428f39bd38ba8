//! Small changes to a file, of the kinds that get furthest into a reader.

use blastfall::rules::Dice;

const SYMBOLS: &str =
    "()[]{},:\"'\\/ \t\r\n0123456789AaBCHhz?.#=%$!-^*@&~_|\0关é\u{1b}\u{9b}\u{feff}\u{2028}";
const GEMS_AND_BLOCKS: &[u8] = b"ABCDEFGH?.#123=%$!";
#[rustfmt::skip]
const NUMBERS: &[&str] = &[
    "0", "1", "2", "3", "5", "8", "16", "17", "255", "256", "-1", "1e9", "0x10", "NaN", "999999999",
    "2147483646", "4294967295", "9223372036854775806", "18446744073709551615",
];
#[rustfmt::skip]
const WORDS: &[&str] = &[
    "//", "/*", "*/", "r#", "r#\"", "\\u{41}", "\\\n", "None", "Some(", "#![enable(implicit_some)]",
    "rows: 16,", "kinds: 3,", "min_match: 5,", "blast_radius: 3,", "refill: false,", "tip: \"\",",
    "moves: 4294967295,", "seconds: 1,", "par: 1,", "stars: (two: 1, three: 2),", "Relics,",
    "ClearBoard,", "Protect(0),", "Collect(H, 1),", "Clear(Steel),", "Score(18446744073709551615),",
];

pub fn spoilt(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=dice.below(3) {
        spoil(&mut bytes, dice);
    }
    bytes
}

fn spoil(bytes: &mut Vec<u8>, dice: &mut Dice) {
    let mut below = |bound: usize| dice.below(bound as u32) as usize;
    let at = below(bytes.len());
    let [one, some] = [1, 1 + below(12)].map(|length| at..bytes.len().min(at + length));
    let next = |wanted: &[u8]| (at..bytes.len()).find(|&n| wanted.contains(&bytes[n]));
    let symbol = SYMBOLS.chars().nth(below(SYMBOLS.chars().count())).unwrap().to_string();
    let (old, new): (_, Vec<u8>) = match below(12) {
        0 => (some, Vec::new()),
        1 => (at..at, bytes[some].repeat(1 << below(12))),
        2 => (one, vec![below(256) as u8]),
        3 => (one, symbol.into()),
        4 => (at..at, symbol.into()),
        5 | 6 => {
            let gap = next(b"([,").map_or(at, |n| n + 1);
            (gap..gap, WORDS[below(WORDS.len())].into())
        }
        7 | 8 => {
            let cell = next(GEMS_AND_BLOCKS).map_or(one, |n| n..n + 1);
            (cell, vec![GEMS_AND_BLOCKS[below(GEMS_AND_BLOCKS.len())]])
        }
        _ => {
            let start = next(b"0123456789").unwrap_or(at);
            let digits = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            (start..start + digits, NUMBERS[below(NUMBERS.len())].into())
        }
    };
    bytes.splice(old, new);
}
