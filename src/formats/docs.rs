//! The folder `docs`, built into the program. A page's translations are in folders named by their languages' codes.

use include_dir::{Dir, include_dir};

use crate::system::language::Language;

pub static DOCS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/docs");

/// The page with this file name, if it has been translated into `language`.
pub fn translated(page: &str, language: Language) -> Option<&'static str> {
    DOCS.get_file(format!("{}/{page}", language.code()))?.contents_utf8()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code_blocks(page: &str) -> Vec<&str> {
        page.split("```").skip(1).step_by(2).collect()
    }

    /// How each heading and each row of a table begins.
    fn outline(page: &str) -> Vec<&str> {
        let prose = page.split("```").step_by(2).flat_map(str::lines);
        prose.filter(|line| line.starts_with(['#', '|'])).filter_map(|line| line.split(' ').next()).collect()
    }

    #[test]
    fn a_translated_page_has_the_code_the_headings_and_the_tables_of_the_english_one() {
        let mut compared = 0;
        for file in Language::all().filter_map(|language| DOCS.get_dir(language.code())).flat_map(Dir::files) {
            let path = file.path();
            let page = file.contents_utf8().unwrap();
            let english = DOCS.get_file(path.file_name().unwrap()).unwrap().contents_utf8().unwrap();
            assert_eq!(code_blocks(page), code_blocks(english), "{path:?}");
            assert_eq!(outline(page), outline(english), "{path:?}");
            compared += 1;
        }
        assert!(compared >= 24, "only {compared} pages were found");
    }
}
