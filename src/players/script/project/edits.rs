//! Changes to a text that leave each of its lines where it was.

use oxc_span::Span;

/// Tells the line of a byte.
pub struct LineIndex(Vec<usize>);

impl LineIndex {
    pub fn new(text: &str) -> LineIndex {
        LineIndex(text.match_indices('\n').map(|(offset, _)| offset).collect())
    }

    /// From 1.
    pub fn line_at(&self, offset: u32) -> u32 {
        self.0.partition_point(|&line_break| line_break < offset as usize) as u32 + 1
    }
}

#[derive(Default)]
pub struct Edits(Vec<(Span, String)>);

impl Edits {
    pub fn replace(&mut self, span: Span, text: impl Into<String>) {
        self.0.push((span, text.into()));
    }

    pub fn insert(&mut self, offset: u32, text: impl Into<String>) {
        self.replace(Span::empty(offset), text);
    }

    /// An edit inside what another has replaced is dropped.
    pub fn apply(mut self, text: &str) -> String {
        self.0.sort_by_key(|(span, _)| (span.start, span.end));
        let mut edited = String::new();
        let mut done = 0;
        for (span, replacement) in self.0 {
            if span.start as usize >= done {
                edited += &text[done..span.start as usize];
                edited += &replacement;
                edited.extend(span.source_text(text).matches('\n'));
                done = span.end as usize;
            }
        }
        edited + &text[done..]
    }
}
