//! The settings that most leagues leave alone, in sections that unfold.

use eframe::egui::{CollapsingHeader, DragValue, Ui};
use strum::VariantArray;

use super::{LeagueForm, ending, sandbox};
use crate::competition::Format;
use crate::games::PlayerKind;
use crate::league::{MAX_CONCURRENCY, Settings};
use crate::players::TimeControl;
use crate::ui::Shell;
use crate::ui::home::fields::{self, field, optional};

/// With this much room below it, a section begins unfolded.
const ROOM_TO_SPARE: f32 = 440.0;

fn section(ui: &mut Ui, id: (u64, &str), title: &str, contents: impl FnOnce(&mut Ui)) {
    let header = CollapsingHeader::new(title).id_salt(id).default_open(ui.available_height() > ROOM_TO_SPARE);
    let shown = header.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        contents(ui);
        ui.add_space(6.0);
    });
    // What unfolds at the foot of the column would else do so out of sight.
    if let Some(body) = shown.body_response.as_ref().filter(|_| !shown.fully_open()) {
        ui.scroll_to_rect(body.rect.union(shown.header_response.rect), None);
    }
}

impl LeagueForm {
    /// Whether or not its section is unfolded.
    pub(super) fn drop_what_does_not_apply(&mut self) {
        let is_match = self.is_match();
        let settings = &mut self.settings;
        self.divisions.take_if(|_| settings.format != Format::RoundRobin);
        settings.rounds.take_if(|_| settings.format != Format::Swiss);
        settings.seeds *= u32::from(settings.format == Format::Knockout);
        settings.sprt.take_if(|_| !is_match);
    }

    fn is_match(&self) -> bool {
        self.players.picked.len() == 2 && self.settings.format.is_fixed()
    }

    pub(super) fn show_more(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let abilities = self.settings.game.abilities();
        let has_engines = abilities.takes(PlayerKind::Engine);
        let key = self.key;
        ui.weak(say!("home-more"));
        ui.spacing_mut().item_spacing.y = 2.0;
        section(ui, (key, "pairing"), say!("home-more-pairing"), |ui| self.show_format(ui));
        section(ui, (key, "scoring"), say!("home-more-scoring"), |ui| {
            show_points(ui, &mut self.settings);
            ending::show_tie_breaks(ui, &mut self.settings.tie_breaks);
        });
        if abilities.has_squares() {
            section(ui, (key, "beginning"), say!("home-more-beginning"), |ui| {
                self.openings.show(ui, &mut self.settings, shell)
            });
        }
        if has_engines {
            section(ui, (key, "ending"), say!("home-more-ending"), |ui| {
                ending::show_adjudication(ui, &mut self.settings.adjudication)
            });
            section(ui, (key, "limits"), say!("home-more-engine-limits"), |ui| {
                show_engine_limits(ui, &mut self.settings)
            });
        }
        section(ui, (key, "permissions"), say!("home-more-permissions"), |ui| {
            ui.checkbox(&mut self.settings.simulate, say!("home-more-simulate"));
            if abilities.has_squares() {
                sandbox::show(ui, &mut self.settings);
            }
        });
        section(ui, (key, "machine"), say!("home-more-machine"), |ui| self.show_machine(ui));
    }

    fn show_format(&mut self, ui: &mut Ui) {
        let mut format = self.settings.format;
        if fields::choice(ui, say!("home-more-format"), &mut format, Format::VARIANTS.iter().copied(), |format| {
            format.title().into()
        }) {
            self.settings.use_format(format);
        }
        fields::note(ui, format.description());
        match format {
            Format::RoundRobin => optional(ui, say!("home-more-divisions"), &mut self.divisions, 3, 50, ""),
            Format::Swiss => optional(ui, say!("home-more-rounds"), &mut self.settings.rounds, 5, 1000, ""),
            Format::Knockout => {
                field(ui, say!("home-more-seeded"), |ui| {
                    ui.add(DragValue::new(&mut self.settings.seeds).range(0..=1000))
                });
                fields::note(ui, say!("home-more-seeded-note"));
            }
            Format::Gauntlet | Format::Pyramid => {}
        }
        if self.is_match() {
            ending::show_sprt(ui, &mut self.settings.sprt);
        }
    }

    fn show_machine(&mut self, ui: &mut Ui) {
        let settings = &mut self.settings;
        if matches!(self.time.value(), Ok(TimeControl::Game { .. })) {
            optional(
                ui,
                say!("home-more-move-limit"),
                &mut settings.max_move_time_ms,
                5000,
                3_600_000,
                say!("home-unit-ms"),
            );
        }
        optional(ui, say!("home-more-concurrency"), &mut settings.concurrency, 1, MAX_CONCURRENCY, "");
        field(ui, say!("home-more-margin"), |ui| {
            ui.add(DragValue::new(&mut settings.margin_ms).range(0..=60_000).speed(5).suffix(say!("home-unit-ms")));
            ui.weak(say!("home-more-margin-note"));
        });
        field(ui, say!("home-more-seed"), |ui| {
            ui.add(DragValue::new(&mut settings.seed).range(0..=u32::MAX));
            ui.weak(say!("home-more-seed-note"));
        });
    }
}

fn show_points(ui: &mut Ui, Settings { points, .. }: &mut Settings) {
    field(ui, say!("home-more-points"), |ui| {
        for (value, what) in [
            (&mut points.win, say!("home-more-points-win")),
            (&mut points.draw, say!("home-more-points-draw")),
            (&mut points.loss, say!("home-more-points-loss")),
        ] {
            ui.add(
                DragValue::new(value).range(-1000.0..=1000.0).speed(0.05).min_decimals(0).max_decimals(1).suffix(what),
            );
        }
    });
}

fn show_engine_limits(ui: &mut Ui, settings: &mut Settings) {
    ui.checkbox(&mut settings.ponder, say!("home-more-ponder"));
    optional(ui, say!("home-more-memory"), &mut settings.memory_mb, 350, 1 << 20, " MB");
    optional(ui, say!("home-more-depth"), &mut settings.depth, 8, 200, "");
    optional(ui, say!("home-more-nodes"), &mut settings.nodes, 100_000, 1_000_000_000_000, say!("home-unit-nodes"));
}
