//! A club's divisions side by side, with who moved.

use eframe::egui::{self, RichText, Ui};

use crate::competition::season::{Kind, Movement};
use crate::desk::{self, LadderLine, SeasonView};
use crate::store::ClubId;
use crate::system::language;
use crate::ui::backend::Query;
use crate::ui::command::Change;
use crate::ui::people::commands::PeopleCommand;
use crate::ui::versions::picker;
use crate::ui::widgets::{self, Edge};
use crate::ui::{Command, Shell, people, theme, wording};
use crate::words;

const FIGURE_WIDTH: f32 = 44.0;

pub struct Ladder {
    club: ClubId,
    /// Without one, the present season.
    index: Option<usize>,
    view: Query<(ClubId, Option<usize>), SeasonView>,
    /// Of a person who joins, as far as it is typed.
    newcomer: String,
}

impl Ladder {
    pub fn new(club: ClubId) -> Ladder {
        Ladder { club, index: None, view: Query::default(), newcomer: String::new() }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) -> bool {
        let Some((_, view)) = self
            .view
            .latest(shell.backend, (self.club, self.index), |store, (id, index)| desk::season(store, id, index))
        else {
            return true;
        };
        let stays = widgets::card(ui, |ui| self.show_heading(ui, &view, shell));
        ui.add_space(theme::GAP - ui.spacing().item_spacing.y);
        widgets::strip(ui, "events", Edge::Right, 290.0, |ui| {
            widgets::full_card(ui, |ui| {
                if let Some(name) = people::name_field(ui, &mut self.newcomer) {
                    shell.ask(PeopleCommand::JoinClub(view.id, name).into());
                }
                ui.separator();
                show_events(ui, &view, shell)
            })
        });
        let ladder = view.ladder();
        let width = ((ui.available_width() + theme::GAP) / ladder.len().max(1) as f32 - theme::GAP).max(290.0);
        egui::ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = theme::GAP;
            ui.horizontal_top(|ui| {
                for (index, (name, players)) in ladder.iter().enumerate() {
                    let card = |ui: &mut Ui| {
                        widgets::full_card(ui, |ui| {
                            ui.push_id(index, |ui| {
                                show_division(ui, &crate::words::division_title(name), players, self.club, shell)
                            })
                        })
                    };
                    ui.allocate_ui_with_layout(
                        egui::vec2(width, ui.available_height()),
                        egui::Layout::top_down(egui::Align::Min),
                        card,
                    );
                }
            });
        });
        stays
    }

    fn show_heading(&mut self, ui: &mut Ui, view: &SeasonView, shell: &mut Shell<'_>) -> bool {
        let club = view.id;
        let seasons = view.club.seasons.len();
        let mut stays = true;
        let is_playing = view.leagues.iter().flatten().any(|&league| shell.runs.get(league).is_some());
        let buttons = |ui: &mut Ui, (): &mut ()| {
            stays = !ui.button(say!("divisions-all-leagues")).clicked();
            let strangers = shell.bots.iter().filter(|bot| bot.game == view.club.settings.game);
            let picked = picker::pick(ui, say!("divisions-enter-player"), 170.0, picker::choices(strangers));
            let change = picked.map(|choice| Change::Join(club, choice.version));
            let step = match view.course.next {
                _ if view.index + 1 < seasons => None,
                Some(_) => widgets::primary_button(ui, say!("divisions-next-season"))
                    .clicked()
                    .then_some(Change::NextSeason(club)),
                None if is_playing => ui.button(say!("divisions-stop")).clicked().then_some(Change::StopSeason),
                None => widgets::primary_button(ui, say!("divisions-play-season"))
                    .clicked()
                    .then_some(Change::PlaySeason(club)),
            };
            change.or(step).into_iter().for_each(|change| shell.ask(Command::Compete(change)));
        };
        widgets::split_row(ui, &mut (), buttons, |ui, ()| {
            let mut index = view.index;
            let title = |index: &usize| say!("divisions-season-number", number = index + 1);
            if widgets::choose(ui, say!("divisions-season"), 120.0, &mut index, 0..seasons, title) {
                self.index = (index + 1 < seasons).then_some(index);
            }
            widgets::cut_label(ui, RichText::new(&view.club.settings.name).heading());
        });
        stays
    }
}

