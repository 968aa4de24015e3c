//! The worker process: this same program, running one QuickJS bot at a time for the arena.

mod budget;
mod callee;
mod engine;
mod heap;
mod json;
mod math;
mod output;
mod stuck;

use std::io::{self, BufRead};

use anyhow::bail;

use super::lint::lint;
use super::messages::{self, Load};
use crate::games::to_json_text;
use engine::Engine;
use output::say;

/// QuickJS checks its stack only now and then, and the parser behind `lint` never does.
const THREAD_STACK: usize = 64 << 20;

pub fn serve() -> anyhow::Result<()> {
    crate::players::sandbox::confine_this_process()?;
    let thread = std::thread::Builder::new().stack_size(THREAD_STACK).spawn(answer_requests)?;
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn answer_requests() -> anyhow::Result<()> {
    let mut engine = Engine::new()?;
    say("ready");
    for line in io::stdin().lock().lines() {
        match messages::split(&line?) {
            ("load", payload) => {
                let load: Load = serde_json::from_str(payload)?;
                engine.load(&load)?;
                say("loaded");
            }
            ("turn", payload) => {
                let (limit_ms, input) = messages::split(payload);
                let answer = engine.turn(limit_ms.parse()?, input)?;
                say(&format!("action {answer}"));
            }
            ("end", _) => engine.forget_game(),
            ("lint", source) => {
                say(&format!("findings {}", to_json_text(&lint(&serde_json::from_str::<String>(source)?))));
            }
            ("parameters", request) => say(&format!("parameters {}", super::parameters::answer(request)?)),
            ("build", request) => say(&format!("built {}", super::project::answer(request)?)),
            (word, _) => bail!("unknown request {word}"),
        }
    }
    Ok(())
}
