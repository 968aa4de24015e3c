//! A player of any kind, as numbers that can be changed.

use std::collections::BTreeMap;

use super::error::{Result, TuneError};
use crate::analysis::ask::{Adviser, Answer};
use crate::competition::spsa::Parameter;
use crate::formats::tuning::{Choice, declared_in_log};
use crate::games::{Game, PerSide, Setup};
use crate::league::Entrant;
use crate::players::engine::{self, Engine};
use crate::players::script::parameters::{self, ParameterError, Template, Values};
use crate::players::script::{Runtime, Script};
use crate::players::{ArenaFault, Failure, Program, TimeControl, Waiter};
use crate::protocols::{EngineOption, OptionKind};
use crate::referee::{Interruption, Scoresheet};
use crate::words::suggest::bare;

/// For the turn in which a program names its parameters.
const FIRST_TURN_MS: u64 = 2000;

pub struct Tunable {
    program: Program,
    /// Each with the value that it has now.
    parameters: Vec<Parameter>,
    /// Of a script, with what runs its variants.
    template: Option<(Template, Runtime)>,
}

impl Tunable {
    /// A script is parsed, an engine started, and any other program asked for a move.
    pub fn read(game: &'static dyn Game, entrant: &Entrant, time: TimeControl, waiter: &Waiter) -> Result<Tunable> {
        let program = entrant.program.clone();
        let mut template = None;
        let parameters = match &program {
            Program::Script(script) => {
                let found = script.template(waiter)?;
                let parameters = found.parameters();
                if !parameters.is_empty() {
                    template = Some((found, script.settled_runtime(game, time, waiter)?));
                }
                parameters
            }
            Program::Engine(engine) => spin_options(engine, waiter)?,
            Program::Oneshot(_) | Program::Person { .. } => Vec::new(),
            Program::Json(json) => with_given(logged_parameters(game, entrant, waiter)?, &json.options),
        };
        Ok(Tunable { program, parameters, template })
    }

    /// Without an engine's memory and threads, which would only take the computer from its opponent.
    pub fn offered(&self) -> impl Iterator<Item = &Parameter> {
        let is_resource = |name: &str| self.program.engine().is_some() && EngineOption::synonyms(name).is_some();
        self.parameters.iter().filter(move |parameter| !is_resource(&parameter.name))
    }

    /// What to do about it, if it offers no parameters.
    pub fn lack(&self) -> Option<TuneError> {
        self.offered().next().is_none().then_some(match self.program {
            Program::Script(_) => TuneError::ScriptWithoutParameters,
            Program::Engine(_) => TuneError::EngineWithoutParameters,
            Program::Oneshot(_) => TuneError::Oneshot,
            Program::Json(_) | Program::Person { .. } => TuneError::ProgramWithoutParameters,
        })
    }

    /// Without any choice, all that it declares. An engine declares nothing: its options are for the user to choose.
    pub(super) fn choose(&self, choices: &[Choice]) -> Result<Vec<Parameter>> {
        if choices.is_empty() {
            return match self.lack() {
                Some(lack) => Err(lack),
                None if self.program.engine().is_none() => Ok(self.parameters.clone()),
                None => Err(TuneError::NothingChosen(self.offered().map(|option| option.name.clone()).collect())),
            };
        }
        let mut chosen: Vec<Parameter> = Vec::new();
        for choice in choices {
            let parameter = self.choose_one(choice)?;
            if chosen.iter().any(|earlier| earlier.name == parameter.name) {
                return Err(TuneError::ChosenTwice(parameter.name));
            }
            chosen.push(parameter);
        }
        Ok(chosen)
    }

