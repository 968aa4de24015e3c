//! Which of an entry's files go to the compiler, and with which flags.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::Contents;
use super::language::Language;
use super::source::Source;
use crate::players::files::ends_in;

const HEADER_ENDINGS: [&str; 3] = ["h", "hpp", "hh"];

/// With `./`, so that no file's name is taken for a flag.
pub fn argument(path: &Path) -> String {
    Path::new(".").join(path).to_string_lossy().into_owned()
}

/// Those that are not beside the program, and those that it turns out to need.
fn needed<'a, 'b>(
    sources: &'a [Source<'b>],
    main: &Path,
    needs: impl Fn(&Source<'_>, &Source<'_>) -> bool,
) -> Vec<&'a Source<'b>> {
    let (mut kept, mut others): (Vec<_>, Vec<_>) =
        sources.iter().partition(|source| source.path == main || !source.is_beside_the_program());
    while let Some(place) = others.iter().position(|other| kept.iter().any(|source| needs(source, other))) {
        kept.push(others.remove(place));
    }
    kept
}

/// For C and C++. Another file with a `main` is another program, and one that is included is compiled there.
pub fn native_arguments(contents: &Contents, language: &Language, main: &Path, with_side_files: bool) -> Vec<String> {
    let files = contents.files.iter().filter(|(path, _)| language.owns(path) || ends_in(path, &["c"]));
    let sources = files.map(|(path, bytes)| Source::new(path, bytes, Some("//")));
    let sources: Vec<_> = sources.filter(|source| source.path == main || !source.defines_main()).collect();
    let kept = needed(&sources, main, |_, _| with_side_files);
    let mut arguments = Vec::new();
    for source in kept.iter().filter(|source| !kept.iter().any(|other| other.includes(source))) {
        match language.owns(source.path) {
            true => arguments.push(argument(source.path)),
            false => arguments.extend(["-xc".into(), argument(source.path), "-xnone".into()]),
        }
    }
    if kept.iter().any(|source| source.code().contains("<omp.h>")) {
        arguments.push("-fopenmp".into());
    }
    let headers = contents.files.iter().filter(|(path, _)| ends_in(path, &HEADER_ENDINGS));
    let folders: BTreeSet<&Path> = headers.flat_map(|(path, _)| path.ancestors().skip(1)).collect();
    // After the system's, so that an entry's `time.h` hides nothing.
    arguments.extend(folders.into_iter().map(|folder| format!("-idirafter{}", argument(folder))));
    arguments
}

/// Tests are left out, since they need a library that is not here.
pub fn java_arguments(contents: &Contents, language: &Language, main: &Path) -> Vec<String> {
    let sources = language.sources(contents);
    needed(&sources, main, |source, other| source.mentions(other.stem()))
        .into_iter()
        .map(|source| argument(source.path))
        .collect()
}

/// Java wants a public class in a file of its name, and an organizer may have named the file after its author.
pub fn java_file_name(contents: &Contents, main: &Path) -> Option<PathBuf> {
    let source = Source::new(main, contents.bytes_of(main), Some("//"));
    let mut depth = 0;
    let code = source.code().replace("'{'", "").replace("'}'", "");
    // Every other piece between quotes is a string.
    let outermost = code.split('"').step_by(2).flat_map(str::chars).map(|letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        if depth == 0 && (letter.is_alphanumeric() || letter == '_' || letter == '$') { letter } else { ' ' }
    });
    let outermost: String = outermost.collect();
    let mut words = outermost.split_whitespace().skip_while(|word| *word != "public").skip(1);
    let name = words.find(|word| !["final", "abstract", "class", "record", "enum", "interface"].contains(word))?;
    let path = main.with_file_name(format!("{name}.java"));
    contents.files.iter().all(|(other, _)| *other != path).then_some(path)
}
