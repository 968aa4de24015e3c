/// For plain data, which always has a JSON form.
pub fn to_json_text(data: &impl serde::Serialize) -> String {
    serde_json::to_string(data).expect("plain data has a JSON form")
}

/// For `#[serde(serialize_with)]`: the JSON that commands print has a cause in words.
pub fn as_text<S: serde::Serializer>(cause: &impl std::fmt::Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(cause)
}
