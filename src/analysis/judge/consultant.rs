//! The thread that owns a judge's process. A process dies with the thread that started it, and a judge may be asked
//! from one thread after another.

use std::sync::mpsc::{Sender, channel};

use anyhow::Context;

use crate::analysis::ask::Adviser;
use crate::league::Entrant;
use crate::players::engine::Analyst;

pub struct Processes {
    pub adviser: Adviser,
    /// Only for an endless search.
    pub analyst: Option<Analyst>,
}

type Task = Box<dyn FnOnce(&mut Processes) + Send>;

/// Its thread ends when it is dropped, and the processes with it.
pub struct Consultant {
    tasks: Sender<Task>,
}

impl Consultant {
    pub fn start(entrant: Entrant, ms: u64) -> Consultant {
        let (tasks, queue) = channel::<Task>();
        let serve = move || {
            let mut processes = Processes { adviser: Adviser::new(entrant, ms), analyst: None };
            queue.into_iter().for_each(|task| task(&mut processes));
        };
        // Without a thread, each task fails and says so.
        let _ = std::thread::Builder::new().name("judge".into()).spawn(serve);
        Consultant { tasks }
    }

    /// Waits for `work`, and meanwhile hands what it sends to `hear`.
    pub fn run<News: Send + 'static, T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Processes, Sender<News>) -> T + Send + 'static,
        hear: impl FnMut(News),
    ) -> anyhow::Result<T> {
        let (teller, news) = channel();
        let (answerer, answer) = channel();
        let _ = self.tasks.send(Box::new(move |processes| drop(answerer.send(work(processes, teller)))));
        news.into_iter().for_each(hear);
        answer.recv().context(say!("judging-stopped"))
    }
}
