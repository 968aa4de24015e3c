//! A tune as it stands, for people and as JSON.

use serde_json::{Value, json};

use crate::cli::{Globals, output};
use crate::competition::Duel;
use crate::competition::spsa::{Parameter, TuneOutcome};
use crate::desk::tuning::TuneView;
use crate::referee::printable;
use crate::store::{Bot, LeagueTable};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const MOST_BARS: usize = 30;

pub fn print(bot: &Bot, view: &TuneView, globals: &Globals) -> anyhow::Result<()> {
    output::report(globals, &as_json(bot, view), &as_text(bot, view))
}

/// The lowest bar is the parameter's `min` and the highest its `max`, so all paths have one scale.
fn bars(view: &TuneView, index: usize, parameter: &Parameter) -> String {
    let count = view.path.len().min(MOST_BARS);
    let bar = |place: usize| {
        let step = &view.path[place * (view.path.len() - 1) / (count - 1).max(1)];
        BARS[((parameter.share(step.values[index]) * BARS.len() as f64) as usize).min(BARS.len() - 1)]
    };
    (0..count).map(bar).collect()
}

fn as_text(bot: &Bot, view: &TuneView) -> String {
    let tune = &view.tune;
    let done = view.last().number;
    let values = tune.spsa.values_after(view.last());
    let rows = tune.spsa.parameters.iter().enumerate().map(|(index, parameter)| {
        let Parameter { name, value, min, max, .. } = parameter;
        let path = bars(view, index, parameter);
        [printable(name), value.to_string(), values[index].to_string(), format!("{min} to {max}"), path]
    });
    let games = 2 * tune.spsa.pairs * done;
    let mut lines = vec![
        format!(
            "{} v{}: {done} of {} steps, {games} games, seed {}",
            bot.name, tune.version, tune.spsa.steps, tune.spsa.seed
        ),
        String::new(),
        output::columns(["Parameter", ">Start", ">Tuned", "Range", "Path"], rows),
        String::new(),
        view.verdict().unwrap_or("It is not finished. The command that began it goes on from here.".into()),
    ];
    lines.extend(tune.test.map(|test| format!("`ringside standings {}` shows the test.", test.0)));
    lines.join("\n")
}

fn test_as_json(table: &LeagueTable) -> Value {
    let meeting = table.results.meeting(0, 1);
    let elo = Duel::of(meeting).elo();
    json!({
        "league": table.league.id.0,
        "wins": meeting.tally.wins,
        "draws": meeting.tally.draws,
        "losses": meeting.tally.losses,
        "elo": elo.value,
        "margin": elo.margin,
        "llr": table.llr(),
        "decision": table.league.decision,
    })
}

fn as_json(bot: &Bot, view: &TuneView) -> Value {
    let tune = &view.tune;
    let values = tune.spsa.values_after(view.last());
    let parameters = tune.spsa.parameters.iter().enumerate().map(|(index, parameter)| {
        let Parameter { name, value: start, min, max, step } = parameter;
        let path = view.path.iter().map(|step| {
            let value = step.values[index];
            json!({ "step": step.number, "value": value, "share": parameter.share(value) })
        });
        let path: Vec<_> = path.collect();
        json!({ "name": name, "start": start, "value": values[index], "min": min, "max": max, "step": step, "path": path })
    });
    json!({
        "bot": bot.name,
        "game": bot.game.id(),
        "version": tune.version,
        "seed": tune.spsa.seed,
        "steps": tune.spsa.steps,
        "stepsPlayed": view.last().number,
        "pairs": tune.spsa.pairs,
        "forfeits": view.last().forfeits,
        "parameters": parameters.collect::<Vec<_>>(),
        "test": view.test.as_ref().map(test_as_json),
        "finished": tune.outcome.is_some(),
        "outcome": tune.outcome.map(<&str>::from),
        "savedVersion": tune.outcome.and_then(TuneOutcome::saved_version),
        "verdict": view.verdict(),
    })
}
