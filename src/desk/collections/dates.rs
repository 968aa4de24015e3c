//! Dates as people write them. Many give only a year or a month, so each is a span: its first and its last day, written
//! as 19971116.

use jiff::civil::Date;
use unicode_normalization::UnicodeNormalization;

pub type Days = [u32; 2];

const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const CHINESE_DIGITS: [char; 10] = ['〇', '一', '二', '三', '四', '五', '六', '七', '八', '九'];
const ALL_DAYS: Days = [0, 99_991_231];

/// A month or a day that does not exist counts as unknown.
fn span(year: u32, month: Option<u32>, day: Option<u32>) -> Days {
    let Some(month) = month.filter(|month| (1..=12).contains(month)) else {
        return [year * 10_000 + 101, year * 10_000 + 1231];
    };
    let before = year * 10_000 + month * 100;
    let last_day = || Date::new(year as i16, month as i8, 1).map_or(31, |first| first.days_in_month() as u32);
    match day.filter(|&day| day >= 1 && (day <= 28 || day <= last_day())) {
        Some(day) => [before + day; 2],
        None => [before + 1, before + last_day()],
    }
}

pub fn day_of(seconds: i64) -> Days {
    let time =
        jiff::Timestamp::from_second(seconds).unwrap_or_default().to_zoned_datetime(jiff::tz::TimeZone::system());
    span(time.year() as u32, Some(time.month() as u32), Some(time.day() as u32))
}

/// 一九九七年十一月二十日 becomes 1997年11月20日.
fn with_ascii_digits(text: &str) -> String {
    let digit =
        |letter: char| CHINESE_DIGITS.iter().position(|&own| own == letter).or("零○".contains(letter).then_some(0));
    let letters: Vec<char> = text.nfkc().collect();
    let has_digit_at = |place: usize| letters.get(place).is_some_and(|&letter| digit(letter).is_some());
    let spell = |(place, &letter): (usize, &char)| match letter {
        '十' => {
            let tens = if has_digit_at(place.wrapping_sub(1)) { "" } else { "1" };
            format!("{tens}{}", if has_digit_at(place + 1) { "" } else { "0" })
        }
        _ => digit(letter).map_or(letter.to_string(), |digit| digit.to_string()),
    };
    letters.iter().enumerate().map(spell).collect()
}

/// `None` if it has no year.
pub fn read(text: &str) -> Option<Days> {
    let text = if text.is_ascii() { text.to_ascii_lowercase() } else { with_ascii_digits(text).to_lowercase() };
    let is_part_of_number = |letter: char| letter.is_ascii_digit() || "?:".contains(letter);
    let fields = text.split(|letter: char| !is_part_of_number(letter));
    // A time of day may follow.
    let fields: Vec<&str> = fields.filter(|field| !field.is_empty() && !field.contains(':')).collect();
    let number = |place: usize| fields.get(place).and_then(|field| field.parse::<u32>().ok());
    if fields.first().is_some_and(|field| field.len() == 8) {
        return number(0)
            .filter(|&whole| whole >= 10_000_000)
            .map(|whole| span(whole / 10_000, Some(whole / 100 % 100), Some(whole % 100)));
    }
    let place = fields.iter().position(|field| field.len() == 4)?;
    let year = number(place).filter(|&year| year > 0)?;
    let mut words = text.split(|letter: char| !letter.is_ascii_alphabetic());
    let named_month = words.find_map(|word| MONTHS.iter().position(|month| word.starts_with(month)));
    let (month, day) = match (place, named_month) {
        (_, Some(month)) => (Some(month as u32 + 1), number(usize::from(place == 0))),
        (0, None) => (number(1), number(2)),
        (1, None) => (number(0), None),
        _ if number(1) > Some(12) => (number(0), number(1)),
        // 03/04/1997 is in March for some and in April for others.
        _ if text.contains('/') && number(0) <= Some(12) && number(0) != number(1) => (None, None),
        _ => (number(1), number(0)),
    };
    Some(span(year, month, day))
}

/// One date, or two with `..` between them, of which one may be left out. Two years may also have a dash.
pub fn read_range(text: &str) -> Option<Days> {
    let is_year = |text: &str| text.trim().len() == 4 && text.trim().parse::<u32>().is_ok();
    let years = text.split_once(['-', '–']).filter(|(from, to)| is_year(from) && is_year(to));
    let Some((from, to)) = text.split_once("..").or(years) else { return read(text) };
    let end = |text: &str| if text.trim().is_empty() { Some(ALL_DAYS) } else { read(text) };
    Some([end(from)?[0], end(to)?[1]]).filter(|[first, last]| first <= last)
}

/// As far as it is known: 1997, 1997-11 or 1997-11-16.
pub fn write([first, last]: Days) -> String {
    match (first / 10_000, first / 100 % 100, first % 100) {
        (year, month, day) if first == last => format!("{year}-{month:02}-{day:02}"),
        (year, month, _) if first / 100 == last / 100 => format!("{year}-{month:02}"),
        (year, ..) => year.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_as_far_as_it_is_known() {
        let whole = "1997.11.16|1997-11-16 14:30|1997/11/16|19971116|1997年11月16日|１９９７．１１．１６|一九九七年十一月十六日|16.11.1997\
            |16/11/1997|11/16/1997|16 Nov 1997|November 16, 1997|1997-11-16T14:30:00Z";
        for (texts, known) in [
            (whole, Some("1997-11-16")),
            ("1997.11.??|1997年11月|Nov 1997|11/1997|1997.11.00|1997.11.31|??.11.1997", Some("1997-11")),
            ("1997.??.??|1997|1997年|1997.??.16|03/04/1997|1997.13.01", Some("1997")),
            ("二〇〇一年十月二十日", Some("2001-10-20")),
            ("????.??.??|19??.??.??||?|0000.00.00|yesterday|99999999999", None),
        ] {
            texts.split('|').for_each(|text| assert_eq!(read(text).map(write).as_deref(), known, "{text}"));
        }
    }

    #[test]
    fn a_range_runs_from_the_first_day_of_one_date_to_the_last_of_the_other() {
        for (text, days) in [
            ("1995..1996.02", Some([19_950_101, 19_960_229])),
            ("1995-1997", Some([19_950_101, 19_971_231])),
            ("..1997.??.??", Some([0, 19_971_231])),
            ("1997-11-16 ..", Some([19_971_116, 99_991_231])),
            ("1997..1995", None),
            ("soon..", None),
        ] {
            assert_eq!(read_range(text), days, "{text}");
        }
    }
}
