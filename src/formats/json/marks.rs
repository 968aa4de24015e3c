//! A turn's marks in the JSON that commands print.

use serde_json::{Value, json};

use crate::games::Position;
use crate::referee::marks::{self, Kind, Mark, Place};

pub fn to_json(log: &[String], position: &dyn Position) -> Value {
    marks::of(log, position).map(describe).collect()
}

fn describe(mark: Mark) -> Value {
    let placed =
        |kind: Kind, at: &Place| json!({ "kind": kind.to_string(), "x": at.x, "y": at.y, "square": at.square });
    let mut entry = match &mark {
        Mark::Point { at, .. } => placed(Kind::Point, at),
        Mark::Circle { at, .. } => placed(Kind::Circle, at),
        Mark::Text { at, .. } => placed(Kind::Text, at),
        Mark::Line { from, to, .. } => json!({
            "kind": Kind::Line.to_string(), "x1": from.x, "y1": from.y, "x2": to.x, "y2": to.y,
            "from": from.square, "to": to.square,
        }),
        Mark::Value { name, number } => json!({ "kind": Kind::Value.to_string(), "name": name, "value": number }),
    };
    match &mark {
        Mark::Circle { radius, .. } => entry["r"] = json!(radius),
        Mark::Text { text, .. } => entry["text"] = json!(text),
        _ => {}
    }
    if let Mark::Point { colour, .. } | Mark::Line { colour, .. } | Mark::Circle { colour, .. } = mark {
        entry["colour"] = json!(colour.map(|colour| colour.to_string()));
    }
    entry.as_object_mut().into_iter().for_each(|keys| keys.retain(|_, value| !value.is_null()));
    entry
}
