//! The user's options, held against those that the engine offers.

use super::Engine;
use super::option_order::OptionOrder;
use crate::games::Variant;
use crate::protocols::driving::Identity;
use crate::protocols::{EngineOption, OptionKind};

/// An engine clears its hash table with all its threads, and many build it anew when their number changes.
fn put_threads_before_hash(names: &mut [&String]) {
    let place_of =
        |usual: &str| names.iter().position(|name| EngineOption::synonyms(name).is_some_and(|[uci, ..]| uci == usual));
    if let (Some(hash), Some(threads)) = (place_of("Hash"), place_of("Threads"))
        && hash < threads
    {
        names[hash..=threads].rotate_right(1);
    }
}

impl Engine {
    /// It is sent after those that were set before.
    pub fn set_option(&mut self, name: String, value: String) {
        let mut order: Vec<String> = self.option_names().into_iter().filter(|known| **known != name).cloned().collect();
        order.push(name.clone());
        self.options.insert(name, value);
        self.manner.option_order = OptionOrder::default();
        let mut wanted: Vec<&String> = order.iter().collect();
        put_threads_before_hash(&mut wanted);
        if wanted != self.option_names() {
            self.manner.option_order = OptionOrder(order);
        }
    }

    /// In the order of sending. Those that the whole league sets have no place in the user's order, and come first.
    fn option_names(&self) -> Vec<&String> {
        let mut names: Vec<&String> = self.options.keys().collect();
        names.sort_by_key(|name| self.manner.option_order.0.iter().position(|known| known == *name));
        put_threads_before_hash(&mut names);
        names
    }
}

#[derive(Default)]
pub struct Resolved {
    /// Each of the engine's own options with its value, in the order of sending.
    pub settings: Vec<(EngineOption, String)>,
    /// About those that are left out.
    pub warnings: Vec<String>,
}

/// An error says what is wrong with the first option that does not fit.
pub fn resolve(engine: &Engine, identity: &Identity, variant: Variant) -> Result<Resolved, String> {
    let mut resolved = Resolved::default();
    for name in engine.option_names() {
        let value = &engine.options[name];
        let Some(option) = EngineOption::find(&identity.options, name) else {
            // A league sets these for all its engines at once, so one that lacks them may still play.
            if EngineOption::synonyms(name).is_some() {
                resolved.warnings.push(format!("it has no option \"{name}\", so it plays without {name} = {value}"));
                continue;
            }
            let offered: Vec<&str> = identity.options.iter().map(|option| option.name.as_str()).collect();
            let offered = if offered.is_empty() { "none".into() } else { offered.join(", ") };
            return Err(format!("it has no option \"{name}\"; it offers {offered}"));
        };
        let value = option.accept(value)?;
        match option.demanded_by(variant) {
            Some(demanded) if demanded != value => {
                resolved.warnings.push(format!("this game needs {name} = {demanded}, so {name} = {value} is not sent"));
            }
            _ if option.kind == OptionKind::Button && crate::protocols::switch(&value) == Ok(false) => {}
            _ => resolved.settings.push((option.clone(), value)),
        }
    }
    Ok(resolved)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::to_json_text;
    use crate::protocols::Protocol;

    fn with_options(names: &str) -> Engine {
        let mut engine = Engine::new(vec!["deep".into()], None, Protocol::Uci);
        names.split(' ').for_each(|name| engine.set_option(name.into(), "1".into()));
        engine
    }

    #[test]
    fn options_keep_their_order_in_the_store_but_threads_come_before_hash() {
        for (given, sent) in [
            ("Zeal Book Risk", "Zeal Book Risk"),
            ("Zeal Hash Book Threads Apple", "Zeal Threads Hash Book Apple"),
            ("threads Zeal hashsize", "threads Zeal hashsize"),
            ("Book Zeal Book", "Zeal Book"),
        ] {
            let stored: Engine = serde_json::from_str(&to_json_text(&with_options(given))).unwrap();
            assert_eq!(stored.option_names(), sent.split(' ').collect::<Vec<_>>());
        }
    }

    #[test]
    fn an_engine_of_format_1_keeps_its_text_and_equals_the_same_options_in_any_order() {
        let text = r#"{"command":["deep"],"folder":null,"protocol":"uci","options":{"Book":"1","Hash":"1","Threads":"1"},"quirks":{"rank_base":null,"piece_letters":null,"short_fen":null,"time_unit":null,"patience_ms":null},"manner":{"first_lines":[],"error_file":null,"restarts":false,"scores_for_first":false,"is_trusted":false}}"#;
        let stored: Engine = serde_json::from_str(text).unwrap();
        assert_eq!(to_json_text(&stored), text);
        assert_eq!(to_json_text(&with_options("Book Threads Hash")), text);
        assert_eq!(with_options("Hash Threads Book"), stored);
    }
}
