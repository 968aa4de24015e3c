//! What an organizer does. The window and the commands both call it; it neither draws nor stores by itself.
