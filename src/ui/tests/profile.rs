use super::*;
use crate::games::Side;

#[test]
fn a_profile_counts_the_chosen_players_shots_and_leads_to_its_games_against_an_opponent() {
    let mut window = Window::open();
    let id = window.play_league("alkkagi", 3, 2);
    let names = window.store.table(id).unwrap().names;
    window.click("Rankings");
    window.click("Why do I lose?");
    for (seat, name) in names.iter().enumerate() {
        let mut shots = 0;
        let mut fallen = 0;
        for number in 1..=6 {
            let (row, record) = window.store.game(id.game(number)).unwrap();
            let last = crate::analysis::alkkagi::boards(&record.sheet).unwrap().pop().unwrap();
            for side in Side::BOTH.into_iter().filter(|&side| row.seats[side] == seat) {
                shots += record.sheet.turns.iter().filter(|turn| turn.side == side).count();
                fallen += 9 - last.stones.count(side);
            }
        }
        window.click("Table");
        window.click(&format!("Games of {name}"));
        window.click("Why do I lose?");
        window.see(&format!(" of {shots} shots removed"));
        window.see(&format!("Where its {fallen} stone"));
        assert!(!window.shows(&format!("Games against {name}")));
    }
    window.click(&format!("Games against {}", names[0]));
    window.see(&format!("{} against {}", names[2], names[0]));
    window.until("an idle window", |window| !window.harness.ctx.has_requested_repaint());
}

#[test]
fn a_board_games_profile_has_sides_and_time_but_no_shots() {
    let mut window = Window::open();
    window.play_league("chess", 2, 2);
    window.click("Rankings");
    window.click("Why do I lose?");
    window.see("Thinks ");
    assert!(window.shows("As White") && window.shows("As Black") && !window.shows("Accuracy"));
}
