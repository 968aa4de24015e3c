//! Made-up games of chess in PGN. As in a real collection, they share their first moves and then part for good.

use std::fmt::Write as _;
use std::io::Write;

use rayon::prelude::*;
use shakmaty::san::SanPlus;
use shakmaty::{Chess, Move, Position};

use crate::games::random::{Random, Stream};
use crate::games::{self, Game, Opening};

/// An event is a round robin of ten.
const PLAYERS_IN_AN_EVENT: u32 = 10;
const GAMES_IN_AN_EVENT: u32 = PLAYERS_IN_AN_EVENT * (PLAYERS_IN_AN_EVENT - 1) / 2;
const GAMES_OF_A_PLAYER: u32 = 200;
/// Up to here, games prefer the same few moves.
const PLIES_OF_THEORY: usize = 24;
const EVENTS_AT_ONCE: usize = 200;

fn below(random: &mut Random, limit: usize) -> usize {
    random.word() as usize % limit
}

fn choose(moves: &[Move], ply: usize, random: &mut Random) -> Move {
    if ply < PLIES_OF_THEORY {
        let rank = (0..).take_while(|_| below(random, 100) < 15 + 2 * ply).count();
        return moves[(ply + 7 * rank) % moves.len()];
    }
    let [one, other] = [(); 2].map(|()| moves[below(random, moves.len())]);
    if other.is_capture() { other } else { one }
}

fn write_moves(text: &mut String, line: &[String], random: &mut Random) {
    let mut position = Chess::default();
    let mut line_start = text.len();
    for ply in 0..40 + below(random, 81) {
        let moves = position.legal_moves();
        if moves.is_empty() {
            break;
        }
        let from_line = line.get(ply).and_then(|word| word.parse::<SanPlus>().ok()?.san.to_move(&position).ok());
        let step = from_line.unwrap_or_else(|| choose(&moves, ply, random));
        let number = if ply % 2 == 0 { format!("{}. ", ply / 2 + 1) } else { String::new() };
        let _ = write!(text, "{number}{}", SanPlus::from_move_and_play_unchecked(&mut position, step));
        let is_line_full = text.len() - line_start > 68;
        text.push(if is_line_full { '\n' } else { ' ' });
        line_start = if is_line_full { text.len() } else { line_start };
    }
    text.push_str(match position.is_checkmate() {
        true => position.turn().fold_wb("0-1", "1-0"),
        false if position.is_stalemate() => "1/2-1/2",
        false => ["1-0", "1-0", "1/2-1/2", "1/2-1/2", "0-1"][below(random, 5)],
    });
}

fn event(number: u32, games: u32, all_players: u32, lines: &[Opening]) -> String {
    let mut random = Random::new(number.into(), Stream::Book);
    let mut field = Vec::new();
    while field.len() < PLAYERS_IN_AN_EVENT as usize {
        let player = random.word() % all_players;
        if !field.contains(&player) {
            field.push(player);
        }
    }
    let date = format!("{}.{:02}.{:02}", 1970 + number % 50, 1 + number % 12, 1 + number % 28);
    let pairs = (0..field.len()).flat_map(|one| (0..one).map(move |other| [one, other]));
    let mut text = String::new();
    for (round, pair) in (1..).zip(pairs).take(games as usize) {
        let [white, black] = pair.map(|seat| field[seat]);
        let line = &lines[(random.fraction().powi(2) * lines.len() as f64) as usize].moves;
        let mut moves = String::new();
        write_moves(&mut moves, &line[..line.len().min(3 + below(&mut random, 20))], &mut random);
        let result = moves.split_whitespace().next_back().unwrap_or_default();
        let _ = write!(
            text,
            "[Event \"Tournament {number}\"]\n[Site \"?\"]\n[Date \"{date}\"]\n[Round \"{round}\"]\n\
             [White \"Player {white}\"]\n[Black \"Player {black}\"]\n[Result \"{result}\"]\n\n{moves}\n\n"
        );
    }
    text
}

/// The same count always gives the same file.
pub fn write(count: u32, mut file: impl Write) -> std::io::Result<()> {
    let lines: Vec<Opening> = games::chess::Chess.opening_sets().iter().flat_map(|set| (set.list)()).collect();
    let players = (2 * count / GAMES_OF_A_PLAYER).max(PLAYERS_IN_AN_EVENT);
    for numbers in Vec::from_iter(0..count.div_ceil(GAMES_IN_AN_EVENT)).chunks(EVENTS_AT_ONCE) {
        let events =
            numbers.par_iter().map(|&number| event(number, count - number * GAMES_IN_AN_EVENT, players, &lines));
        events.collect::<Vec<_>>().iter().try_for_each(|text| file.write_all(text.as_bytes()))?;
    }
    Ok(())
}
