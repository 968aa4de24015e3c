//! A player behind the engine's end of a protocol, on this program's own pipes.

mod input;
mod seat;
mod thinking;

use std::collections::VecDeque;
use std::io::{Read, Write};
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use anyhow::anyhow;
use seat::Seat;
use thinking::Thinking;

use crate::players::{Program, Waiter, engine};
use crate::protocols::Protocol;
use crate::protocols::serving::{self, Answer, Course, Identity, Search, Server, Step, Steps};

/// How often a pondering engine's pipes are emptied.
const IDLE_WAIT: Duration = Duration::from_millis(10);

pub struct Adapter {
    /// For a player that gives none of its own.
    name: String,
    usual: Course,
    seat: Seat,
    thinking: Option<Thinking>,
}

impl Adapter {
    /// `usual` is the game at its usual start.
    pub fn new(name: String, program: Program, usual: Course) -> Adapter {
        Adapter { name, usual, seat: Seat::new(program), thinking: None }
    }

    /// Only shakes hands, since a front end will not wait for trial searches.
    pub fn identify(&self) -> anyhow::Result<Identity> {
        let Program::Engine(engine) = &self.seat.program else {
            return Ok(Identity::new(self.name.clone(), Vec::new()));
        };
        let own = engine::identify(engine, &Waiter::default())
            .map_err(|failure| anyhow!("{}: {}", self.name, seat::explain(failure)))?;
        let mut identity = Identity::new(own.name.unwrap_or_else(|| self.name.clone()), own.options);
        engine.options.iter().for_each(|(name, value)| identity.show_as_default(name, value));
        Ok(identity)
    }

    /// Returns when the front end quits or its input ends.
    pub fn serve(
        mut self,
        protocol: Protocol,
        input: impl Read + Send + 'static,
        mut output: impl Write,
    ) -> anyhow::Result<()> {
        let lines = input::lines(input);
        let mut server = serving::server(protocol, self.usual.clone());
        loop {
            let mut steps = Steps::default();
            let line = match self.thinking {
                Some(_) if !server.listens_while_searching() => Err(RecvTimeoutError::Timeout),
                Some(_) => lines.recv_timeout(Duration::ZERO),
                None => lines.recv_timeout(IDLE_WAIT),
            };
            match line {
                Ok(line) => server.hear(&line, &mut steps),
                Err(RecvTimeoutError::Timeout) => self.attend(&mut *server, &mut steps),
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
            let mut queue = VecDeque::from(steps.0);
            let mut failure = None;
            while let Some(step) = queue.pop_front() {
                let mut next = Steps::default();
                match step {
                    Step::Say(line) => output.write_all((line + "\n").as_bytes()).and_then(|()| output.flush())?,
                    Step::Quit => return Ok(()),
                    step => failure = self.take(step, &mut *server, &mut next).err().or(failure),
                }
                next.0.into_iter().rev().for_each(|step| queue.push_front(step));
            }
            failure.map_or(Ok(()), Err)?;
            if self.thinking.is_none() {
                self.seat.rest();
            }
        }
    }

    /// Fails only if there is no engine to adapt.
    fn take(&mut self, step: Step, server: &mut dyn Server, steps: &mut Steps) -> anyhow::Result<()> {
        match step {
            Step::Introduce => {
                let identity = self.identify().inspect_err(|error| server.complain(&error.to_string(), steps))?;
                server.introduce(identity, steps);
            }
            Step::GetReady if self.thinking.is_none() => {
                self.seat.warm_up(&self.usual).unwrap_or_else(|why| server.complain(&why, steps));
            }
            Step::SetOption(name, value) => self.seat.set_option(name, value),
            Step::Ponder(ponders) => self.seat.ponders = ponders,
            Step::Search(search) => {
                self.abandon();
                self.start(Thinking::new(*search), server, steps);
            }
            Step::Hurry => self.thinking.iter_mut().for_each(|thinking| thinking.hurry(&mut self.seat)),
            Step::Abandon => drop(self.abandon()),
            // A player hears of an offer only with a question, so the question is put again.
            Step::OfferDraw => {
                if let Some(thinking) = self.abandon() {
                    self.start(thinking.again(|search| Search { draw_offered: true, ..search }), server, steps);
                }
            }
            Step::EndGame(result) => {
                self.thinking = None;
                self.seat.end_game(result);
            }
            Step::GetReady | Step::Say(_) | Step::Quit => {}
        }
        Ok(())
    }

    fn start(&mut self, thinking: Thinking, server: &mut dyn Server, steps: &mut Steps) {
        match self.seat.ask(&thinking.search, thinking.began) {
            Ok(()) => self.thinking = Some(thinking),
            Err(why) => server.answer(Answer::Fault(why), steps),
        }
    }

    fn abandon(&mut self) -> Option<Thinking> {
        self.thinking.take().inspect(|_| self.seat.silence())
    }

    fn attend(&mut self, server: &mut dyn Server, steps: &mut Steps) {
        let Some(thinking) = &mut self.thinking else { return };
        let answer = thinking.listen(&mut self.seat);
        if let Some(thought) = thinking.news(&self.seat) {
            server.report(&thought, thinking.began.elapsed(), steps);
        }
        if let Some(answer) = answer {
            self.thinking = None;
            server.answer(answer, steps);
        }
    }
}
