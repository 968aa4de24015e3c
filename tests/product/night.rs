//! A club night, through the organizer's commands.
