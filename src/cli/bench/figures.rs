use serde_json::Value;

/// A JSON object, and the same for people.
pub type Figures = (Value, String);
