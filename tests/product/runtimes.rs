//! Which runtime plays a script, and how it is confined.
