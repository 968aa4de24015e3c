//! The club page and its routes: a third front on the desk.
