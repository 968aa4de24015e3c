//! A club night: entrants, what they hand in, and the work that goes on while it is open.