fn show_division(ui: &mut Ui, name: &str, players: &[LadderLine], club: ClubId, shell: &mut Shell<'_>) {
    widgets::cut_label(ui, RichText::new(name).heading());
    let titles = |ui: &mut Ui, (): &mut ()| {
        for title in [say!("divisions-rating"), say!("rankings-points")] {
            figure(ui, RichText::new(title).small().weak());
        }
    };
    widgets::split_row(ui, &mut (), titles, |_, ()| {});
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        (1..).zip(players).for_each(|(place, line)| show_player(ui, place, line, club, shell));
    });
}

fn figure(ui: &mut Ui, text: RichText) {
    ui.add_sized([FIGURE_WIDTH, ui.available_height()], egui::Label::new(text));
}

fn show_player(ui: &mut Ui, place: usize, line: &LadderLine, club: ClubId, shell: &mut Shell<'_>) {
    let palette = theme::palette(ui);
    let figures = |ui: &mut Ui, (): &mut ()| {
        figure(ui, RichText::new(format!("{:.0}", line.rating)).weak());
        figure(ui, RichText::new(line.points.map(wording::points).unwrap_or_default()).color(palette.accent));
    };
    widgets::split_row(ui, &mut (), figures, |ui, ()| {
        let button = egui::Button::selectable(false, format!("{place}.  {}", line.name)).truncate();
        egui::Popup::menu(&ui.add(button)).show(|ui| {
            for (label, change) in [
                (say!("divisions-try-higher"), Change::Skip as fn(ClubId, String) -> Change),
                (say!("divisions-leave"), Change::Leave),
            ] {
                if ui.button(label).clicked() {
                    shell.ask(Command::Compete(change(club, line.name.clone())));
                }
            }
        });
    });
    let name = &line.name;
    let movement = line.movement();
    let news = match movement {
        Movement::Unmoved if line.why.is_none() => return,
        Movement::Unmoved => say!("divisions-stays", name),
        Movement::GoesUp => say!("divisions-goes-up", name),
        Movement::GoesDown => say!("divisions-goes-down", name),
        Movement::CameUp => say!("divisions-came-up", name),
        Movement::CameDown => say!("divisions-came-down", name),
    };
    let colour = match movement {
        Movement::Unmoved => palette.muted,
        _ if movement.is_upwards() => palette.good,
        _ => palette.bad,
    };
    let why = line.why.as_ref().map(ToString::to_string).unwrap_or_default();
    let note = RichText::new(language::sentences([news, why])).small().color(colour);
    egui::Frame::new()
        .inner_margin(egui::Margin { left: 12, bottom: 6, ..egui::Margin::ZERO })
        .show(ui, |ui| ui.label(note));
}

fn show_events(ui: &mut Ui, view: &SeasonView, shell: &mut Shell<'_>) {
    ui.heading(say!("divisions-events"));
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for (((event, is_finished), league), &awaited) in
            view.course.events.iter().zip(&view.leagues).zip(&view.awaited)
        {
            let progress = league.and_then(|league| shell.runs.get(league)).map(|run| run.progress());
            let state = match &progress {
                Some(run) => say!("divisions-event-progress", played = run.played, planned = run.planned),
                None if *is_finished => say!("divisions-event-finished").into(),
                None if awaited > 0 => words::people::awaited(awaited),
                None => say!("divisions-event-to-play").into(),
            };
            let title = if matches!(event.kind, Kind::Stability | Kind::Test) {
                wording::sentence(&event.title.to_string())
            } else {
                event.title.to_string()
            };
            if widgets::list_row(ui, false, title, RichText::new(state).small().weak()).clicked()
                && let Some(league) = league
            {
                shell.ask(match progress {
                    Some(_) => Command::Watch(*league),
                    None if awaited > 0 => PeopleCommand::ShowPairings(*league).into(),
                    None => Command::ShowTable(*league),
                });
            }
        }
        view.course.news.iter().for_each(|news| drop(ui.small(news.to_string())));
        view.course.ties.iter().for_each(|tie| drop(ui.small(tie.to_string())));
        view.club
            .waiting
            .iter()
            .for_each(|application| drop(ui.small(say!("divisions-waits", name = application.name))));
        if let Some(rule) = view.tie_rule() {
            ui.separator();
            ui.label(RichText::new(rule).small().weak());
        }
    });
}
