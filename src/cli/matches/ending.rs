//! The flags that end a game or a match early.

use super::flags::{Flag, or};
use crate::competition::Sprt;
use crate::league::Settings;
use crate::referee::{DrawRule, ResignRule, TableVerdicts, Tablebases};

pub const VERDICTS: [(&str, TableVerdicts); 3] =
    [("WIN_LOSS", TableVerdicts::Wins), ("DRAW", TableVerdicts::Draws), ("BOTH", TableVerdicts::All)];

/// Returns whether the flag was one of these.
pub fn take(settings: &mut Settings, flag: &Flag<'_>) -> Result<bool, String> {
    // To Cute Chess a count of 0 switches a rule off, and to fastchess it is always reached.
    let takes_zero = settings.fastchess.is_some();
    let rules = &mut settings.adjudication;
    let no_tables = || Tablebases { folders: Vec::new(), most_pieces: None, ignores_fifty_moves: false };
    match flag.name {
        "-maxmoves" => rules.max_moves = Some(flag.value()?.number(0)?).filter(|&moves| moves > 0),
        "-tb" => {
            let paths = flag
                .value()?
                .text
                .split(';')
                .flat_map(std::env::split_paths)
                .filter(|path| !path.as_os_str().is_empty());
            rules.tablebases.get_or_insert_with(no_tables).folders =
                paths.map(|path| std::path::absolute(&path).unwrap_or(path)).collect();
        }
        "-tbpieces" => {
            rules.tablebases.get_or_insert_with(no_tables).most_pieces =
                Some(flag.value()?.number(0)?).filter(|&most| most > 0)
        }
        "-tbignore50" => rules.tablebases.get_or_insert_with(no_tables).ignores_fifty_moves = flag.alone()?,
        "-tbadjudicate" => rules.table_verdicts = flag.value()?.choice(&VERDICTS)?,
        "-draw" => {
            let [number, count, score] = flag.keys(["movenumber", "movecount", "score"])?;
            let move_number = or(number, 0, |value| value.number(0))?;
            let move_count = or(count, 1, |value| value.number(0u16))?.into();
            rules.draw = Some(DrawRule { move_number, move_count, score: or(score, 0, |value| value.number(0))? })
                .filter(|_| move_count > 0 || takes_zero);
        }
        "-resign" => {
            let [count, score, both] = flag.keys(["movecount", "score", "twosided"])?;
            let move_count = or(count, 1, |value| value.number(0))?;
            let is_two_sided = or(both, false, |value| value.truth())?;
            rules.resign = Some(ResignRule { move_count, score: or(score, 0, |value| value.number(0))?, is_two_sided })
                .filter(|_| move_count > 0 || takes_zero);
        }
        "-sprt" => {
            let [elo0, elo1, alpha, beta, model] = flag.keys(["elo0", "elo1", "alpha", "beta", "model"])?;
            let [elo0, elo1] = [elo0, elo1].map(|value| value.ok_or("-sprt needs elo0= and elo1=")?.number(-1000.0));
            let usual = Sprt::between(elo0?, elo1?);
            let alpha = or(alpha, usual.alpha, |value| value.number(0.0))?;
            let beta = or(beta, usual.beta, |value| value.number(0.0))?;
            let sprt = Sprt { alpha, beta, model: or(model, usual.model, |value| value.variant())?, ..usual };
            settings.sprt = Some(sprt.check().map(|()| sprt)?);
        }
        _ => return Ok(false),
    }
    Ok(true)
}
