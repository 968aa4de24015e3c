//! The ratings of a bot's versions against one field.
