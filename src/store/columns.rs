//! Columns that hold more than a plain value.

use std::str::FromStr;

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use serde::de::DeserializeOwned;

pub struct Json<T>(pub T);

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Json).map_err(FromSqlError::other)
    }
}

/// An enum by its name.
pub struct Word<T>(pub T);

impl<T: FromStr<Err = strum::ParseError>> FromSql for Word<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map(Word).map_err(FromSqlError::other)
    }
}

impl FromSql for &'static dyn crate::games::Game {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        crate::games::find(value.as_str()?).map_err(FromSqlError::other)
    }
}
