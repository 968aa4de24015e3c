//! Who plays whom, as a page to print.
