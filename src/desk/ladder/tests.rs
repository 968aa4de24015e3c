//! Ladders, challenges, finals and prizes, in a real store. Results are entered, since no game needs to be played.

use serde_json::json;

use super::challenges::check_limits;
use super::*;
use crate::analysis::check::{Vetting, VettingVerdict};
use crate::competition::ladder::ENOUGH_GAMES;
use crate::competition::{Fixture, Format};
use crate::desk::{self, night};
use crate::games::{self, GameResult, PerSide, Reason};
use crate::league::night::NightRules;
use crate::league::{Entrant, Settings};
use crate::players::Program;
use crate::players::script::Script;
use crate::referee::Record;
use crate::store::nights::{Checked, EntrantId, NightId, UploadState};
use crate::store::{LeagueId, PackedGame, Store};

struct Club {
    store: Store,
    night: NightId,
    folder: tempfile::TempDir,
}

/// Of two programs, the one of the higher strength always wins.
fn program(strength: u32) -> Program {
    Program::Script(Script::new(format!("// {strength}")))
}

fn refusal<T: std::fmt::Debug>(outcome: Result<T>) -> LadderRefusal {
    let Err(LadderError::Refused(refusal)) = outcome else { panic!("not refused: {outcome:?}") };
    refusal
}

impl Club {
    fn new(format: Format, own: &[Entrant]) -> Club {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("home")).unwrap();
        let settings = Settings { format, concurrency: Some(1), ..Settings::new("Friday", games::ALL[0]) };
        let prizes = ["A cake", "A mug", "A pen"].map(String::from).into();
        let rules = NightRules { has_ladder: true, prizes, ..NightRules::default() };
        let night = night::open_new(&store, settings, rules, own.to_vec()).unwrap();
        Club { store, night, folder }
    }

    fn enter(&self, name: &str, strength: u32) -> EntrantId {
        let entrant = self.store.add_night_entrant(self.night, name, true, None).unwrap();
        self.upload(entrant, strength);
        entrant
    }

    fn upload(&self, entrant: EntrantId, strength: u32) {
        let upload = self.store.add_upload(entrant, "bot.js", b"").unwrap();
        let vetting = Vetting { language: None, verdict: VettingVerdict::Ready, rejection: None, report: None };
        let program = program(strength);
        let checked = Checked {
            state: UploadState::Ready,
            vetting: &vetting,
            program: Some(&program),
            trial: None,
            built_size: 0,
        };
        self.store.finish_check(upload, &checked).unwrap();
    }

    fn advance(&self) -> Option<LeagueId> {
        advance(&self.store, self.night).unwrap()
    }

    fn due(&self, league: LeagueId) -> Vec<Fixture> {
        let table = self.store.draw_next(league).unwrap();
        self.store.unplayed(&table).unwrap().collect()
    }

    /// All that is drawn. Returns whether there was anything.
    fn play(&self, id: LeagueId) -> bool {
        let league = self.store.stored_league(id).unwrap();
        let pack = |fixture: Fixture| {
            let players = fixture.seats.0.map(|seat| &league.entrants()[seat]);
            let [first, second] = players.map(|player| &player.program.script().unwrap().source);
            let result = match first.cmp(second) {
                std::cmp::Ordering::Greater => GameResult::First,
                std::cmp::Ordering::Less => GameResult::Second,
                std::cmp::Ordering::Equal => GameResult::Draw,
            };
            let names = players.map(|player| &player.name);
            let sheet = json!({ "game": league.settings().game.id(), "setup": {}, "names": names, "turns": [] });
            let verdict = json!({ "result": result, "reason": Reason::TurnLimit, "detail": "entered" });
            let record: Record = serde_json::from_value(json!({ "sheet": sheet, "verdict": verdict })).unwrap();
            let mut game = PackedGame::new(id.game(fixture.number), fixture.seats, &record);
            game.twin = fixture.twin.map(|twin| id.game(twin));
            game
        };
        let games = Vec::from_iter(self.due(id).into_iter().map(pack));
        self.store.commit_run(id, self.store.league_row(id).unwrap().revision, games.iter()).unwrap();
        !games.is_empty()
    }

    fn play_batch(&self) -> LeagueId {
        let ladder = self.advance().unwrap();
        assert!(self.play(ladder));
        ladder
    }

    fn set_deadline(&self, deadline: i64) {
        let rules = NightRules { deadline: Some(deadline), ..self.store.night(self.night).unwrap().rules };
        night::set_rules(&self.store, self.night, &rules).unwrap();
    }

    fn rungs(&self) -> Vec<Rung> {
        rungs(&self.store, self.night).unwrap()
    }

    fn order(&self) -> Vec<String> {
        self.rungs().into_iter().map(|rung| rung.name).collect()
    }

    fn report(&self) -> String {
        let mut page = Vec::new();
        write_report(&self.store, self.night, &mut page).unwrap();
        String::from_utf8(page).unwrap()
    }
}

