use fearless_simd::Level;

use super::skipping::flick_at_level;
use super::*;
use crate::games::random::{Random, Stream};

fn field_of(centres: &[(f64, f64)]) -> Field {
    Field::new(centres.iter().map(|&(x, y)| Vector { x, y }))
}

/// Stones scattered over a square of this size, overlaps allowed, and a shot at one of them.
fn scatter(seed: u64, size: f64) -> (Field, usize, Vector) {
    let mut random = Random::new(seed, Stream::Layout);
    let count = 2 + random.word() as usize % 29;
    let field = Field::new((0..count).map(|_| Vector { x: size * random.fraction(), y: size * random.fraction() }));
    let slot = random.word() as usize % count;
    let target = field.centre(random.word() as usize % count);
    let from = field.centre(slot);
    let aim = (target.y - from.y).atan2(target.x - from.x).to_degrees() + 8.0 * random.fraction();
    (field, slot, Vector::of_shot(aim.rem_euclid(360.0), 1.6 * random.fraction()))
}

fn assert_matches_plain_loop(start: &Field, slot: usize, velocity: Vector, case: &str) {
    let expected = trace(start, slot, velocity).frames.pop().unwrap().field;
    let mut field = start.clone();
    flick(&mut field, slot, velocity);
    assert_eq!(field.alive, expected.alive, "{case}");
    for slot in members(start.alive) {
        let got = field.centre(slot);
        let wanted = expected.centre(slot);
        assert!((got.x - wanted.x).abs() < 1e-6 && (got.y - wanted.y).abs() < 1e-6, "{case}: {got:?} {wanted:?}");
    }
}

#[test]
fn skipping_agrees_with_the_plain_loop_on_open_and_crowded_boards() {
    for size in [100.0, 50.0, 30.0] {
        for seed in 0..1000 {
            let (field, slot, velocity) = scatter(seed, size);
            assert_matches_plain_loop(&field, slot, velocity, &format!("size {size}, seed {seed}"));
        }
    }
}

#[test]
fn skipping_agrees_with_the_plain_loop_on_rows_stacks_and_edges() {
    let boards = [
        field_of(&[(20.0, 50.0), (40.0, 50.0), (44.7, 50.0), (49.4, 50.0), (54.1, 50.0)]),
        field_of(&[(20.0, 50.0), (40.0, 50.0), (40.0, 50.0)]),
        field_of(&[(50.0, 50.0), (50.0, 50.0)]),
        field_of(&[(102.2, 50.0), (99.0, 51.0)]),
    ];
    for (board, field) in boards.iter().enumerate() {
        for angle in [0.0, 1.0, 90.0, 180.0, 270.0, 360.0] {
            for power in [0.0, 1e-9, 0.01, 0.5, 1.6] {
                assert_matches_plain_loop(field, 0, Vector::of_shot(angle, power), &format!("{board} {angle} {power}"));
            }
        }
    }
}

#[test]
fn every_vector_width_gives_the_same_bits() {
    let mut levels = vec![Level::new()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(Level::new().as_avx2().map(Level::Avx2).into_iter().chain(Level::new().as_sse2().map(Level::Sse2)));
    levels.push(Level::baseline());
    for seed in 0..2000 {
        let (start, slot, velocity) = scatter(seed, 60.0);
        let mut ends = levels.iter().map(|&level| {
            let mut field = start.clone();
            flick_at_level(level, &mut field, slot, velocity);
            field
        });
        let widest = ends.next().unwrap();
        assert!(ends.all(|end| end == widest), "seed {seed}");
    }
}

#[test]
fn shots_played_in_a_row_remove_the_same_stones_as_each_alone() {
    for seed in 0..300 {
        let (start, slot, velocity) = scatter(seed, 100.0);
        let velocities = [1.0, 0.0, 0.3, 1.0, 0.7].map(|share| Vector { x: velocity.x * share, y: velocity.y * share });
        let mut fallen = [0; 5];
        flick_each(&start, slot, &velocities, &mut fallen);
        let alone = velocities.map(|velocity| {
            let mut field = start.clone();
            flick(&mut field, slot, velocity);
            start.alive ^ field.alive
        });
        assert_eq!(fallen, alone, "seed {seed}");
    }
}

#[test]
fn a_head_on_hit_at_full_speed_passes_on_5_222() {
    let shot = trace(&field_of(&[(10.0, 50.0), (15.0, 50.0)]), 0, Vector::of_shot(0.0, 1.6));
    assert!((shot.contacts[0].impulse - 5.222).abs() < 1e-3);
}

#[test]
fn a_free_shot_at_full_power_travels_about_120() {
    let mut field = field_of(&[(0.0, 0.0)]);
    flick(&mut field, 0, Vector::of_shot(45.0, 1.6));
    assert!((field.centre(0).length() - 120.1).abs() < 0.1);
}
