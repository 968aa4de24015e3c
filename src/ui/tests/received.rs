//! Leagues and league files from someone else, whose commands wait for a yes.
