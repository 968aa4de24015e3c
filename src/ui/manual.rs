//! The manual as web pages in the data folder, so that it can be read without a network or the source.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use include_dir::{Dir, File};
use minijinja::HtmlEscape;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::formats::docs::{self, DOCS};
use crate::system::language::Language;

const README: &str = include_str!("../../README.md");
const STYLE: &str = include_str!("../../assets/manual.css");

/// Writes every page anew, and returns the one to open: the quick start, in the current language if there is one.
pub fn write(home: &Path) -> io::Result<PathBuf> {
    let folder = home.join("manual");
    save(&folder.join("manual.css"), STYLE)?;
    save(&folder.join("README.html"), page(Path::new("README.md"), README))?;
    for file in files_below(&DOCS) {
        let path = Path::new("docs").join(file.path());
        match file.contents_utf8().filter(|_| path.extension().is_some_and(|ending| ending == "md")) {
            Some(markdown) => save(&folder.join(path.with_extension("html")), page(&path, markdown))?,
            None => save(&folder.join(path), file.contents())?,
        }
    }
    Ok(quick_start().split('/').fold(folder, |path, name| path.join(name)))
}

fn save(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, contents)
}

fn files_below(folder: &'static Dir<'static>) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files_below)).collect()
}

/// Its address from the top of the manual.
fn quick_start() -> String {
    let language = Language::current();
    match docs::translated("start.md", language) {
        Some(_) => format!("docs/{}/start.html", language.code()),
        None => "docs/start.html".into(),
    }
}

/// `path` is the page's place in the project, which the manual's folders mirror.
fn page(path: &Path, markdown: &str) -> String {
    let folder = path.parent().unwrap_or(path);
    let mut events = with_links_mended(folder, Parser::new_ext(markdown, Options::ENABLE_TABLES));
    let headings = anchor_headings(&mut events);
    let mut body = String::new();
    pulldown_cmark::html::push_html(&mut body, events.into_iter());
    let language = Language::all().find(|language| folder.ends_with(language.code()));
    format!(
        r#"<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="stylesheet" href="{top}manual.css">
<nav lang="{language_of_reader}">
<a href="{top}README.html#manual">{contents}</a>
<a href="{top}{start_page}">{start}</a>
</nav>
<main>
{body}</main>
</html>
"#,
        language = language.unwrap_or_else(Language::english).code(),
        title = HtmlEscape(headings.first().map_or("Ringside", String::as_str)),
        top = "../".repeat(folder.components().count()),
        language_of_reader = HtmlEscape(Language::current().code()),
        contents = HtmlEscape(say!("manual-contents")),
        start_page = quick_start(),
        start = HtmlEscape(say!("manual-quick-start")),
    )
}

/// A link to a page leads to its HTML. A link to a file outside the manual becomes plain text.
fn with_links_mended<'a>(folder: &Path, events: impl Iterator<Item = Event<'a>>) -> Vec<Event<'a>> {
    let mut is_link_kept = true;
    let mend = |mut event: Event<'a>| match &mut event {
        Event::Start(Tag::Link { dest_url, .. }) => {
            let address = address_in_manual(folder, dest_url);
            is_link_kept = address.is_some();
            *dest_url = address?.into();
            Some(event)
        }
        Event::End(TagEnd::Link) => is_link_kept.then_some(event),
        _ => Some(event),
    };
    events.filter_map(mend).collect()
}

fn address_in_manual(folder: &Path, link: &str) -> Option<String> {
    let (file, anchor) = link.split_at(link.find('#').unwrap_or(link.len()));
    if file.is_empty() || file.contains("://") {
        return Some(link.into());
    }
    let mut target = folder.to_path_buf();
    for step in Path::new(file).components() {
        if step == Component::ParentDir {
            target.pop();
        } else {
            target.push(step);
        }
    }
    let is_in_manual = target.starts_with("docs") || target == Path::new("README.md");
    is_in_manual.then(|| file.strip_suffix(".md").map_or_else(|| link.into(), |name| format!("{name}.html{anchor}")))
}

