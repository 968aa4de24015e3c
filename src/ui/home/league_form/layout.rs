//! What lines up the parts of the form.

pub const FIELD_WIDTH: f32 = 260.0;
