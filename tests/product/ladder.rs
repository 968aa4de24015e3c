//! The ladder, the final and the report.
