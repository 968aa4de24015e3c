//! Answers and refusals as HTTP.

use axum::body::Body;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use crate::desk::audience::Refusal;

pub const JSON: &str = "application/json";
const RETRY_WHEN_BUSY: u64 = 10;

pub fn of_type(content_type: &'static str, body: impl Into<Body>) -> Response {
    ([(header::CONTENT_TYPE, content_type)], body.into()).into_response()
}

pub fn json(document: &Value) -> Response {
    of_type(JSON, document.to_string())
}

pub fn created(document: &Value) -> Response {
    (StatusCode::CREATED, json(document)).into_response()
}

/// A browser saves it and never shows it, whatever it holds.
pub fn download(file_name: &str, bytes: Vec<u8>) -> Response {
    let escape = |byte: u8| match byte.is_ascii_alphanumeric() || b"-_.".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    let name: String = file_name.bytes().map(escape).collect();
    let disposition = format!("attachment; filename*=UTF-8''{name}");
    ([(header::CONTENT_DISPOSITION, disposition)], of_type("application/octet-stream", bytes)).into_response()
}

fn status(refusal: &Refusal) -> StatusCode {
    match refusal {
        Refusal::BadRequest(_) | Refusal::BadName(_) | Refusal::BadUpload(_) | Refusal::BadChallenge(_) => {
            StatusCode::BAD_REQUEST
        }
        Refusal::NoToken => StatusCode::UNAUTHORIZED,
        Refusal::WrongCode | Refusal::Closed | Refusal::ForeignOrigin | Refusal::ForeignHost => StatusCode::FORBIDDEN,
        Refusal::NotFound => StatusCode::NOT_FOUND,
        Refusal::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
        Refusal::TooSlow => StatusCode::REQUEST_TIMEOUT,
        Refusal::NameTaken(_) | Refusal::Full(_) => StatusCode::CONFLICT,
        Refusal::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
        Refusal::TooOften { .. } => StatusCode::TOO_MANY_REQUESTS,
        Refusal::Failed => StatusCode::INTERNAL_SERVER_ERROR,
        Refusal::Busy => StatusCode::SERVICE_UNAVAILABLE,
    }
}

fn retry_after(refusal: &Refusal) -> Option<u64> {
    match refusal {
        Refusal::TooOften { seconds, .. } => Some(*seconds),
        Refusal::Busy => Some(RETRY_WHEN_BUSY),
        _ => None,
    }
}

fn document(refusal: &Refusal) -> Value {
    json!({ "error": refusal.to_string(), "kind": refusal.as_ref() })
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = (status(&self), json(&document(&self))).into_response();
        let headers = response.headers_mut();
        if let Some(seconds) = retry_after(&self) {
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        if matches!(self, Refusal::Busy | Refusal::TooSlow | Refusal::TooLarge(_)) {
            headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
        if matches!(self, Refusal::NoToken) {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

/// For a connection whose request has not been read.
pub fn as_raw_http(refusal: &Refusal) -> Vec<u8> {
    let body = document(refusal).to_string();
    let retry = retry_after(refusal).map(|seconds| format!("retry-after: {seconds}\r\n")).unwrap_or_default();
    let headers = format!("content-type: {JSON}\r\ncontent-length: {}\r\nconnection: close\r\n{retry}", body.len());
    format!("HTTP/1.1 {}\r\n{headers}\r\n{body}", status(refusal)).into_bytes()
}