fn house(strength: u32) -> Entrant {
    Entrant::new("House".into(), program(strength))
}

fn person() -> Entrant {
    Entrant::new("Pia".into(), Program::Person { name: "Pia".into() })
}

#[test]
fn a_ladder_begins_with_its_second_bot_and_rests_when_all_have_played_enough() {
    let club = Club::new(Format::RoundRobin, &[person()]);
    club.enter("Ada", 1);
    assert_eq!((club.advance(), club.order()), (None, vec!["Ada".to_owned()]));
    club.enter("Bo", 3);
    let ladder = club.play_batch();
    assert!(club.rungs().iter().all(|rung| rung.is_provisional && rung.games == 2));
    club.enter("Cy", 2);
    club.enter("Di", 4);
    while club.advance().is_some() {
        assert!(club.play(ladder));
    }
    assert_eq!(club.order(), ["Di", "Bo", "Cy", "Ada"]);
    assert!(club.rungs().iter().all(|rung| !rung.is_provisional && rung.games >= ENOUGH_GAMES));
    let row = club.store.league_row(ladder).unwrap();
    assert_eq!((&*row.settings.name, row.format_title(), row.planned), ("Friday ladder", "Ladder", row.played));
    assert_eq!((club.advance(), club.store.league_row(ladder).unwrap()), (None, row));
}

#[test]
fn a_new_version_takes_over_its_entrants_row_and_old_games_keep_their_version() {
    let club = Club::new(Format::RoundRobin, &[house(5)]);
    let ada = club.enter("Ada", 1);
    club.enter("Bo", 3);
    let ladder = club.play_batch();
    let version_in = |number| {
        let entrants = entrants_in(&club.store, ladder.game(number)).unwrap().0;
        entrants.into_iter().flatten().find(|(entrant, _)| *entrant == ada).map(|(_, version)| version)
    };
    club.upload(ada, 9);
    night::rename(&club.store, ada, "Adele").unwrap();
    club.advance();
    let last = club.rungs().pop().unwrap();
    assert_eq!((&*last.name, last.version, last.rating, last.games), ("Adele", Some(2), None, 0));
    assert_eq!(Vec::from_iter((1..=12).filter_map(version_in)), [1, 1, 1, 1, 2, 2, 2, 2]);
    assert_eq!(entrant_at(&club.store, ladder, 1).unwrap(), Some((ada, 2)));

    club.play(ladder);
    let games = Vec::from_iter(club.rungs().into_iter().map(|rung| (rung.name, rung.version, rung.games)));
    assert_eq!(games, [("Adele".into(), Some(2), 4), ("House".into(), None, 8), ("Bo".into(), Some(1), 8)]);
    let outline = club.store.outline(ladder).unwrap();
    assert_eq!(Vec::from_iter(outline.standings.iter().map(|row| outline.names[row.seat].clone())), club.order());
    let elos = club.store.ratings(ladder).unwrap().into_iter().map(|rating| rating.elo);
    assert!(elos.zip(club.rungs()).all(|(elo, rung)| (elo - rung.rating.unwrap().0).abs() < 1e-6));
    assert!(desk::withdraw(&club.store, ladder, "Bo").unwrap_err().to_string().contains("ladder"));
}

#[test]
fn whoever_leaves_the_field_plays_no_more_and_an_own_player_can_come_back() {
    let club = Club::new(Format::RoundRobin, &[house(5)]);
    let ada = club.enter("Ada", 1);
    club.enter("Bo", 3);
    club.enter("Cy", 2);
    let ladder = club.play_batch();
    club.advance();
    night::remove(&club.store, ada).unwrap();
    night::set_players(&club.store, club.night, &[]).unwrap();
    club.advance();
    assert_eq!(club.order(), ["Bo", "Cy"]);
    assert_eq!(Vec::from_iter(club.due(ladder).iter().map(|game| game.seats.0[0] + game.seats.0[1])), [5, 5]);

    night::set_players(&club.store, club.night, &[house(5)]).unwrap();
    let namesake = club.enter("Ada", 4);
    club.advance();
    let games = Vec::from_iter(club.rungs().into_iter().map(|rung| (rung.name, rung.games)));
    assert_eq!(games, [("House".into(), 6), ("Bo".into(), 6), ("Cy".into(), 6), ("Ada".into(), 0)]);
    assert_eq!(entrant_at(&club.store, ladder, 4).unwrap(), Some((namesake, 1)));
}

