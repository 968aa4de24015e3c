//! What a long game costs is counted in bytes allocated, which no busy machine changes.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use super::*;
use crate::referee::Record;
use crate::ui::arena::Replay;

thread_local!(static ALLOCATED: Cell<usize> = const { Cell::new(0) });

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[expect(unsafe_code, reason = "an allocator can be had in no other way")]
// SAFETY: every call is passed on to the system's allocator as it is.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATED.set(ALLOCATED.get().wrapping_add(layout.size()));
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: the memory came from `System`.
        unsafe { System.dealloc(memory, layout) }
    }
}

fn bytes_for(work: impl FnOnce()) -> usize {
    let before = ALLOCATED.get();
    work();
    ALLOCATED.get() - before
}

/// Four moves that can be repeated for ever, with the file's name and its tags.
const SHUFFLES: [(&str, &str, &str); 3] = [
    ("chess.pgn", "", "Nf3 Nf6 Ng1 Ng8 "),
    ("xiangqi.pgn", "[Red \"Ada\"]", "a0a1 a9a8 a1a0 a8a9 "),
    ("checkers.pdn", "[FEN \"B:WK32:BK1\"]", "1-5 32-28 5-1 28-32 "),
];

#[test]
fn a_game_of_ten_thousand_plies_opens_in_memory_that_grows_with_its_length_only() {
    for (name, tags, moves) in SHUFFLES {
        let mut window = Window::open();
        window.drop_file(name, &format!("[Event \"Long\"]\n{tags}\n1. {} 1/2-1/2", format!("{moves}\n").repeat(2500)));
        window.see("Replay: game");
        let id = window.store.leagues(1).unwrap()[0].id.game(1);
        let whole = window.store.game(id).unwrap().1;
        assert_eq!(whole.sheet.turns.len(), 10_000);
        let mut tenth = whole.clone();
        tenth.sheet.turns.truncate(1000);
        let open = |record: &Record| {
            let replay = Replay::of_record(id, record.clone()).unwrap();
            // As a review does.
            let copies: Vec<_> = (0..=replay.turns()).map(|turns| replay.position(turns).duplicate()).collect();
            assert_eq!(copies[4].text().split(' ').next(), copies[replay.turns()].text().split(' ').next());
        };
        let report = |record: &Record| crate::formats::html::write_game(&mut std::io::sink(), 1, record).unwrap();
        for work in [&open as &dyn Fn(&Record), &report] {
            let [short, long] = [&tenth, &whole].map(|record| bytes_for(|| work(record)));
            assert!(long < 13 * short, "{name}: {short} bytes for 1,000 plies, and {long} for 10,000");
        }
    }
}

#[test]
fn a_copied_position_knows_all_that_the_played_one_does() {
    for game in crate::games::ALL {
        let mut played = game.start(&Default::default()).unwrap();
        let mut copied = played.duplicate();
        for turn in 0..300 {
            let Some(actions) = played.legal_actions().filter(|actions| !actions.is_empty()) else { break };
            let action = &actions[turn * 7 % 5 % actions.len()];
            if turn % 3 > 0 {
                copied = copied.duplicate();
            }
            played.play(action).unwrap();
            copied.play(action).unwrap();
            assert_eq!(copied.bot_state(copied.side_to_move()), played.bot_state(played.side_to_move()));
            assert_eq!(copied.ending(), played.ending());
        }
    }
}
