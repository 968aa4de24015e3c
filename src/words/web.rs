//! Why the club page refuses a request.
