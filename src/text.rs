//! Making users' text safe and short enough to show, and numbers easy to read.

/// `text` with control characters written as escapes, so that it cannot drive a terminal.
pub fn printable(text: &str) -> String {
    let shown = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() };
    text.chars().map(shown).collect()
}

/// [`printable`] text, with its middle left out if it is longer than `limit` characters.
pub fn brief(text: &str, limit: usize) -> String {
    let length = text.chars().count();
    if length <= limit {
        return printable(text);
    }
    let head: String = text.chars().take(limit / 2).collect();
    let tail: String = text.chars().skip(length - limit / 2).collect();
    printable(&format!("{head}…{tail}"))
}

/// A number with commas between its thousands.
pub fn grouped(number: impl Into<u64>) -> String {
    match number.into() {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", grouped(large / 1000), large % 1000),
    }
}

/// "1 move", "2 moves".
pub fn counted(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}
