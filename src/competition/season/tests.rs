use super::super::ratings::tests::simulate;
use super::*;
use crate::competition::{Crosstable, Points};
use crate::competition::{Tally, TieBreak, rank};
use crate::games::PerSide;
use crate::games::random::{Random, Stream};

fn wbec() -> Rules {
    crate::formats::league_file::PRESETS.iter().find(|preset| preset.name == "wbec").unwrap().season_rules().unwrap()
}

/// A player's name is its strength.
fn play(season: &Season, rules: &Rules, random: &mut Random) -> Course {
    season.course(rules, &mut |event| {
        let size = event.players.len();
        let mut results = Crosstable::new(event.players.len());
        let elo = |seat: usize| event.players[seat].parse::<f64>().unwrap();
        let runners = if matches!(event.kind, Kind::Test | Kind::Stability) { 1 } else { size };
        for (a, b) in (0..runners).flat_map(|a| (a + 1..size).map(move |b| (a, b))) {
            (0..event.games_per_pair)
                .for_each(|_| results.add(PerSide([a, b]), Tally::of(simulate(elo(a) - elo(b), 0.5, random))));
        }
        let failures = match &*event.players[0] {
            "1.5" => [3, 0],
            "2.5" => [0, 3],
            _ => [2, 2],
        };
        Some(Outcome { failures, ..outcome(results, 1) })
    })
}

fn outcome(results: Crosstable, seed: u64) -> Outcome {
    let table = rank(&results, Points::default(), &[TieBreak::HeadToHead]);
    let (order, ranks) = table.iter().map(|row| (row.seat, row.rank)).unzip();
    Outcome { order, ranks, seed, results, failures: [0, 0] }
}

/// In each event the player of the higher `merit` wins, and equals draw.
fn play_by_merit(season: &Season, rules: &Rules, seed: u64, merit: impl Fn(Kind, &str) -> u32) -> Course {
    season.course(rules, &mut |Event { kind, players, .. }| {
        let mut results = Crosstable::new(players.len());
        for (a, b) in (0..players.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let lead = merit(*kind, &players[a]).cmp(&merit(*kind, &players[b]));
            let tally = Tally { wins: lead.is_gt().into(), draws: lead.is_eq().into(), losses: lead.is_lt().into() };
            results.add(PerSide([a, b]), tally);
        }
        Some(outcome(results, seed))
    })
}

/// Each letter is a player.
fn two_divisions(letters: &str) -> (Season, Rules) {
    let divisions = (0..2).map(|index| Division::nth(index, letters.len() / 2, 1)).collect();
    let rules = Rules { divisions, tests: Tests::default() };
    (Season::first(&rules, &letters.chars().map(String::from).collect::<Vec<_>>()), rules)
}

fn next_top_division(course: &Course) -> String {
    everyone(&course.next.as_ref().unwrap().ladder[..1].to_vec()).concat()
}

fn sentences(causes: &[impl ToString]) -> Vec<String> {
    causes.iter().map(ToString::to_string).collect()
}

fn play_offs(course: &Course) -> Vec<String> {
    let events = course.events.iter().filter(|(event, _)| event.kind == Kind::PlayOff);
    events.map(|(event, _)| event.players.concat()).collect()
}

fn everyone(ladder: &Ladder) -> Vec<String> {
    let mut names = ladder.concat();
    names.sort();
    names
}

fn sizes(ladder: &Ladder) -> Vec<usize> {
    ladder.iter().map(Vec::len).collect()
}

fn field() -> Vec<String> {
    (0..150).rev().map(|strength| (1000 + 10 * strength).to_string()).collect()
}

#[test]
fn three_wbec_seasons_keep_every_size_and_every_player_and_sort_them() {
    let rules = wbec();
    let mut random = Random::new(1, Stream::Layout);
    let mut players = field();
    random.shuffle(&mut players);
    let first = Season::first(&rules, &players);
    let mut season = first.clone();
    for _ in 0..3 {
        let course = play(&season, &rules, &mut random);
        let qualifiers = course.events.iter().filter(|(event, _)| event.kind == Kind::Qualifier);
        assert_eq!(qualifiers.map(|(event, _)| event.players.len()).collect::<Vec<_>>(), [9, 9, 9, 11, 13]);
        season = course.next.unwrap();
        assert_eq!(
            (sizes(&season.ladder), everyone(&season.ladder)),
            (vec![24, 24, 24, 24, 32, 22], everyone(&first.ladder))
        );
        for (index, table) in course.ladder.iter().enumerate() {
            assert_eq!(division_of(&season.ladder, &table[0]), Some(index.saturating_sub(1)));
            assert!(table.iter().all(|name| division_of(&season.ladder, name).unwrap().abs_diff(index) <= 1));
        }
    }
    let mean = |players: &Vec<String>| {
        players.iter().map(|name| name.parse::<f64>().unwrap()).sum::<f64>() / players.len() as f64
    };
    assert!(
        mean(&season.ladder[0]) > mean(&first.ladder[0]) + 200.0
            && mean(&season.ladder[5]) < mean(&first.ladder[5]) - 200.0
    );
    assert!(season.rating("2490").rating > season.rating("1000").rating + 300.0 && season.rating("1000").seasons == 3);
}

