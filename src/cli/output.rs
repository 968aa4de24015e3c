//! Writing to the terminal. Unlike `println!`, nothing here panics when the reader has gone.

use std::io::{self, BufWriter, Write};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

pub fn print(text: &str) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// To standard error, in one write, so that a killed process leaves no half line.
pub fn tell(message: &str) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

/// For a list, which leaves their rows out.
pub fn tell_of_unknown_games(store: &crate::store::Store) -> anyhow::Result<()> {
    store.unknown_games()?.iter().for_each(|game| tell(&game.to_string()));
    Ok(())
}

pub fn print_json(document: &impl Serialize) -> anyhow::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut output, document).map_err(io::Error::from)?;
    writeln!(output)?;
    Ok(output.flush()?)
}

/// One or the other, as `--json` has it.
pub fn report(globals: &super::Globals, document: &impl Serialize, text: &str) -> anyhow::Result<()> {
    if globals.json { print_json(document) } else { print(text) }
}

/// As when the output is piped into `head`.
pub fn reader_has_gone(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| {
        let in_csv = error.get_ref().and_then(|inner| inner.downcast_ref::<csv::Error>()).map(csv::Error::kind);
        let cause = if let Some(csv::ErrorKind::Io(cause)) = in_csv { cause } else { error };
        cause.kind() == io::ErrorKind::BrokenPipe
    })
}

pub fn print_columns<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> anyhow::Result<()> {
    print(&columns(headings, rows))
}

/// Aligned columns. A heading that begins with `>` sets its column to the right.
pub fn columns<const N: usize>(headings: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let titles = headings.map(|heading| heading.trim_start_matches('>').to_owned());
    let rows: Vec<[String; N]> = std::iter::once(titles).chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let lines = rows.iter().map(|row| {
        let cells = row.iter().enumerate().map(|(column, cell)| {
            let padding = " ".repeat(widths[column] - cell.width());
            if headings[column].starts_with('>') { format!("{padding}{cell}") } else { format!("{cell}{padding}") }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Drawn on standard error, and only if that is a terminal.
pub fn progress_bar(length: u64, unit: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left  {{wide_msg}}");
    let style = ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

/// Draws a bar while `work` runs, which tells it how much is done, and of how much.
pub fn with_progress<T>(task: &str, work: impl FnOnce(&dyn Fn(u64, u64)) -> T) -> T {
    let style = ProgressStyle::with_template("{bar:30} {percent}%, {eta} left  {wide_msg}");
    let bar = progress_bar(1, "").with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.set_message(task.to_owned());
    work(&|done, size| {
        bar.set_length(size);
        bar.set_position(done);
    })
}

/// For work of unknown length. It goes when it is dropped.
pub fn spinner(task: &'static str) -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_message(task).with_finish(indicatif::ProgressFinish::AndClear);
    spinner.enable_steady_tick(std::time::Duration::from_millis(200));
    spinner
}
