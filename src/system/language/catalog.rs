//! The messages of one language.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt::Display;
use std::sync::{Mutex, OnceLock, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// Larger whole numbers would lose digits in Fluent, which counts in floating point.
const MOST_EXACT: u64 = 1 << 53;

type Transform = fn(&str) -> Cow<'_, str>;

pub struct Catalog {
    pub code: &'static str,
    pub files: Vec<&'static str>,
    /// What turns English into the tests' pseudo-language.
    pub transform: Option<Transform>,
    /// Parsed at the first message, since many commands need none.
    bundle: OnceLock<FluentBundle<FluentResource>>,
    /// Messages without arguments that are not one piece of a file.
    joined: Mutex<HashMap<&'static str, &'static str>>,
}

impl Catalog {
    pub fn new(code: &'static str, files: Vec<&'static str>) -> Catalog {
        Catalog { code, files, transform: None, bundle: OnceLock::new(), joined: Mutex::default() }
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code.parse().into_iter().collect());
            // The marks that isolate right-to-left text would end up in files and on the clipboard.
            bundle.set_use_isolating(false);
            bundle.set_transform(self.transform);
            let _ = bundle.add_function("NUMBER", |values, _| match values {
                [FluentValue::Number(value)] => super::number(value.value).into(),
                [FluentValue::String(digits)] => super::number(digits).into(),
                _ => FluentValue::Error,
            });
            for &file in &self.files {
                let resource = FluentResource::try_new(file.into()).unwrap_or_else(|(readable, _)| readable);
                bundle.add_resource_overriding(resource);
            }
            bundle
        })
    }

    /// `None` if the message is missing, or asks for an argument that it does not get.
    fn resolve(&self, id: &str, arguments: Option<&FluentArgs<'_>>) -> Option<Cow<'_, str>> {
        let bundle = self.bundle();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut errors);
        errors.is_empty().then_some(text)
    }

    pub fn text(&'static self, id: &'static str) -> Option<&'static str> {
        Some(match self.resolve(id, None)? {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => {
                self.joined.lock().unwrap_or_else(PoisonError::into_inner).entry(id).or_insert_with(|| text.leak())
            }
        })
    }

    pub fn format(&self, id: &str, arguments: &FluentArgs<'_>) -> Option<String> {
        self.resolve(id, Some(arguments)).map(Cow::into_owned)
    }
}

/// A whole number can choose a plural form. All else is text, and is shown exactly as it is.
pub fn arguments<'a>(values: &[(&'a str, &dyn Display)]) -> FluentArgs<'a> {
    let value = |text: String| match text.parse::<i64>() {
        Ok(whole) if whole.unsigned_abs() < MOST_EXACT && whole.to_string() == text => FluentValue::from(whole),
        _ => FluentValue::from(text),
    };
    values.iter().map(|(name, shown)| (*name, value(shown.to_string()))).collect()
}