#[test]
fn after_the_deadline_no_game_is_drawn_or_begun_until_it_is_moved() {
    let club = Club::new(Format::RoundRobin, &[house(5)]);
    let ada = club.enter("Ada", 1);
    let ladder = club.play_batch();
    club.advance();
    club.set_deadline(1);
    // Even before the ladder is brought up to date.
    assert_eq!(club.due(ladder), []);
    club.upload(ada, 9);
    assert_eq!(club.advance(), None);
    assert!(club.store.league_row(ladder).unwrap().is_finished());
    assert_eq!((club.store.plan(ladder).unwrap().total(), club.rungs()[1].version), (4, Some(1)));

    club.set_deadline(jiff::Timestamp::now().as_second() + 86_400);
    assert_eq!(club.advance(), Some(ladder));
    assert_eq!((club.store.league_row(ladder).unwrap().planned, club.rungs()[1].version), (4, Some(2)));
}

#[test]
fn a_saved_ladder_keeps_its_order_and_is_frozen_and_a_deleted_one_begins_anew() {
    let club = Club::new(Format::RoundRobin, &[house(5)]);
    let ada = club.enter("Ada", 1);
    club.enter("Bo", 3);
    club.play_batch();
    club.upload(ada, 9);
    let ladder = club.play_batch();
    club.advance();
    let file = club.folder.path().join("ladder.ringside");
    club.store.save_league(ladder, &file).unwrap();
    let other = Store::open(&club.folder.path().join("other")).unwrap();
    let copy = other.merge(&file).unwrap().leagues.remove(0).league;
    assert!(copy.is_finished());
    assert_eq!(other.table(copy.id).unwrap().standings, club.store.table(ladder).unwrap().standings);

    club.store.delete_league(ladder).unwrap();
    assert!(club.advance().is_some_and(|new| new != ladder));
    assert_eq!(Vec::from_iter(club.rungs().iter().map(|rung| rung.games)), [0, 0, 0]);
}

#[test]
fn the_final_is_seeded_by_the_ladder_and_a_refusal_leaves_the_entries_open() {
    let club = Club::new(Format::Knockout, &[]);
    let begin = || begin_final(&club.store, club.night);
    let ada = club.enter("Ada", 1);
    assert_eq!(refusal(begin()), LadderRefusal::TooFewPlayers { ready: 1, needed: 2 });
    let bo = club.enter("Bo", 3);
    club.enter("Cy", 2);
    let ladder = club.play_batch();
    club.store.add_upload(ada, "late.js", b"").unwrap();
    assert_eq!(refusal(begin()), LadderRefusal::UploadsWait(1));
    assert!(night::is_open(&club.store.night(club.night).unwrap()));

    night::remove(&club.store, ada).unwrap();
    club.enter("Di", 9);
    // It has no game yet, and takes the place of the version before it.
    club.upload(bo, 4);
    club.advance();
    let league = begin().unwrap();
    let table = club.store.table(league).unwrap();
    assert_eq!((table.names, table.league.settings.seeds), (["Bo", "Cy", "Di"].map(String::from).into(), 2));
    assert_eq!(club.store.stored_league(league).unwrap().entrants()[0].program, program(4));
    assert_eq!(entrant_at(&club.store, league, 0).unwrap(), Some((bo, 2)));
    assert!(!night::is_open(&club.store.night(club.night).unwrap()));
    assert!(club.store.league_row(ladder).unwrap().is_finished());
    assert_eq!((begin().unwrap(), club.advance()), (league, None));
}

