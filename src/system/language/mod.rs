//! The language that Ringside speaks. Each language is one Fluent file in `assets/languages` or in the data folder.

/// A message in the current language: a `&'static str` from `say!("id")`, and a `String` from
/// `say!("id", name, count = games.len())`. An argument is anything that can be displayed.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal) => { $crate::system::language::Language::current().text($id) };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::system::language::Language::current()
            .format($id, &[$((stringify!($name), &say!(@value $name $($value)?) as &dyn ::std::fmt::Display)),+])
    };
}

mod catalog;
mod folder;
mod notation;
#[cfg(test)]
pub mod tests;

use std::cell::Cell;
use std::fmt::Display;
use std::sync::{LazyLock, OnceLock, PoisonError, RwLock};

use catalog::Catalog;
pub use folder::{file_errors, read_folder};
pub use notation::{and_list, comma_list, number, or_list, sentences};
use unic_langid::LanguageIdentifier;

/// English comes first, and stands in for any message that another language lacks.
const BUILT_IN: [(&str, &str); 4] = [
    ("en", include_str!("../../../assets/languages/en.ftl")),
    ("ko", include_str!("../../../assets/languages/ko.ftl")),
    ("zh", include_str!("../../../assets/languages/zh.ftl")),
    ("nb", include_str!("../../../assets/languages/nb.ftl")),
];

static SHIPPED: LazyLock<Vec<Catalog>> =
    LazyLock::new(|| BUILT_IN.map(|(code, file)| Catalog::new(code, vec![file])).into());
/// With the data folder's files, once they have been read.
static INSTALLED: OnceLock<Vec<Catalog>> = OnceLock::new();
static OF_PROGRAM: RwLock<Option<Language>> = RwLock::new(None);

thread_local! {
    static OF_THREAD: Cell<Option<Language>> = const { Cell::new(None) };
}

#[derive(Clone, Copy)]
pub struct Language(&'static Catalog);

impl Language {
    pub fn all() -> impl Iterator<Item = Language> {
        INSTALLED.get().unwrap_or(&SHIPPED).iter().map(Language)
    }

    /// As it is built in, for what other programs read.
    pub fn english() -> Language {
        Language(&SHIPPED[0])
    }

    /// From a tag such as `ko`, `zh-CN` or `nb_NO.UTF-8`.
    pub fn find(tag: &str) -> Option<Language> {
        let tag: LanguageIdentifier = tag.trim().split(['.', '@']).next()?.parse().ok()?;
        let with_code = |code: &str| Language::all().find(|language| language.code().eq_ignore_ascii_case(code));
        let spoken = tag.language.as_str();
        // Readers of Nynorsk read Bokmål more easily than English.
        let related = if matches!(spoken, "no" | "nn") { "nb" } else { spoken };
        with_code(&tag.to_string()).or_else(|| with_code(spoken)).or_else(|| with_code(related))
    }

    /// The first that Ringside has, or else English.
    pub fn first_of(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Language {
        let found = tags.into_iter().find_map(|tag| Language::find(tag.as_ref()));
        found.or_else(|| Language::all().next()).unwrap_or_else(Language::english)
    }

    pub fn of_system() -> Language {
        Language::first_of(sys_locale::get_locales())
    }

    pub fn current() -> Language {
        OF_THREAD.get().or_else(Language::chosen).unwrap_or_else(Language::english)
    }

    /// `None` until `choose` is called.
    pub fn chosen() -> Option<Language> {
        *OF_PROGRAM.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// For every thread, from now on.
    pub fn choose(self) {
        *OF_PROGRAM.write().unwrap_or_else(PoisonError::into_inner) = Some(self);
    }

    /// Does `work` in this language, on this thread only.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Option<Language>);

        impl Drop for Restore {
            fn drop(&mut self) {
                OF_THREAD.set(self.0);
            }
        }

        let _restore = Restore(OF_THREAD.replace(Some(self)));
        work()
    }

    pub fn code(self) -> &'static str {
        self.0.code
    }

    /// In the language itself.
    pub fn name(self) -> &'static str {
        self.0.text("language-name").unwrap_or(self.code())
    }

    /// Its Fluent files. A later one replaces the messages of an earlier one.
    pub fn files(self) -> &'static [&'static str] {
        &self.0.files
    }

    pub fn text(self, id: &'static str) -> &'static str {
        self.0.text(id).or_else(|| Language::english().0.text(id)).unwrap_or_else(|| unknown(id))
    }

    pub fn format(self, id: &'static str, arguments: &[(&str, &dyn Display)]) -> String {
        let arguments = catalog::arguments(arguments);
        let format = |language: Language| language.0.format(id, &arguments);
        format(self).or_else(|| format(Language::english())).unwrap_or_else(|| unknown(id).into())
    }
}

fn unknown(id: &'static str) -> &'static str {
    debug_assert!(false, "the message {id} is missing, or lacks an argument");
    id
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.code() == other.code()
    }
}

impl Eq for Language {}

impl std::hash::Hash for Language {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.code().hash(state);
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.code())
    }
}
