//! A program that keeps the stated rules plays, in each language.
