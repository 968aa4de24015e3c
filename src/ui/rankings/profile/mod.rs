//! "Why do I lose?": one player's weaknesses over a league, its worst turns, and its results.

mod columns;
mod mistakes;
mod preview;
mod reading;
mod results;

use eframe::egui::{self, RichText, Ui};
use reading::{Findings, News, Order, Reading};

use crate::analysis::review::Unit;
use crate::desk::reviews::player::{Scope, Subject, USUAL_GAMES};
use crate::store::{BotId, GameFilter, Outline};
use crate::system::language::Language;
use crate::ui::arena::lines::choose_judge;
use crate::ui::views::notation;
use crate::ui::views::portrait::Portrait;
use crate::ui::{Shell, theme, widgets, wording};

/// A judge of the library has this long for a position.
const JUDGE_MS: u64 = 200;
const SECTION_SIZE: f32 = 17.0;
const PROGRESS_WIDTH: f32 = 140.0;

#[derive(Default)]
pub struct ProfilePage {
    subject: Option<Subject>,
    judge: Option<BotId>,
    /// Once the user has asked for more than the usual.
    most_games: Option<u32>,
    /// Until the user has said, games are reviewed unless the league is being played and needs the cores.
    reviews: Option<bool>,
    reading: Option<Reading>,
    /// Of `reading`, once it has ended.
    outcome: Option<Result<(), String>>,
    /// They stay on show while the games are read again.
    findings: Option<Box<Findings>>,
    portrait: Option<Box<dyn Portrait>>,
    preview: preview::Preview,
    /// The games that `reading` had to review when it began.
    batch: Option<usize>,
    share_of_game: f32,
}

/// What each part of the page draws from.
struct Sheet<'a> {
    table: &'a Outline,
    subject: Subject,
    findings: &'a Findings,
    notation: Option<&'static str>,
}

impl Sheet<'_> {
    fn name(&self) -> &str {
        &self.table.names[self.subject.seat]
    }

    fn unit(&self) -> Unit {
        Unit::of(self.table.league.settings.game)
    }
}

fn section_title(title: &str) -> RichText {
    RichText::new(title).size(SECTION_SIZE).strong()
}

fn section(ui: &mut Ui, title: &str) {
    ui.add_space(theme::GAP / 2.0);
    ui.horizontal(|ui| ui.label(section_title(title)));
}

impl ProfilePage {
    fn take_news(&mut self) {
        for news in self.reading.iter().flat_map(|reading| reading.news.try_iter()) {
            match news {
                News::Portrait(portrait) => self.portrait = portrait,
                News::Findings(findings) => {
                    self.batch.get_or_insert(findings.report.waiting.len());
                    self.share_of_game = 0.0;
                    self.findings = Some(findings);
                }
                News::Progress(share) => self.share_of_game = share,
                News::Ended(outcome) => self.outcome = Some(outcome),
            }
        }
    }

    fn keep_reading(&mut self, table: &Outline, subject: Subject, shell: &Shell<'_>) {
        let is_running = shell.runs.get(subject.league).is_some();
        let reviewer = self.judge.map(|judge| (judge.into(), JUDGE_MS));
        let order = Order {
            subject,
            game: table.league.settings.game,
            scope: Scope { games: self.most_games.unwrap_or(USUAL_GAMES), reviewer, is_fresh: false },
            reviews: self.reviews.unwrap_or(!is_running),
            tally: table.standings.iter().find(|row| row.seat == subject.seat).map(|row| row.tally).unwrap_or_default(),
            language: Language::current(),
        };
        if let Some(Reading { order: given, .. }) = &self.reading {
            // A running league needs the cores, so it is read again only once it has grown by a tenth.
            let has_grown = order.tally.played().abs_diff(given.tally.played()) > given.tally.played() / 10;
            let is_outdated = if table.league.is_finished() { order.tally != given.tally } else { has_grown };
            let is_the_same =
                (given.scope, given.reviews, given.language) == (order.scope, order.reviews, order.language);
            if is_the_same && !(is_outdated && self.outcome.is_some()) {
                return;
            }
        }
        self.reading = Some(Reading::start(order, shell.backend));
        self.outcome = None;
        self.batch = None;
    }