#[test]
fn tests_bar_place_and_lift_players_and_an_overfilled_division_shrinks_back() {
    let rules = wbec();
    let mut random = Random::new(2, Stream::Layout);
    let mut season = Season::first(&rules, &[field(), vec!["9000".into()]].concat());
    season.applications = [
        ("1.5", Request::Enter),
        ("2.5", Request::Enter),
        ("8000", Request::Enter),
        ("3", Request::Enter),
        ("9000", Request::Skip(1)),
        ("1000", Request::Skip(0)),
        ("2000", Request::Leave),
    ]
    .map(|(name, request)| Application { name: name.into(), request })
    .into();
    let course = play(&season, &rules, &mut random);
    assert!(course.news[..2].iter().all(|news| news.to_string().contains("is barred")));
    assert_eq!(
        sentences(&course.news[2..]),
        ["8000 enters Premier.", "3 enters Bottom.", "9000 enters 1st.", "1000 stays in Bottom.", "2000 has left."]
    );
    let tests_of = |name: &str| {
        course.events.iter().filter(|(event, _)| event.kind == Kind::Test && event.players[0] == name).count()
    };
    assert_eq!(["8000", "3", "9000", "1000"].map(tests_of), [5, 1, 1, 2]);
    assert_eq!(sizes(&course.ladder), [25, 25, 23, 24, 32, 23]);
    let next = course.next.unwrap();
    // The Premier's surplus has gone down one division, and goes on to the bottom season by season.
    assert_eq!(sizes(&next.ladder), [24, 25, 24, 24, 32, 23]);
    let later = (0..3).fold(next, |season, _| play(&season, &rules, &mut random).next.unwrap());
    assert_eq!(
        (sizes(&later.ladder), everyone(&later.ladder)),
        (vec![24, 24, 24, 24, 32, 24], everyone(&course.ladder))
    );
}

#[test]
fn a_rating_moves_by_twenty_in_a_first_season_and_by_ten_after() {
    let rules = Rules { divisions: vec![Division::nth(0, 2, 2)], tests: Tests::default() };
    let mut random = Random::new(1, Stream::Layout);
    let second = play(&Season::first(&rules, &["9000".into(), "1".into()]), &rules, &mut random).next.unwrap();
    let third = play(&second, &rules, &mut random).next.unwrap();
    assert_eq!(
        [second.rating("9000").rating, second.rating("1").rating, third.rating("9000").rating.round()],
        [2020.0, 1980.0, 2029.0]
    );
}

#[test]
fn a_club_of_any_size_keeps_its_divisions() {
    for (players, count) in (4..=30usize)
        .flat_map(|players| (2..=4).map(move |count| (players, count)))
        .filter(|(players, count)| players / count >= 2)
    {
        let rules = Rules {
            divisions: (0..count).map(|index| Division::nth(index, players / count, 2)).collect(),
            tests: Tests::default(),
        };
        let first = Season::first(&rules, &field()[..players]);
        let next = play(&first, &rules, &mut Random::new(1, Stream::Layout)).next.unwrap();
        assert_eq!(
            (sizes(&next.ladder), everyone(&next.ladder)),
            (sizes(&first.ladder), everyone(&first.ladder)),
            "{players} in {count}"
        );
    }
}

#[test]
fn only_a_tie_for_promotion_or_relegation_gets_a_play_off_and_its_games_decide() {
    let (season, rules) = two_divisions("abcdef");
    // a and b are level and both safe. d and e are level, and only one goes up.
    let course = play_by_merit(&season, &rules, 1, |kind, name| match (kind, name) {
        (Kind::PlayOff, "e") => 2,
        (_, "c" | "f") => 0,
        _ => 1,
    });
    assert_eq!((play_offs(&course), next_top_division(&course)), (vec!["de".into()], "abe".into()));
    assert_eq!(sentences(&course.ties), ["Division 2 play-off: e, then d. Decided by its games."]);
    assert_eq!(course.events.last().unwrap().0.games_per_pair, 2);
}

#[test]
fn a_level_play_off_goes_by_division_then_by_rating() {
    let (mut season, rules) = two_divisions("abcdefgh");
    for (name, rating) in [("f", 2100.0), ("h", 2200.0), ("d", 1900.0)] {
        season.ratings.insert(name.into(), Carried { rating, seasons: 1 });
    }
    // h goes up by its rating. f meets c and d in the qualifier, where its rating counts for less than their division.
    let course = play_by_merit(&season, &rules, 1, |_, name| u32::from(["a", "b"].contains(&name)));
    assert_eq!((play_offs(&course), next_top_division(&course)), (vec!["efgh".into(), "cdf".into()], "abch".into()));
    assert!(
        course.ties[1].to_string().ends_with("c, then d, then f. Decided by the higher rating, since it was level.")
    );
    let course = play_by_merit(&season, &rules, 1, |kind, name| match (kind, name) {
        (_, "a" | "b") => 2,
        (Kind::Qualifier, "c") => 0,
        _ => 1,
    });
    assert!(course.ties[1].to_string().ends_with("d, then f. Decided by the higher division, since it was level."));
}

#[test]
fn lots_favour_no_place_in_the_list() {
    let top_after = |letters: &str, seed| {
        let (season, rules) = two_divisions(letters);
        next_top_division(&play_by_merit(&season, &rules, seed, |_, _| 0))
    };
    let tops: Vec<String> = (0..20).map(|seed| top_after("abcd", seed)).collect();
    assert_eq!(tops, (0..20).map(|seed| top_after("badc", seed)).collect::<Vec<_>>());
    assert!("abcd".chars().all(|name| tops.iter().any(|top| top.contains(name))), "{tops:?}");
}

#[test]
fn a_season_of_format_1_keeps_its_course_and_the_next_has_play_offs() {
    let stored: Season =
        serde_json::from_str(r#"{"ladder":[["a","b"],["c","d"]],"ratings":{},"applications":[]}"#).unwrap();
    let course = play_by_merit(&stored, &two_divisions("abcd").1, 1, |_, _| 0);
    assert_eq!((play_offs(&course), next_top_division(&course)), (vec![], "ac".into()));
    assert!(course.next.unwrap().has_play_offs);
}
