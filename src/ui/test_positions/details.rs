//! One test position: what a version did there, and what counts as right.

use eframe::egui::{self, Button, RichText, Ui};

use super::{PositionsCommand, is_same, put_on_board};
use crate::analysis::test_positions::{Attempt, Goal, Score, is_judged_in_stones};
use crate::desk::test_positions::{Row, Wishes};
use crate::referee::Turn;
use crate::store::Bot;
use crate::store::test_positions::{PositionId, PositionTerms};
use crate::ui::arena::lines::choose_judge;
use crate::ui::views::{Moment, notation};
use crate::ui::{Command, Shell, widgets};
use crate::words::test_positions as words;

/// What the user has typed, until it is stored.
#[derive(Default)]
pub struct Fields {
    /// What they were filled from.
    source: Option<(PositionId, PositionTerms)>,
    notation: Option<&'static str>,
    name: String,
    action: String,
    margin: f64,
    asks_to_remove: bool,
}

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub bot: &'a Bot,
    pub row: &'a Row,
    pub score: Option<&'a Score>,
    pub moment: Option<Moment<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    NearBest,
    Move,
    AnyMove,
}

impl Fields {
    fn of(Row { kept, position, .. }: &Row, notation: Option<&'static str>) -> Fields {
        let mut fields = Fields {
            source: Some((kept.id, kept.terms.clone())),
            notation,
            name: kept.terms.name.clone(),
            ..Fields::default()
        };
        match &kept.terms.goal {
            Goal::AnyMove => {}
            Goal::Move(action) => fields.action = position.label(action, notation),
            Goal::NearBest { margin } => fields.margin = *margin,
        }
        fields
    }
}

impl Subject<'_> {
    /// The move that the board shows from this position.
    fn move_on_board(&self) -> Option<String> {
        let moment = self.moment.filter(|moment| moment.replay.sheet.game == self.bot.game)?;
        let turn = moment.turn.filter(|&turn| is_same(moment.replay.position(turn), &*self.row.position))?;
        Some(moment.replay.sheet.turns[turn].action.clone())
    }

    /// To begin with, when the user chooses "This move".
    fn likely_move(&self) -> Option<String> {
        let answered = self.score.into_iter().chain(&self.row.scores).find_map(|score| score.attempt.action());
        let known = answered.or(self.row.expected()).map(String::from);
        self.move_on_board().or(known).or_else(|| self.row.position.legal_actions()?.into_iter().next())
    }
}

fn wish_for(goal: Goal) -> Wishes {
    Wishes { goal: Some(goal), ..Wishes::default() }
}

pub fn show(ui: &mut Ui, fields: &mut Fields, subject: Subject<'_>, shell: &mut Shell<'_>) {
    let kept = &subject.row.kept;
    let notation = notation::chosen(ui.ctx(), kept.sheet.game);
    let is_other = fields.source.as_ref().is_none_or(|(id, terms)| *id != kept.id || *terms != kept.terms);
    if is_other || fields.notation != notation {
        *fields = Fields::of(subject.row, notation);
    }
    ui.spacing_mut().item_spacing = egui::vec2(6.0, 3.0);
    show_answer(ui, subject, notation, shell);
    let goal = show_goal(ui, fields, subject, shell);
    let name = ui.horizontal(|ui| show_name(ui, fields, subject.row, shell)).inner;
    if let Some(wishes) = goal.or(name) {
        shell.ask(PositionsCommand::Change(subject.bot.id, kept.id, wishes).into());
    }
}

fn show_answer(
    ui: &mut Ui,
    Subject { bot, row, score, .. }: Subject<'_>,
    notation: Option<&str>,
    shell: &mut Shell<'_>,
) {
    let Some(score) = score else { return drop(ui.weak(say!("positions-page-no-answer"))) };
    ui.add(egui::Label::new(RichText::new(row.account(score, notation).to_string()).small()).wrap());
    ui.horizontal_wrapped(|ui| {
        if let Attempt::Played(turn) = &score.attempt
            && ui.small_button(say!("positions-page-play-answer", version = score.version)).clicked()
        {
            put_on_board(bot, row, Some(turn.clone()), shell);
        }
        if let Some(action) = row.expected()
            && ui.small_button(say!("positions-page-play-expected")).clicked()
        {
            let played = row.position.duplicate().play(action).ok();
            put_on_board(bot, row, played.map(|played| Turn::new(row.position.side_to_move(), played)), shell);
        }
    });
}

