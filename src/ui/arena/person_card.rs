//! What a person may do in a game besides moving.

use eframe::egui::{Button, Label, RichText, Ui};

use super::hint::Hint;
use super::sidebar;
use super::sitting::Sitting;
use crate::desk::casual::Stakes;
use crate::games::Side;
use crate::players::Reply;
use crate::ui::casual::commands::CasualCommand;
use crate::ui::people::commands::PeopleCommand;
use crate::ui::views::Moment;
use crate::ui::{Command, Shell, theme, widgets};

pub fn show(ui: &mut Ui, sitting: &mut Sitting, moment: Moment<'_>, shell: &mut Shell<'_>) {
    if !sitting.has_person() {
        return;
    }
    sidebar::card(ui, |ui| {
        ui.spacing_mut().item_spacing = [theme::GAP / 2.0; 2].into();
        ui.spacing_mut().button_padding.x = theme::GAP / 2.0;
        if moment.replay.is_live() {
            show_while_playing(ui, sitting, moment, shell);
        } else if moment.replay.verdict.is_some() {
            ui.horizontal_wrapped(|ui| show_ways_on(ui, sitting, moment, shell));
        } else {
            show_interruption(ui, sitting, shell);
        }
    });
}

fn show_while_playing(ui: &mut Ui, sitting: &mut Sitting, moment: Moment<'_>, shell: &mut Shell<'_>) {
    let replay = moment.replay;
    let is_due = moment.person_to_move;
    let is_offered = is_due && sitting.game.is_draw_offered();
    if is_due {
        ui.add(Label::new(RichText::new(prompt(sitting, moment, is_offered)).color(theme::palette(ui).accent)).wrap());
    } else {
        ui.weak(if moment.is_now() { say!("arena-wait-for-answer") } else { say!("arena-go-to-end-to-play") });
    }
    let stakes = sitting.lineup().stakes;
    ui.horizontal_wrapped(|ui| {
        if stakes.allows_help() {
            if ui.add_enabled(is_due && !sitting.hint.is_awaited(), Button::new(say!("arena-hint"))).clicked() {
                sitting.hint = Hint::ask(replay, ui.ctx(), shell);
            }
            take_back_button(ui, sitting, moment, shell);
        }
        if is_offered {
            if ui.button(say!("arena-accept-draw")).clicked() {
                sitting.reply(replay, Reply::AcceptDraw);
            }
        } else if sitting.lineup().can_agree_draw() {
            let offer = ui.add(Button::new(say!("arena-offer-draw")).selected(sitting.offers_draw));
            sitting.offers_draw ^= offer.on_hover_text(say!("arena-offer-draw-hint")).clicked();
        }
        resign_buttons(ui, sitting, moment, shell);
        let hint = say!("arena-finish-later-hint");
        if stakes != Stakes::None && ui.button(say!("arena-finish-later")).on_hover_text(hint).clicked() {
            shell.ask(Command::Casual(CasualCommand::Leave));
        }
    });
}

fn prompt(sitting: &Sitting, moment: Moment<'_>, is_offered: bool) -> String {
    let position = moment.position();
    let name = &moment.replay.sheet.names[position.side_to_move()];
    match (sitting.hint.action(), sitting.lineup().lone_person()) {
        (Some(action), _) => say!("arena-your-move-hint", hint = position.label(action, moment.notation)),
        _ if sitting.hint.is_awaited() => say!("arena-your-move-hint-coming").into(),
        (None, Some(_)) if is_offered => say!("arena-your-move-draw-offered").into(),
        (None, Some(_)) => say!("arena-your-move").into(),
        (None, None) if is_offered => say!("arena-your-move-named-draw-offered", name),
        (None, None) => say!("arena-your-move-named", name),
    }
}

fn take_back_button(ui: &mut Ui, sitting: &Sitting, moment: Moment<'_>, shell: &mut Shell<'_>) {
    let turns = &moment.replay.sheet.turns;
    let lineup = sitting.lineup();
    if ui.add_enabled(lineup.last_turn_of_person(turns).is_some(), Button::new(say!("arena-take-back"))).clicked() {
        let take_back = lineup.taken_back(turns).map(|lineup| CasualCommand::TakeBack(lineup.into()));
        shell.commands.extend(take_back.map(Command::Casual));
    }
}

/// Of two people, either may resign at any time.
fn resign_buttons(ui: &mut Ui, sitting: &Sitting, moment: Moment<'_>, shell: &mut Shell<'_>) {
    let sheet = &moment.replay.sheet;
    let lineup = sitting.lineup();
    for side in Side::BOTH.into_iter().filter(|&side| lineup.is_person(side)) {
        let label = match lineup.lone_person() {
            Some(_) => say!("arena-resign").into(),
            None => {
                let side = sheet.game.player_name(moment.replay.position(sheet.turns.len()), side);
                say!("arena-side-resigns", side)
            }
        };
        if ui.button(label).clicked() {
            let question = say!("arena-resign-question", loser = sheet.names[side], winner = sheet.names[!side]);
            let then = Command::Casual(CasualCommand::Resign(side)).into();
            shell.ask(Command::Confirm { question, verb: say!("arena-resign-confirm"), then });
        }
    }
}

fn show_ways_on(ui: &mut Ui, sitting: &Sitting, moment: Moment<'_>, shell: &mut Shell<'_>) {
    let lineup = sitting.lineup();
    if let Stakes::League(_) = lineup.stakes {
        if sitting.game.stored_as() != Some(lineup.id) {
            ui.weak(say!("arena-no-longer-awaited"));
        }
        if widgets::primary_button(ui, say!("arena-back-to-pairings")).clicked() {
            shell.ask(Command::People(PeopleCommand::ShowPairings(lineup.id.league())));
        }
        return;
    }
    take_back_button(ui, sitting, moment, shell);
    if lineup.stakes != Stakes::None && ui.button(say!("arena-my-games")).clicked() {
        shell.ask(Command::Casual(CasualCommand::ShowMyGames));
    }
}

fn show_interruption(ui: &mut Ui, sitting: &Sitting, shell: &mut Shell<'_>) {
    if !sitting.game.has_ended() {
        ui.weak(say!("arena-goes-on-soon"));
        return;
    }
    ui.weak(say!("arena-stopped-in-window"));
    if let Some(ticket) = sitting.lineup().stakes.ticket()
        && widgets::primary_button(ui, say!("arena-continue-here")).clicked()
    {
        shell.ask(Command::Casual(CasualCommand::TakeUp(ticket.id)));
    }
}
