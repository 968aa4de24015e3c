//! Dates in full, with the name of the month.

use jiff::civil::Date;

fn month_name(date: Date) -> String {
    say!("words-month", month = date.month())
}

pub fn day(date: Date) -> String {
    say!("words-day-of-year", day = date.day(), month = month_name(date), year = year(date))
}

pub fn month(date: Date) -> String {
    say!("words-month-of-year", month = month_name(date), year = year(date))
}

pub fn year(date: Date) -> String {
    date.strftime("%Y").to_string()
}