#[test]
fn prizes_wait_for_the_end_pass_over_the_house_and_say_a_tie() {
    let club = Club::new(Format::RoundRobin, &[house(9)]);
    assert!(write_report(&club.store, club.night, &mut Vec::new()).unwrap_err().to_string().contains("no games"));
    let gone = club.enter("Gone", 8);
    for (name, strength) in [("Ada", 5), ("<b>Bo", 5), ("Cy", 2), ("Di", 1)] {
        club.enter(name, strength);
    }
    club.play_batch();
    let of_ladder = club.report();
    assert!(of_ladder.contains("id=\"ladder\"") && of_ladder.contains("provisional"));
    assert!(!of_ladder.contains("id=\"table\"") && !of_ladder.contains("id=\"prizes\""));

    let league = begin_final(&club.store, club.night).unwrap();
    assert_eq!(prize_list(&club.store, club.night).unwrap(), []);
    club.play(league);
    night::remove(&club.store, gone).unwrap();
    let prizes = prize_list(&club.store, club.night).unwrap();
    let mut prizes = Vec::from_iter(prizes.iter().map(|won| (won.place, &*won.name, &*won.prize)));
    prizes.sort_unstable();
    let expected = [
        (1, "<b>Bo", "A cake + A mug (a tie, shared with Ada)"),
        (1, "Ada", "A cake + A mug (a tie, shared with <b>Bo)"),
        (3, "Cy", "A pen"),
    ];
    assert_eq!(prizes, expected);
    assert_eq!(club.rungs().len(), 5);
    let report = club.report();
    assert!(["id=\"table\"", "id=\"ladder\"", "shared with &lt;b&gt;Bo"].iter().all(|part| report.contains(part)));
    assert!(!report.contains("<b>Bo"));
}

#[test]
fn challenges_are_unrated_change_sides_and_stay_out_of_the_lists() {
    let club = Club::new(Format::Swiss, &[house(5), person()]);
    let ada = club.enter("Ada", 1);
    let bo = club.enter("Bo", 3);
    let unready = club.store.add_night_entrant(club.night, "Cy", true, None).unwrap();
    let ask = |by, opponent| challenge(&club.store, club.night, by, opponent);
    assert_eq!(refusal(ask(unready, "Ada")), LadderRefusal::NoReadyUpload);
    assert_eq!(refusal(ask(ada, "ADA")), LadderRefusal::OwnEntry);
    assert_eq!(refusal(ask(ada, "Pia")), LadderRefusal::Person("Pia".into()));
    assert!(refusal(ask(ada, "Hose")).to_string().contains("House"));

    let mut first_movers = Vec::new();
    for opponent in ["bo", "House", "Bo", "House", "Bo"] {
        let league = ask(ada, opponent).unwrap();
        assert_eq!(refusal(ask(ada, "Bo")), LadderRefusal::ChallengeWaits);
        club.play(league);
        first_movers.push(club.store.game_row(league.game(1)).unwrap().line.first);
    }
    assert_eq!(first_movers, ["Ada", "Ada", "Bo", "House", "Ada"]);
    let answer = ask(bo, "Ada").unwrap();
    assert_eq!(entrants_in(&club.store, answer.game(1)).unwrap(), PerSide([Some((bo, 1)), Some((ada, 1))]));
    let all = challenges(&club.store, club.night).unwrap();
    let all = Vec::from_iter(all.iter().map(|made| (made.by, made.against, &*made.opponent, made.is_played)));
    assert_eq!(all[2..4], [(ada, Some(bo), "Bo", true), (ada, None, "House", true)]);
    assert_eq!(all[5], (bo, Some(ada), "Ada", false));
    assert_eq!(club.store.listed_leagues(10).unwrap(), []);
    assert!(club.rungs().iter().all(|rung| rung.games == 0));

    (5..CHALLENGES_AN_HOUR).for_each(|_| assert!(club.play(ask(ada, "Bo").unwrap())));
    assert!(matches!(refusal(ask(ada, "Bo")), LadderRefusal::TooManyChallenges { .. }));
}

#[test]
fn a_challenge_counts_against_the_limits_for_an_hour() {
    let made_at = |made, is_played| Challenge {
        league: LeagueId(1),
        by: EntrantId(1),
        against: None,
        opponent: String::new(),
        made,
        is_played,
    };
    let each_minute = Vec::from_iter((0..CHALLENGES_AN_HOUR as i64).map(|minute| made_at(60 * minute, true)));
    assert_eq!(check_limits(&each_minute, 630), Err(LadderRefusal::TooManyChallenges { minutes: 50 }));
    assert_eq!(check_limits(&each_minute, 3600), Ok(()));
    assert_eq!(check_limits(&[made_at(0, false)], 3599), Err(LadderRefusal::ChallengeWaits));
    assert_eq!(check_limits(&[made_at(0, false)], 3600), Ok(()));
}