fn show_goal(ui: &mut Ui, fields: &mut Fields, subject: Subject<'_>, shell: &mut Shell<'_>) -> Option<Wishes> {
    let goal = &subject.row.kept.terms.goal;
    let mut kind = match goal {
        Goal::NearBest { .. } => Kind::NearBest,
        Goal::Move(_) => Kind::Move,
        Goal::AnyMove => Kind::AnyMove,
    };
    let name = |kind: &Kind| match kind {
        Kind::NearBest => say!("positions-page-goal-near-best").to_owned(),
        Kind::Move => say!("positions-page-goal-move").to_owned(),
        Kind::AnyMove => say!("positions-page-goal-any-move").to_owned(),
    };
    let chooser = ui.horizontal(|ui| {
        ui.weak(say!("positions-page-right-is"));
        let kinds = [Kind::NearBest, Kind::Move, Kind::AnyMove];
        widgets::choose(ui, say!("positions-page-goal"), ui.available_width().min(200.0) - 10.0, &mut kind, kinds, name)
    });
    let wishes = match goal {
        Goal::NearBest { margin } => show_margin(ui, fields, subject.row, *margin),
        Goal::Move(action) => show_move(ui, fields, subject, action),
        Goal::AnyMove => None,
    };
    let judged = goal.needs_judge().then(|| show_judge(ui, subject, shell)).flatten();
    if !chooser.inner {
        return wishes.or(judged);
    }
    let position = &*subject.row.position;
    match kind {
        Kind::NearBest => Some(wish_for(Goal::near_best(position))),
        Kind::AnyMove => Some(wish_for(Goal::AnyMove)),
        Kind::Move => subject.likely_move().map(Goal::Move).map(wish_for).or_else(|| {
            shell.ask(Command::Inform(say!("positions-page-move-first").into()));
            None
        }),
    }
}

fn show_margin(ui: &mut Ui, fields: &mut Fields, row: &Row, stored: f64) -> Option<Wishes> {
    let in_stones = is_judged_in_stones(&*row.position);
    let shown = ui.horizontal(|ui| {
        let label =
            ui.weak(if in_stones { say!("positions-page-margin-in-stones") } else { say!("positions-page-margin") }).id;
        let field = egui::DragValue::new(&mut fields.margin).range(0.0..=f64::MAX).speed(0.02);
        ui.add(field.max_decimals(if in_stones { 0 } else { 2 }).update_while_editing(false)).labelled_by(label)
    });
    let response = shown.inner;
    let is_settled = response.drag_stopped() || (response.changed() && !response.dragged());
    (is_settled && fields.margin != stored).then(|| wish_for(Goal::NearBest { margin: fields.margin }))
}

fn show_judge(ui: &mut Ui, Subject { bot, row, .. }: Subject<'_>, shell: &Shell<'_>) -> Option<Wishes> {
    if is_judged_in_stones(&*row.position) {
        return None;
    }
    let mut judge = row.kept.terms.judge;
    let chooser = ui.horizontal(|ui| {
        ui.weak(say!("positions-page-judged-by"));
        choose_judge(ui, bot.game, &mut judge, shell)
    });
    chooser.inner.then(|| Wishes { judge: Some(judge), ..Wishes::default() })
}

fn show_move(ui: &mut Ui, fields: &mut Fields, subject: Subject<'_>, stored: &str) -> Option<Wishes> {
    let position = &*subject.row.position;
    let shown = ui.horizontal_wrapped(|ui| {
        let mut typed = None;
        if position.as_board().is_some() {
            let field = widgets::text_field(ui, say!("positions-page-right-move"), 80.0, &mut fields.action);
            typed = (field.lost_focus() && fields.action != position.label(stored, fields.notation))
                .then(|| fields.action.clone());
        } else {
            let goal = words::goal(&subject.row.kept.terms.goal, position, fields.notation);
            ui.add(egui::Label::new(RichText::new(crate::ui::wording::sentence(&goal)).small()).wrap());
        }
        let on_board = subject.move_on_board().filter(|action| action != stored);
        let button = ui.add_enabled(on_board.is_some(), Button::new(say!("positions-page-use-board")));
        let is_taken = button.on_disabled_hover_text(say!("positions-page-use-board-hint")).clicked();
        on_board.filter(|_| is_taken).or(typed)
    });
    shown.inner.map(Goal::Move).map(wish_for)
}

fn show_name(ui: &mut Ui, fields: &mut Fields, row: &Row, shell: &mut Shell<'_>) -> Option<Wishes> {
    if fields.asks_to_remove {
        if ui.button(say!("positions-page-remove-for-good")).clicked() {
            shell.ask(PositionsCommand::Remove(row.kept.id).into());
        }
        fields.asks_to_remove = !ui.button(say!("button-cancel")).clicked();
        return None;
    }
    let field =
        widgets::text_field(ui, say!("positions-page-name"), ui.available_width().min(300.0) - 115.0, &mut fields.name);
    fields.asks_to_remove = ui.button(say!("positions-page-remove")).clicked();
    let is_renamed = field.lost_focus() && fields.name != row.kept.terms.name;
    is_renamed.then(|| Wishes { name: Some(fields.name.clone()), ..Wishes::default() })
}