    fn choose_one(&self, Choice { name, start, range, step }: &Choice) -> Result<Parameter> {
        let checked = |parameter: Parameter| parameter.checked().map_err(|fault| TuneError::Range(name.clone(), fault));
        let declared = match (parameters::find(&self.parameters, name), start, range) {
            (Ok(declared), ..) => declared,
            // Such a program gets whatever it is given, and may read it without having said so.
            (Err(_), &Some(value), &Some([min, max])) if matches!(self.program, Program::Json(_)) => {
                return checked(Parameter { name: name.clone(), value, min, max, step: *step });
            }
            (Err(unknown), ..) => return Err(unknown.into()),
        };
        let [min, max] = range.unwrap_or([declared.min, declared.max]);
        let value = start.unwrap_or(declared.value.max(min).min(max));
        let chosen = checked(Parameter { name: name.clone(), value, min, max, step: step.or(declared.step) })?;
        let second = chosen.step.map(|step| chosen.nearest(min + step));
        let is_within = (declared.min..=declared.max).contains(&max)
            && [min].into_iter().chain(second).all(|value| declared.check_value(value).is_ok());
        if is_within { Ok(chosen) } else { Err(TuneError::BeyondDeclared(declared.clone())) }
    }

    /// Those that it does not have already.
    pub fn changes(&self, values: &Values) -> Values {
        let has = |name: &str, value: f64| self.parameters.iter().any(|own| own.name == name && own.value == value);
        values.iter().filter(|&(name, &value)| !has(name, value)).map(|(name, &value)| (name.clone(), value)).collect()
    }

    /// Plays as [`Tunable::version`] would, and takes no time to make.
    pub fn variant(&self, values: &Values) -> Program {
        if let Some((template, runtime)) = &self.template {
            return Program::Script(Script { runtime: *runtime, ..Script::new(template.fill(values)) });
        }
        let options = as_options(&self.changes(values));
        match self.program.clone() {
            Program::Engine(mut engine) => {
                for (name, value) in options {
                    engine.options.retain(|given, _| *given == name || bare(given) != bare(&name));
                    engine.set_option(name, value);
                }
                Program::Engine(engine)
            }
            other => other.with_options(&options),
        }
    }

    /// For keeping. A script has the values in its author's own file.
    pub fn version(&self, values: &Values) -> Result<Program> {
        match &self.program {
            Program::Script(script) => Ok(Program::Script(script.with_options(&as_options(&self.changes(values)))?)),
            _ => Ok(self.variant(values)),
        }
    }
}

fn as_options(values: &Values) -> BTreeMap<String, String> {
    values.iter().map(|(name, value)| (name.clone(), value.to_string())).collect()
}

/// What the user has set counts over what the program says.
fn with_given(mut parameters: Vec<Parameter>, options: &BTreeMap<String, String>) -> Vec<Parameter> {
    for parameter in &mut parameters {
        let given = options.get(&parameter.name).and_then(|text| text.trim().parse().ok());
        parameter.value = given.filter(|&value| parameter.check_value(value).is_ok()).unwrap_or(parameter.value);
    }
    parameters
}

fn spin_options(engine: &Engine, waiter: &Waiter) -> Result<Vec<Parameter>> {
    let identity = engine::identify(engine, waiter).map_err(|failure| match failure {
        Failure::Player(fault) => TuneError::DoesNotStart(fault.cause.to_string()),
        other => ParameterError::from(other).into(),
    })?;
    let spins = identity.options.iter().filter(|option| !option.is_reserved()).filter_map(|option| {
        let OptionKind::Spin { min, max } = option.kind else { return None };
        let value = option.default.trim().parse().unwrap_or(min).max(min).min(max) as f64;
        Parameter { name: option.name.clone(), value, min: min as f64, max: max as f64, step: Some(1.0) }.checked().ok()
    });
    let given = engine
        .options
        .iter()
        .filter_map(|(name, value)| Some((EngineOption::find(&identity.options, name)?.name.clone(), value.clone())));
    Ok(with_given(spins.collect(), &given.collect()))
}

fn logged_parameters(game: &'static dyn Game, entrant: &Entrant, waiter: &Waiter) -> Result<Vec<Parameter>> {
    let sheet = Scoresheet { game, setup: Setup::default(), names: PerSide::default(), turns: Vec::new(), time: None };
    let side = sheet.start().map_err(|error| Interruption::Arena(ArenaFault::from(error)))?.side_to_move();
    match Adviser::new(entrant.clone(), FIRST_TURN_MS).ask(&sheet, 0, side, waiter)? {
        Answer::Played(turn) => Ok(declared_in_log(&turn.log)?),
        Answer::Ended(verdict) => Err(TuneError::NoFirstMove(verdict.detail.into())),
    }
}
