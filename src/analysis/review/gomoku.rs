use super::Finish;
use super::material::Terms;

pub const TERMS: Terms = Terms { pieces: &[], finish: Finish::Five };
