//! A Ringside bot for every game. It reads one line of JSON each turn, and prints its action as one line.
//!
//! Try it with: ringside check starter.rs --game chess
//! `ringside bots guide --game chess` says what the input holds.

use std::collections::HashMap;
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::iter::Peekable;
use std::str::Chars;

fn main() {
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let input = Json::read(&mut line.chars().peekable());
        let state = input.get("state");
        let action = if input.get("game").text == "alkkagi" { shoot(state) } else { choose_move(state) };
        println!("{action}"); // This flushes. Without that, the answer never arrives.
    }
}

/// Alkkagi: flick one of my stones straight at the nearest stone of the opponent.
fn shoot(state: &Json) -> String {
    let mut stone_id = "";
    let mut distance = f64::INFINITY;
    let mut angle = 0.0;
    for mine in &state.get("myStones").items {
        for theirs in &state.get("opponentStones").items {
            let dx = theirs.get("x").number() - mine.get("x").number();
            let dy = theirs.get("y").number() - mine.get("y").number();
            if dx.hypot(dy) < distance {
                stone_id = &mine.get("id").text;
                distance = dx.hypot(dy);
                angle = dy.atan2(dx).to_degrees().rem_euclid(360.0);
            }
        }
    }
    // Standard error is the log. A line like this one is plotted over the game.
    eprintln!("@value distance {distance:.1}");
    let power = state.get("legalPowerRange").items[1].number();
    format!(r#"{{"stoneId":"{stone_id}","angle":{angle},"power":{power}}}"#)
}

/// The board games: play any move that is allowed.
fn choose_move(state: &Json) -> String {
    let legal = &state.get("legalMoves").items;
    let mut allowed: Vec<&Json> = legal.iter().filter(|one| !state.get("bannedMoves").items.contains(one)).collect();
    if allowed.is_empty() {
        allowed.push(&legal[0]);
    }
    eprintln!("@value choices {}", allowed.len());
    // The position is the seed, so that the same game can be played again.
    let mut seed = DefaultHasher::new();
    (&state.get("position").text, &state.get("turn").text).hash(&mut seed);
    format!(r#"{{"move":"{}"}}"#, allowed[seed.finish() as usize % allowed.len()].text)
}

/// Enough JSON for Ringside's lines.
#[derive(Default, PartialEq)]
struct Json {
    /// Of a string, a number, true, false or null.
    text: String,
    /// Of an array.
    items: Vec<Json>,
    /// Of an object.
    members: HashMap<String, Json>,
}

impl Json {
    fn read(rest: &mut Peekable<Chars>) -> Json {
        let mut value = Json::default();
        if rest.next_if(|&letter| "[{".contains(letter)).is_some() {
            while rest.next_if(|&letter| "]}".contains(letter)).is_none() {
                rest.next_if_eq(&',');
                let item = Json::read(rest);
                if rest.next_if_eq(&':').is_some() {
                    value.members.insert(item.text, Json::read(rest));
                } else {
                    value.items.push(item);
                }
            }
        } else if rest.next_if_eq(&'"').is_some() {
            while let Some(letter) = rest.next().filter(|&letter| letter != '"') {
                value.text.extend(if letter == '\\' { rest.next() } else { Some(letter) });
            }
        } else {
            value.text.push(rest.next().expect("the line is JSON"));
            value.text.extend(std::iter::from_fn(|| rest.next_if(|&letter| !",]}".contains(letter))));
        }
        value
    }

    fn get(&self, key: &str) -> &Json {
        &self.members[key]
    }

    fn number(&self) -> f64 {
        self.text.parse().expect("it is a number")
    }
}
