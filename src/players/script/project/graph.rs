//! Which files a bot needs, and in which order they run.

use oxc_allocator::Allocator;

use super::edits::LineIndex;
use super::module::Module;
use super::paths::is_relative;
use super::{BuildError, SourceFile, typescript};

/// In the order of the text, each with its line.
pub fn imported_paths(file: &SourceFile) -> Result<Vec<(String, u32)>, BuildError> {
    let allocator = Allocator::default();
    let record = typescript::parse(&allocator, file)?.module_record;
    let requests = record.requested_modules.iter().filter(|(path, _)| is_relative(path.as_str()));
    let mut paths: Vec<(u32, &str)> =
        requests.filter_map(|(path, requests)| Some((requests.first()?.span.start, path.as_str()))).collect();
    paths.sort_unstable();
    let index = LineIndex::new(&file.text);
    Ok(paths.into_iter().map(|(offset, path)| (path.into(), index.line_at(offset))).collect())
}

/// The indices of the files that the entry needs, each after those that it imports, as far as cycles allow.
pub fn running_order(modules: &[Module<'_>]) -> Vec<usize> {
    fn visit(index: usize, modules: &[Module<'_>], seen: &mut [bool], order: &mut Vec<usize>) {
        if !std::mem::replace(&mut seen[index], true) {
            modules[index].needs.iter().for_each(|&needed| visit(needed, modules, seen, order));
            order.push(index);
        }
    }
    let mut order = Vec::new();
    visit(0, modules, &mut vec![false; modules.len()], &mut order);
    order
}
