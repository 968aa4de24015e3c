//! Ladders, challenges, finals and prizes, in a real store.
