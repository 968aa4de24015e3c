//! json_programs