    /// The player whose games are listed, or else the last one shown, or else the leader.
    pub fn show(&mut self, ui: &mut Ui, table: &Outline, filter: &mut GameFilter, shell: &mut Shell<'_>) {
        let league = table.league.id;
        let last = self.subject.filter(|subject| subject.league == league && subject.seat < table.names.len());
        let Some(leader) = table.standings.first() else { return };
        let mut seat = filter.player.or(last.map(|subject| subject.seat)).unwrap_or(leader.seat);
        let subject = Subject { league, seat };
        if self.subject != Some(subject) {
            let judge = self.judge.filter(|_| last.is_some());
            *self = ProfilePage { subject: Some(subject), judge, ..ProfilePage::default() };
        }
        self.take_news();
        ui.horizontal_wrapped(|ui| {
            let seats = table.standings.iter().map(|standing| standing.seat);
            if widgets::choose(ui, say!("rankings-player"), 240.0, &mut seat, seats, |&seat| table.names[seat].clone())
            {
                *filter = GameFilter { player: Some(seat), ..GameFilter::default() };
            }
            let game = table.league.settings.game;
            if Unit::of(game) == Unit::ExpectedResult {
                ui.weak(say!("profile-judge"));
                choose_judge(ui, game, &mut self.judge, shell);
            }
            self.show_progress(ui);
        });
        self.keep_reading(table, subject, shell);
        if let Some(Err(error)) = &self.outcome {
            ui.colored_label(theme::palette(ui).bad, wording::sentence(error));
        }
        match &self.findings {
            None if self.outcome.is_none() => drop(ui.weak(say!("profile-reading"))),
            None => {}
            Some(findings) if findings.report.games_read == 0 => drop(ui.weak(say!("profile-no-games"))),
            Some(findings) => {
                let notation = notation::chosen(ui.ctx(), table.league.settings.game);
                let sheet = Sheet { table, subject, findings, notation };
                let area = egui::ScrollArea::vertical().id_salt((league.0, subject.seat)).auto_shrink(false);
                area.show(ui, |ui| {
                    let weakness = findings.report.weakness();
                    ui.add_space(theme::GAP / 2.0);
                    ui.label(RichText::new(weakness.sentence(sheet.name())).heading().color(theme::palette(ui).accent));
                    ui.weak(weakness.evidence());
                    columns::show(ui, &sheet, self.portrait.as_deref(), &mut self.preview, shell);
                });
            }
        }
    }

    fn show_progress(&mut self, ui: &mut Ui) {
        let Some((Findings { report, .. }, reading)) = self.findings.as_deref().zip(self.reading.as_ref()) else {
            return;
        };
        let waiting = report.waiting.len();
        if reading.order.reviews && self.outcome.is_none() && waiting > 0 {
            let batch = self.batch.unwrap_or(waiting).max(waiting);
            let percent = 100.0 * ((batch - waiting) as f32 + self.share_of_game) / batch as f32;
            widgets::progress_bar(ui, PROGRESS_WIDTH, percent as u32, 100);
            ui.weak(say!("profile-reviewing", number = batch - waiting + 1, batch));
            if ui.button(say!("profile-stop-reviewing")).clicked() {
                self.reviews = Some(false);
            }
            return;
        }
        if report.sums.games >= report.played() {
            ui.weak(say!("profile-all-reviewed"));
            return;
        }
        ui.weak(say!("profile-some-reviewed", reviewed = report.sums.games, count = report.played()));
        let label =
            if waiting > 0 { say!("profile-review").into() } else { say!("profile-review-more", count = USUAL_GAMES) };
        if ui.button(label).clicked() {
            if waiting == 0 {
                self.most_games = Some(reading.order.scope.games.max(report.sums.games) + USUAL_GAMES);
            }
            self.reviews = Some(true);
            self.reading = None;
        }
    }
}
