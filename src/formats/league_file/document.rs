//! TOML read key by key, so that every complaint can name its line.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::formats::suggest::{self, bare};

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub line: Option<usize>,
    pub message: String,
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

pub fn parse(text: &str) -> Result<DeTable<'_>, Mistake> {
    DeTable::parse(text).map(Spanned::into_inner).map_err(|error| {
        let line = error.span().map(|span| line_at(text, span.start));
        let written = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
        Mistake { line, message: explain_syntax(error.message().trim_end(), written) }
    })
}

/// For the slips that people make most, the parser's own words mislead: it takes `Friday` for a misspelt `false`.
fn explain_syntax(complaint: &str, line: &str) -> String {
    let code = line.split('#').next().unwrap_or_default().trim_ascii();
    let value = code.split_once('=').map_or("", |(_, value)| value.trim_ascii());
    let is_boolean = ["true", "false"].contains(&value.to_lowercase().as_str());
    let is_bare_text = value.starts_with(char::is_alphabetic) && !value.contains(['"', '\'']) && !is_boolean;
    let outside_quotes = || code.split(['"', '\'']).step_by(2).flat_map(str::chars);
    if code.starts_with("```") || code.starts_with("~~~") {
        say!("files-league-markdown-fence").into()
    } else if line.contains(['“', '”', '‘', '’']) {
        say!("files-league-curly-quotes", complaint)
    } else if outside_quotes().any(|letter| letter.is_whitespace() && !letter.is_ascii()) {
        say!("files-league-wide-space").into()
    } else if line.contains('\\') {
        say!("files-league-backslash", complaint)
    } else if is_bare_text {
        say!("files-league-unquoted", value)
    } else {
        complaint.into()
    }
}

#[derive(Clone, Copy)]
pub struct TomlTable<'a> {
    text: &'a str,
    entries: &'a DeTable<'a>,
}

impl<'a> TomlTable<'a> {
    pub fn new(text: &'a str, entries: &'a DeTable<'a>) -> Self {
        TomlTable { text, entries }
    }

    /// In the order of the file.
    pub fn fields(self) -> Vec<Field<'a>> {
        let field = |(key, value): (&'a Spanned<toml::de::DeString<'a>>, &'a Spanned<DeValue<'a>>)| Field {
            text: self.text,
            key: key.get_ref(),
            offset: key.span().start,
            value: value.get_ref(),
        };
        let mut fields: Vec<Field<'a>> = self.entries.iter().map(field).collect();
        fields.sort_by_key(|field| field.offset);
        fields
    }

    pub fn get(self, key: &str) -> Option<Field<'a>> {
        self.fields().into_iter().find(|field| field.key == key)
    }

    /// `aliases` are other words for a key, which are refused with the right one.
    pub fn allow_only(self, keys: &[&str], aliases: &[(&str, &str)]) -> Result<(), Mistake> {
        let Some(stray) = self.fields().into_iter().find(|field| !keys.contains(&field.key)) else { return Ok(()) };
        let alias = aliases.iter().find(|(word, _)| word.eq_ignore_ascii_case(stray.key));
        let advice = suggest::advice(alias.map_or(stray.key, |(_, key)| key), keys);
        Err(stray.mistake(say!("files-league-no-such-key", key = stray.key, advice)))
    }

    /// Refuses two keys that say the same thing in different ways.
    pub fn at_most_one(self, keys: &[&str]) -> Result<Option<Field<'a>>, Mistake> {
        let mut given = self.fields().into_iter().filter(|field| keys.contains(&field.key));
        match (given.next(), given.next()) {
            (Some(first), Some(second)) => {
                Err(second.mistake(say!("files-league-not-both", first = first.key, second = second.key)))
            }
            (first, _) => Ok(first),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    text: &'a str,
    pub key: &'a str,
    offset: usize,
    value: &'a DeValue<'a>,
}

