use super::*;
use crate::desk::reviews::player::USUAL_GAMES;
use crate::desk::reviews::tests::{Planted, league_of, planted, sheet};
use crate::games::{self, GameResult, Reason, Side};
use crate::league::{League, Settings};
use crate::ui::Command;

impl Window {
    fn open_profile_of(&mut self, name: &str) {
        self.click("Rankings");
        self.click("Table");
        self.click(&format!("Games of {name}"));
        self.click("Why do I lose?");
    }

    fn reviews_stored(&self, league: crate::store::LeagueId) -> u32 {
        self.store.reviewed_games(league, 0).unwrap().len() as u32
    }
}

#[test]
fn in_each_game_the_page_counts_forfeits_and_mistakes_and_the_worst_turn_leads_to_the_board() {
    for game in games::ids() {
        let mut window = Window::open();
        let Planted { sheet, turn, cause, reason } = planted(game);
        let lost = [reason, Reason::Timeout].map(|reason| (&sheet, GameResult::Second, reason));
        let league = league_of(&window.store, &lost);
        window.open_profile_of("Ada");
        window.see("Every game is reviewed");
        window.see("Ada loses most by running out of time.");
        window.see("Forfeit: out of time");
        window.see(cause.kind().title());
        window.inspect(&format!("why-do-i-lose-{game}"));
        window.until("an idle window", |window| !window.harness.ctx.has_requested_repaint());
        let review = window.store.review(league.game(1)).unwrap().unwrap();
        let before = crate::analysis::review::position_before(&sheet, turn).unwrap();
        let sentence = review.turns[turn].mistake.as_ref().unwrap().sentence(&*before, None);
        window.harness.set_size(LARGE);
        window.see(&format!("Played: {}. Better: ", before.describe(&sheet.turns[turn].action)));
        window.click(&format!("Game 1 against Bo\n{sentence}"));
        window.see("Try again");
        assert!(window.shows(&sentence) && !window.shows("Ada loses most by "), "{}", window.texts());
    }
}

#[test]
fn only_so_many_games_are_reviewed_until_more_are_asked_for() {
    let mut window = Window::open();
    let won_at_once = sheet("gomoku", Some("g9h9i9j9/f9h8l5h10 b"), "k9");
    let games = vec![(&won_at_once, GameResult::First, Reason::Five); USUAL_GAMES as usize + 2];
    let league = league_of(&window.store, &games);
    window.open_profile_of("Ada");
    window.see("20 of 22 games reviewed");
    window.see("The judge has found no mistake by Ada.");
    window.inspect("why-do-i-lose-no-mistakes");
    assert_eq!(window.reviews_stored(league), USUAL_GAMES);
    window.click("Review 20 more");
    window.see("Every game is reviewed");
    assert_eq!(window.reviews_stored(league), USUAL_GAMES + 2);
}

#[test]
fn a_review_can_be_stopped_and_taken_up_again() {
    let mut window = Window::open();
    let Planted { sheet, reason, .. } = planted("chess");
    league_of(&window.store, &[(&sheet, GameResult::Second, reason)]);
    let endless = crate::players::script::Script::new("export function decide() { for (;;) {} }");
    window.store.add_bot(sheet.game, "Endless", &crate::players::Program::Script(endless), None).unwrap();
    window.open_profile_of("Ada");
    window.see("Every game is reviewed");
    window.choose("Judge", "Endless");
    window.see("Reviewing game 1 of 1");
    window.click("Stop reviewing");
    window.see("0 of 1 game reviewed");
    window.choose("Judge", crate::analysis::judge::BUILT_IN_NAME);
    window.see("Every game is reviewed");
    window.choose("Judge", "Endless");
    window.click("Review its games");
    window.see("Reviewing game 1 of 1");
}

#[test]
fn a_profile_counts_the_chosen_players_shots_and_leads_to_its_games_against_an_opponent() {
    let mut window = Window::open();
    let game = games::find("alkkagi").unwrap();
    let bots = window.store.bots().unwrap().into_iter().filter(|bot| bot.game == game).take(3);
    let entrants = bots.map(|bot| window.store.entrant(bot.id).unwrap()).collect();
    let mut settings = Settings { games_per_pair: 2, max_turns: Some(6), ..Settings::new("Evening", game) };
    settings.game_settings.insert("stone_count".into(), 3);
    let id = window.store.create_league(&League::new(settings, entrants).unwrap(), None).unwrap();
    window.ask(Command::Resume(id));
    window.until("the league's end", |window| window.store.league_row(id).unwrap().is_finished());
    let names = window.store.table(id).unwrap().names;
    for (seat, name) in names.iter().enumerate().rev() {
        let mut shots = 0;
        let mut fallen = 0;
        for number in 1..=6 {
            let (row, record) = window.store.game(id.game(number)).unwrap();
            let last = crate::analysis::alkkagi::boards(&record.sheet).unwrap().pop().unwrap();
            for side in Side::BOTH.into_iter().filter(|&side| row.seats[side] == seat) {
                shots += record.sheet.turns.iter().filter(|turn| turn.side == side).count();
                fallen += 3 - last.stones.count(side);
            }
        }
        window.open_profile_of(name);
        window.see(&format!(" of {shots} shots took a stone"));
        window.see(&format!("Where its {fallen} stone"));
        window.see("Thinks ");
        assert!(!window.shows(&format!("Games against {name}")));
    }
    window.see("Every game is reviewed");
    window.inspect("why-do-i-lose-played");
    window.click(&format!("Games against {}", names[1]));
    window.until("the Arena", |window| !window.shows("Worst turns"));
}
