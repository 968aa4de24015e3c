//! Fills a page's template in the current language.

use std::fmt::Display;
use std::io;

use minijinja::value::{Kwargs, Serde};
use minijinja::{Environment, Error, ErrorKind, Value};

use crate::system::language::Language;

/// Besides `values`, the template has `language`, the function `say("id", name=value)` and the filter `decimal`.
pub fn render(name: &str, template: &'static str, values: &serde_json::Value) -> io::Result<String> {
    let mut environment = Environment::new();
    environment.add_global("language", Language::current().code());
    environment.add_function("say", move |id: String, arguments: Kwargs| message(template, &id, &arguments));
    environment.add_filter("decimal", |figure: Value| figure.to_string().replace('.', say!("number-decimal-mark")));
    environment.render_named_str(name, template, Serde(values)).map_err(io::Error::other)
}

fn message(template: &'static str, id: &str, arguments: &Kwargs) -> Result<String, Error> {
    // A message is asked for by an id that lasts as long as the program, as the one in the template does.
    let id = template.matches(id).next().ok_or(ErrorKind::InvalidOperation)?;
    let mut values = Vec::new();
    for name in arguments.args() {
        values.push((name, arguments.get::<Value>(name)?));
    }
    let shown = Vec::from_iter(values.iter().map(|(name, value)| (*name, value as &dyn Display)));
    Ok(Language::current().format(id, &shown))
}
