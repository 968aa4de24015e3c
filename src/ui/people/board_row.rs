//! One game of a round: who plays, and a button for each result.

use eframe::egui::{self, Align, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use super::commands::PeopleCommand;
use crate::formats::pairings::{Board, State};
use crate::games::{GameResult, PerSide, Side};
use crate::store::GameId;
use crate::ui::casual::commands::CasualCommand;
use crate::ui::{Command, Shell, theme, widgets, wording};

const LINE_HEIGHTS: std::ops::RangeInclusive<f32> = 40.0..=76.0;
const START_HEIGHT: f32 = 20.0;
const END_WIDTH: f32 = 96.0;
const NUMBER_WIDTH: f32 = 44.0;
const RESULT_WIDTH: f32 = 56.0;
const RESULT_GAP: f32 = 4.0;
const RESULTS_WIDTH: f32 = 3.0 * RESULT_WIDTH + 2.0 * RESULT_GAP;

struct Columns {
    number: Ui,
    names: PerSide<Ui>,
    result: Ui,
    end: Ui,
}

fn columns(ui: &mut Ui, line: Rect, key: i64) -> Columns {
    let (number, rest) = line.split_left_right_at_x(line.left() + NUMBER_WIDTH);
    let (middle, end) = rest.split_left_right_at_x(rest.right() - END_WIDTH);
    let result = Rect::from_center_size(middle.center(), vec2(RESULTS_WIDTH, line.height()));
    let first = middle.with_max_x(result.left() - theme::GAP);
    let second = middle.with_min_x(result.right() + theme::GAP);
    let rightwards = Layout::left_to_right(Align::Center);
    let leftwards = Layout::right_to_left(Align::Center);
    let mut cell = |name: &str, rect: Rect, layout: Layout| {
        ui.new_child(UiBuilder::new().id_salt((key, name)).max_rect(rect).layout(layout))
    };
    Columns {
        number: cell("number", number, rightwards),
        names: PerSide([cell("first", first, leftwards), cell("second", second, rightwards)]),
        result: cell("result", result, rightwards),
        end: cell("end", end, leftwards),
    }
}

fn centred(ui: &mut Ui, text: RichText) {
    ui.centered_and_justified(|ui| ui.label(text));
}

pub fn show_titles(ui: &mut Ui, sides: PerSide<&str>) {
    let line = ui.allocate_space(vec2(ui.available_width(), theme::ROW_HEIGHT)).1;
    let mut columns = columns(ui, line.shrink2(vec2(theme::GAP, 0.0)), 0);
    columns.number.weak(say!("people-column-board"));
    columns.names[Side::First].weak(say!("people-column-first", side = sides[Side::First]));
    columns.names[Side::Second].weak(sides[Side::Second]);
    centred(&mut columns.result, RichText::new(say!("people-column-result")).weak());
}

/// Of each row. A few boards spread over the room that there is.
pub fn height(ui: &Ui, boards: &[Board]) -> f32 {
    let start = if boards.iter().any(|board| board.start.is_some()) { START_HEIGHT } else { 0.0 };
    let share = (ui.available_height() / boards.len().max(1) as f32 - start - 1.0).floor();
    share.clamp(*LINE_HEIGHTS.start(), *LINE_HEIGHTS.end()) + start
}

pub fn show(ui: &mut Ui, board: &Board, height: f32, shell: &mut Shell<'_>) {
    let palette = theme::palette(ui);
    let row = ui.allocate_space(vec2(ui.available_width(), height)).1;
    if board.number % 2 == 1 {
        ui.painter().rect_filled(row, 6, palette.sunken);
    }
    let mut line = row.shrink2(vec2(theme::GAP, 0.0));
    if let Some(start) = &board.start {
        let foot;
        (line, foot) = line.split_top_bottom_at_y(line.center().y + START_HEIGHT / 2.0);
        line.min.y = line.max.y - *LINE_HEIGHTS.start();
        // Under the results, which stand left of the row's middle.
        let foot = foot.with_max_x(foot.right() - END_WIDTH + NUMBER_WIDTH);
        let place =
            UiBuilder::new().id_salt((board.id, "start")).max_rect(foot).layout(Layout::top_down(Align::Center));
        widgets::cut_label(&mut ui.new_child(place), RichText::new(start.sentence()).small().weak());
    }
    let mut columns = columns(ui, line, board.id);
    columns.number.label(RichText::new(board.number.to_string()).size(theme::NAME_SIZE).weak());
    for side in Side::BOTH {
        let colour = match board.result().and_then(GameResult::winner) {
            Some(winner) if winner == side => palette.accent,
            _ if board.state == State::CalledOff => palette.muted,
            _ => palette.text,
        };
        let name = RichText::new(&board.names[side]).size(theme::NAME_SIZE).color(colour);
        widgets::cut_label(&mut columns.names[side], name);
    }
    match board.state {
        State::Awaited | State::Played(_) if board.has_person() => show_results(&mut columns.result, board, shell),
        State::Played(result) => centred(&mut columns.result, RichText::new(result.score()).color(palette.accent)),
        other => centred(&mut columns.result, RichText::new(wording::sentence(&other.to_string())).weak()),
    }
    let id = GameId(board.id);
    let number = id.number();
    if board.state == State::Awaited {
        let label = say!("people-play-here-label", number);
        let button = columns.end.button(say!("people-play-here")).accessible_name(label);
        if button.on_hover_text(say!("people-play-here-hint")).clicked() {
            shell.ask(Command::Casual(CasualCommand::PlayLeagueGame(id)));
        }
    } else if board.has_moves
        && columns.end.button(say!("people-replay")).accessible_name(say!("people-replay-label", number)).clicked()
    {
        shell.ask(Command::Replay(id));
    }
}

fn show_results(ui: &mut Ui, board: &Board, shell: &mut Shell<'_>) {
    let id = GameId(board.id);
    let number = id.number();
    let [first, second] = &board.names.0;
    let palette = theme::palette(ui);
    ui.spacing_mut().item_spacing.x = RESULT_GAP;
    ui.spacing_mut().button_padding.x = 4.0;
    for result in [GameResult::First, GameResult::Draw, GameResult::Second] {
        let stands = board.result() == Some(result);
        let text = RichText::new(result.score());
        let button = match board.result() {
            Some(_) if stands => egui::Button::new(text.color(palette.on_accent)).selected(true).fill(palette.accent),
            Some(_) => egui::Button::new(text.color(palette.muted)),
            None => egui::Button::new(text),
        };
        let outcome = format!("{first} {} {second}", result.score());
        let hint = result
            .winner()
            .map_or(say!("people-result-draw").into(), |side| say!("people-result-wins", winner = board.names[side]));
        let button = ui.add_sized([RESULT_WIDTH, theme::ROW_HEIGHT], button);
        if !button.accessible_name(say!("people-result-label", number, outcome)).on_hover_text(hint).clicked() {
            continue;
        }
        let set = Command::from(PeopleCommand::SetResult(id, Some(result).filter(|_| !stands)));
        shell.ask(match board.result() {
            None => set,
            Some(_) if stands => {
                let question = say!("people-take-back-question", outcome);
                Command::Confirm { question, verb: say!("people-take-back"), then: set.into() }
            }
            Some(before) => {
                let question = say!("people-correct-question", before = before.score(), outcome);
                Command::Confirm { question, verb: say!("people-correct"), then: set.into() }
            }
        });
    }
}