/// Gives each heading the anchor that it has on GitHub, and returns the headings.
fn anchor_headings(events: &mut [Event<'_>]) -> Vec<String> {
    let mut headings = Vec::new();
    let mut taken = HashSet::new();
    for index in 0..events.len() {
        let [Event::Start(Tag::Heading { id, .. }), rest @ ..] = &mut events[index..] else { continue };
        let heading = text_of_heading(rest);
        let plain = anchor_of(&heading);
        let numbered = (1..).map(|number| format!("{plain}-{number}"));
        *id =
            std::iter::once(plain.clone()).chain(numbered).find(|anchor| taken.insert(anchor.clone())).map(Into::into);
        headings.push(heading);
    }
    headings
}

fn text_of_heading(events: &[Event<'_>]) -> String {
    let inside = events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    inside
        .filter_map(|event| match event {
            Event::Text(text) | Event::Code(text) => Some(&**text),
            _ => None,
        })
        .collect()
}

fn anchor_of(heading: &str) -> String {
    let is_dropped = |letter: char| !letter.is_alphanumeric() && !matches!(letter, '-' | '_');
    heading.to_lowercase().replace(' ', "-").replace(is_dropped, "")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn attributes(html: &str, name: &str) -> Vec<String> {
        let start = format!(" {name}=\"");
        let tags = html.split('<').filter_map(|rest| rest.split_once('>')).map(|(tag, _)| tag);
        tags.filter_map(|tag| Some(tag.split_once(&start)?.1.split_once('"')?.0.to_owned())).collect()
    }

    fn as_in_an_address(anchor: &str) -> String {
        anchor
            .bytes()
            .map(|byte| if byte.is_ascii() { char::from(byte).into() } else { format!("%{byte:02X}") })
            .collect()
    }

    #[test]
    fn every_link_anchor_and_picture_leads_somewhere() {
        let home = tempfile::tempdir().unwrap();
        write(home.path()).unwrap();
        let files = walkdir::WalkDir::new(home.path()).into_iter().map(|item| item.unwrap().into_path());
        let mut followed = 0;
        for page in files.filter(|path| path.extension().is_some_and(|ending| ending == "html")) {
            let html = fs::read_to_string(&page).unwrap();
            let links = [attributes(&html, "href"), attributes(&html, "src")].concat();
            assert!(links.iter().any(|link| link.ends_with("README.html#manual")), "{page:?}");
            for link in links.iter().filter(|link| !link.contains("://")) {
                let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
                let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
                assert!(target.is_file(), "{page:?}: {link}");
                if !anchor.is_empty() {
                    let ids = attributes(&fs::read_to_string(&target).unwrap(), "id");
                    assert!(ids.iter().any(|id| as_in_an_address(id) == anchor), "{page:?}: {link}");
                }
                followed += 1;
            }
        }
        assert!(followed > 400, "only {followed} links were found");
    }

    #[test]
    fn the_quick_start_opens_in_the_current_language() {
        let home = tempfile::tempdir().unwrap();
        for language in Language::all() {
            let html = fs::read_to_string(language.speak(|| write(home.path())).unwrap()).unwrap();
            assert!(html.contains(&format!("<html lang=\"{}\">", language.code())));
            assert!(html.contains(&format!("<title>{}</title>", language.text("manual-quick-start"))));
        }
    }

    #[test]
    fn a_link_out_of_the_manual_becomes_text() {
        let html = page(Path::new("docs/a.md"), "[Code](../src/main.rs), [b](b.md#c), [web](https://example.org/d.md)");
        assert!(html.contains(r#"<p>Code, <a href="b.html#c">b</a>, <a href="https://example.org/d.md">web</a></p>"#));
    }

    #[test]
    fn headings_have_the_anchors_that_github_gives_them() {
        let html = page(Path::new("docs/a.md"), "# Why `move_time`?\n## 첫 봇\n## Again\n## Again");
        assert_eq!(attributes(&html, "id"), ["why-move_time", "첫-봇", "again", "again-1"]);
    }
}
