//! The ways in which records spell a result.

use crate::formats::text;
use crate::games::GameResult;

/// One that ends the moves of a game.
pub fn read_result(word: &str) -> Option<GameResult> {
    if word.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        return None;
    }
    Some(match text::fold_and_join(word).trim_end_matches(['.', ',']) {
        "1-0" | "1:0" | "2-0" | "2:0" | "红胜" | "紅勝" | "红先胜" | "紅先勝" | "黑负" | "黑負" => {
            GameResult::First
        }
        "0-1" | "0:1" | "0-2" | "0:2" | "黑胜" | "黑勝" | "红先负" | "紅先負" | "红负" | "紅負" => {
            GameResult::Second
        }
        "1/2-1/2" | "1/2:1/2" | "1/2" | "0.5-0.5" | "0.5:0.5" | "0,5-0,5" | "0,5:0,5" | "1-1" | "1:1" => {
            GameResult::Draw
        }
        "和棋" | "和局" | "红先和" | "紅先和" => GameResult::Draw,
        "*" => GameResult::Unknown,
        _ => return None,
    })
}

/// The value of a `Result` tag. It may also be a forfeit, which among the moves would be a judgement.
pub fn read_result_tag(value: &str) -> Option<GameResult> {
    read_result(value).or_else(|| {
        Some(match text::fold_and_join(value).to_lowercase().as_str() {
            "+/-" | "+-" | "+:-" | "+--" | "1-0ff" | "1f-0f" | "先胜" | "先勝" => GameResult::First,
            "-/+" | "-+" | "-:+" | "--+" | "0-1ff" | "0f-1f" | "先负" | "先負" => GameResult::Second,
            "=" | "=-=" | "=:=" | "draw" | "和" | "先和" => GameResult::Draw,
            "" | "?" | "-" | "未知" => GameResult::Unknown,
            _ => return None,
        })
    })
}

pub fn is_double_forfeit(word: &str) -> bool {
    matches!(&*text::fold_and_join(word), "0-0" | "0:0" | "-/-" | "-:-" | "---" | "0F-0F")
}
