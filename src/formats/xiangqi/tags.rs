//! What a record says about its game, under the names that PGN has for it. The players are `Red` and `Black`.

use crate::formats::records::{Compromise, CompromiseKind};
use crate::referee::printable;

/// Begins the last part of an introduction, which holds the tags that a format has no room for.
const HEADING: &str = "Tags in full:\n";
const UNKNOWN_DATE: &str = "????.??.??";

#[derive(Default)]
pub struct Tags(pub Vec<(String, String)>);

impl Tags {
    /// A value that says nothing is passed over.
    pub fn set(&mut self, name: &str, value: &str) {
        let value = printable(value).trim().to_owned();
        let value = if name == "Date" { standard_date(&value).unwrap_or(value) } else { value };
        if !["", "?", UNKNOWN_DATE].contains(&value.as_str()) {
            self.take(name);
            self.0.push((name.into(), value));
        }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub fn take(&mut self, name: &str) -> Option<String> {
        let place = self.0.iter().position(|(known, _)| known == name)?;
        Some(self.0.remove(place).1)
    }

    /// For those that are left when a format has taken all that it can hold.
    pub fn write_into(&self, introduction: &mut String) -> Option<Compromise> {
        let (name, value) = self.0.first()?;
        let lines: Vec<String> = self.0.iter().map(|(name, value)| format!("{name}: {value}")).collect();
        introduction.extend([if introduction.is_empty() { "" } else { "\n\n" }, HEADING, &lines.join("\n")]);
        Some(Compromise { kind: CompromiseKind::TagsInComment, example: format!("{name}: {value}") })
    }

    /// Takes back what [`Tags::write_into`] wrote.
    pub fn read_from(&mut self, introduction: &mut String) {
        let Some((before, block)) = introduction.rsplit_once(HEADING) else { return };
        let tags = block.lines().map(|line| line.split_once(": ").filter(|(name, _)| is_name(name)));
        if let Some(tags) = tags.collect::<Option<Vec<_>>>() {
            tags.into_iter().for_each(|(name, value)| self.set(name, value));
            *introduction = before.trim_end().to_owned();
        }
    }
}

pub fn is_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

/// `1997年11月6日` and `1997-11-6` become `1997.11.06`. Only a date that begins with its whole year is sure.
fn standard_date(text: &str) -> Option<String> {
    let mut parts = text.split(|letter: char| "年月日号-./ ".contains(letter)).filter(|part| !part.is_empty());
    let year = parts.next().filter(|year| year.len() == 4)?;
    let field = |part: Option<&str>, most: u16, width: usize| match part.unwrap_or("0").parse::<u16>().ok()? {
        0 => Some("?".repeat(width)),
        number => (number <= most).then(|| format!("{number:0width$}")),
    };
    let fields = [field(Some(year), 9999, 4)?, field(parts.next(), 12, 2)?, field(parts.next(), 31, 2)?];
    parts.next().is_none().then(|| fields.join("."))
}
