//! The organizer's tab for a club night.
