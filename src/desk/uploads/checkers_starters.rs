//! The starters that are started anew for each turn.

/// Each with its language, the name of its file and its source.
pub const ONESHOT_STARTERS: [(&str, &str, &str); 4] = [
    ("Python", "starter.py", include_str!("../../../bots/checkers/starters/starter.py")),
    ("Java", "Starter.java", include_str!("../../../bots/checkers/starters/Starter.java")),
    ("C", "starter.c", include_str!("../../../bots/checkers/starters/starter.c")),
    ("Perl", "starter.pl", include_str!("../../../bots/checkers/starters/starter.pl")),
];
