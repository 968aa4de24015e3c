//! Tuning by simultaneous perturbation.