impl<'a> Field<'a> {
    pub fn mistake(self, message: impl Display) -> Mistake {
        Mistake { line: Some(line_at(self.text, self.offset)), message: message.to_string() }
    }

    pub fn string(self) -> Result<&'a str, Mistake> {
        self.value.as_str().ok_or_else(|| self.mistake(say!("files-league-must-be-text", key = self.key)))
    }

    pub fn boolean(self) -> Result<bool, Mistake> {
        self.value.as_bool().ok_or_else(|| self.mistake(say!("files-league-must-be-boolean", key = self.key)))
    }

    /// Text, a number or a truth value, as text.
    pub fn scalar(self) -> Result<String, Mistake> {
        let number = self.whole_number().map(|number| number.to_string());
        let other =
            || self.value.as_float().map(ToString::to_string).or(self.value.as_bool().map(|truth| truth.to_string()));
        self.value
            .as_str()
            .map(str::to_owned)
            .or(number)
            .or_else(other)
            .ok_or_else(|| self.mistake(say!("files-league-must-be-scalar", key = self.key)))
    }

    /// Text, or a date or time without quotes.
    pub fn moment(self) -> Result<String, Mistake> {
        self.value.as_datetime().map_or_else(|| self.string().map(str::to_owned), |moment| Ok(moment.to_string()))
    }

    fn whole_number(self) -> Option<i64> {
        self.value.as_integer().and_then(|number| i64::from_str_radix(number.as_str(), number.radix()).ok())
    }

    pub fn integer<T: TryFrom<i64> + PartialOrd + Display>(self, range: RangeInclusive<T>) -> Result<T, Mistake> {
        let number = self.whole_number().and_then(|number| T::try_from(number).ok());
        let least = range.start();
        let most = range.end();
        let wanted = || match self.value.is_str() {
            true => self.mistake(say!("files-league-must-be-whole-unquoted", key = self.key, least, most)),
            false => self.mistake(say!("files-league-must-be-whole", key = self.key, least, most)),
        };
        number.filter(|number| range.contains(number)).ok_or_else(wanted)
    }

    pub fn number(self, range: RangeInclusive<f64>) -> Result<f64, Mistake> {
        let float = self.value.as_float().and_then(|number| number.as_str().parse().ok());
        let number = float.or(self.whole_number().map(|number| number as f64));
        let wanted = || {
            self.mistake(say!("files-league-must-be-number", key = self.key, least = range.start(), most = range.end()))
        };
        number.filter(|number| range.contains(number)).ok_or_else(wanted)
    }

    /// Letter case and the kind of word break do not matter.
    pub fn choice<T: Copy>(self, choices: &[T], name: impl Fn(T) -> String) -> Result<T, Mistake> {
        let written = self.string()?;
        choices.iter().copied().find(|&choice| bare(&name(choice)) == bare(written)).ok_or_else(|| {
            let names: Vec<String> = choices.iter().map(|&choice| name(choice)).collect();
            self.mistake(say!(
                "files-league-no-such-choice",
                key = self.key,
                written,
                advice = suggest::advice(written, &names)
            ))
        })
    }

    pub fn variant<T: strum::VariantArray + Copy + Display>(self) -> Result<T, Mistake> {
        self.choice(T::VARIANTS, |variant| variant.to_string())
    }

    pub fn table(self, example: &str) -> Result<TomlTable<'a>, Mistake> {
        let entries = self
            .value
            .as_table()
            .ok_or_else(|| self.mistake(say!("files-league-must-be-table", key = self.key, example)))?;
        Ok(TomlTable { text: self.text, entries })
    }

    pub fn list(self, example: &str) -> Result<Vec<Field<'a>>, Mistake> {
        let items = self
            .value
            .as_array()
            .ok_or_else(|| self.mistake(say!("files-league-must-be-list", key = self.key, example)))?;
        Ok(items.iter().map(|item| Field { offset: item.span().start, value: item.get_ref(), ..self }).collect())
    }
}
