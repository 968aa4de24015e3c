use std::sync::atomic::{AtomicU32, Ordering};

use super::*;
use crate::runner::{self, Event};
use crate::ui::backend::Query;
use crate::ui::job::Job;

impl Window {
    #[track_caller]
    fn dismiss_the_panic(&mut self) {
        self.see("Ringside has met a fault of its own");
        assert!(self.shows("The details are in the log") && self.shows("Open the log"));
        self.until_nothing_runs();
        while self.shows("Dismiss") {
            self.click("Dismiss");
        }
    }
}

#[test]
fn a_run_that_panics_says_so_keeps_its_games_and_can_be_resumed() {
    let mut window = Window::open();
    let id = window.store_league("alkkagi", 2, 600);
    let home = window.home.path().to_owned();
    window.harness.state().runs.start_with(id, move |control| {
        let announce = |event: Event<'_>| assert!(!matches!(event, Event::Stored(..)), "a panic for the test");
        runner::run(&Store::reopen(&home)?, id, Default::default(), control, announce)
    });
    window.see("The league has stopped: a fault in Ringside");
    window.dismiss_the_panic();
    assert!((1..600).contains(&window.games_stored()));
    window.see("Stopped at");
    window.click("Resume");
    window.see("Finished, 600 games");
}

#[test]
fn work_that_panics_is_reported_and_the_window_goes_on() {
    let mut window = Window::open();
    window.harness.state().backend.queue(|store| store.snapshot(|| panic!("in short work")));
    window.dismiss_the_panic();

    let bot = window.store.bots().unwrap()[0].id;
    window.harness.state_mut().library.checking.insert(bot);
    window.harness.state().backend.spawn(|_| panic!("in long work"));
    window.dismiss_the_panic();
    assert!(window.harness.state().library.checking.is_empty());

    let mut job = Job::<()>::start(&window.harness.state().backend, &window.harness.ctx, |_, _, _| panic!("in a job"));
    window.dismiss_the_panic();
    assert!(job.take_report().is_none() && !job.is_running);

    window.click("Light theme");
    window.until("a write", |window| window.store.preference("theme").unwrap().is_some());
}

#[test]
fn a_query_that_panics_is_reported_and_not_asked_in_every_frame() {
    static READS: AtomicU32 = AtomicU32::new(0);
    let mut window = Window::open();
    let mut query = Query::<(), ()>::default();
    let backend = &window.harness.state().backend;
    for _ in 0..5 {
        assert!(query.get(backend, (), |_, ()| panic!("read {}", READS.fetch_add(1, Ordering::Relaxed))).is_none());
        backend.await_answers();
    }
    assert!(READS.load(Ordering::Relaxed) < 5);
    window.dismiss_the_panic();
}

#[test]
fn the_help_menu_shows_where_the_log_is() {
    let mut window = Window::open();
    let path = window.home.path().join("ringside.log").display().to_string();
    window.click("Help");
    assert!(window.shows("Open the log") && window.shows(&path));
    assert_eq!(window.copied_by("Copy its path"), path);
}
