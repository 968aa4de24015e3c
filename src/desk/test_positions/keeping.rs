//! Adding a test position, and changing what counts as right in it.

use anyhow::{Context, bail, ensure};

use crate::analysis::test_positions::{Goal, is_judged_in_stones};
use crate::formats::suggest;
use crate::games::{Position, Setup};
use crate::league::{same_name, valid_name};
use crate::referee::{Scoresheet, Turn};
use crate::store::test_positions::{PositionId, PositionTerms, TestPosition};
use crate::store::{Bot, BotId, Store};

/// What the user has chosen. The rest stays as it is, or gets its default.
#[derive(Clone, Debug, Default)]
pub struct Wishes {
    pub name: Option<String>,
    /// Its move may be in any notation that the game reads.
    pub goal: Option<Goal>,
    /// `Some(None)` asks for the built-in search.
    pub judge: Option<Option<BotId>>,
}

/// Keeps the position after `turns` turns of `game`.
pub fn keep(
    store: &Store,
    bot: BotId,
    game: &Scoresheet,
    turns: usize,
    wishes: Wishes,
) -> anyhow::Result<TestPosition> {
    let bot = store.bot(bot)?;
    ensure!(
        game.game == bot.game,
        say!("desk-test-position-other-game", name = bot.name, own = bot.game.title(), other = game.game.title())
    );
    let earlier =
        game.turns.get(..turns).with_context(|| say!("desk-test-position-few-turns", count = game.turns.len()))?;
    let bare = |turn: &Turn| Turn { log: Vec::new(), thought: None, ..turn.clone() };
    let setup = Setup { position: Some(game.start()?.text()), ..game.setup.clone() };
    let sheet = Scoresheet { setup, turns: earlier.iter().map(bare).collect(), ..game.clone() };
    let position = sheet.end().context(say!("desk-test-position-unplayable"))?;
    if let Some(ending) = position.ending() {
        bail!(say!("desk-test-position-game-over", cause = ending.cause));
    }
    store.transaction(|| {
        let kept = store.test_positions(bot.id)?;
        let goal = Goal::near_best(&*position);
        let usual = PositionTerms { name: free_name(turns + 1, &kept), goal, judge: None };
        let terms = settle(&bot, &*position, usual, wishes, &kept)?;
        if let Some(twin) = kept.iter().find(|other| other.terms.goal == terms.goal && is_alike(&other.sheet, &sheet)) {
            bail!(say!("desk-test-position-kept", name = twin.terms.name));
        }
        let id = store.add_test_position(bot.id, &sheet, &terms)?;
        Ok(TestPosition { id, terms, sheet, appraisal: Default::default() })
    })
}

pub fn change(store: &Store, bot: BotId, id: PositionId, wishes: Wishes) -> anyhow::Result<()> {
    store.transaction(|| {
        let mut others = store.test_positions(bot)?;
        let index = others.iter().position(|kept| kept.id == id).context(say!("desk-test-position-removed"))?;
        let kept = others.remove(index);
        let position = kept.sheet.end().context(say!("desk-test-position-unplayable"))?;
        let terms = settle(&store.bot(bot)?, &*position, kept.terms, wishes, &others)?;
        Ok(store.change_test_position(id, &terms)?)
    })
}

/// By its name, or else its number.
pub fn find(store: &Store, bot: &Bot, name: &str) -> anyhow::Result<TestPosition> {
    let kept = store.test_positions(bot.id)?;
    let by_number = || kept.iter().find(|position| name.parse() == Ok(position.id.0));
    let found = kept.iter().find(|position| same_name(&position.terms.name, name)).or_else(by_number);
    found.cloned().with_context(|| {
        let names = Vec::from_iter(kept.iter().map(|position| &position.terms.name));
        say!("desk-test-position-unknown", bot = bot.name, name, advice = suggest::advice(name, &names))
    })
}

/// `terms` with the wishes granted, and checked.
fn settle(
    bot: &Bot,
    position: &dyn Position,
    terms: PositionTerms,
    wishes: Wishes,
    others: &[TestPosition],
) -> anyhow::Result<PositionTerms> {
    let name = valid_name(wishes.name.as_ref().unwrap_or(&terms.name))?.to_owned();
    let is_taken = others.iter().any(|other| same_name(&other.terms.name, &name));
    ensure!(!is_taken, say!("desk-test-position-name-taken", bot = bot.name, name));
    let judge = wishes.judge.unwrap_or(terms.judge);
    let mut goal = wishes.goal.unwrap_or(terms.goal);
    ensure!(
        judge.is_none() || !is_judged_in_stones(position),
        say!("desk-test-position-own-judge", game = bot.game.title())
    );
    match &mut goal {
        Goal::AnyMove => {}
        Goal::Move(action) => match position.duplicate().play(action) {
            Ok(played) => *action = played.action,
            Err(illegal) => bail!(say!("desk-test-position-move-refused", illegal)),
        },
        Goal::NearBest { margin } => {
            ensure!(margin.is_finite() && *margin >= 0.0, say!("desk-test-position-margin", margin));
        }
    }
    Ok(PositionTerms { name, goal, judge })
}

fn free_name(turn: usize, kept: &[TestPosition]) -> String {
    let mut name = say!("desk-test-position-name", turn);
    for number in 2.. {
        if !kept.iter().any(|other| same_name(&other.terms.name, &name)) {
            break;
        }
        name = say!("desk-test-position-name-numbered", turn, number);
    }
    name
}

fn is_alike(one: &Scoresheet, other: &Scoresheet) -> bool {
    one.setup == other.setup
        && one.turns.iter().map(|turn| &turn.action).eq(other.turns.iter().map(|turn| &turn.action))
}
