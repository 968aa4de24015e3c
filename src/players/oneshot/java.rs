//! Java's command line, and as much of a class file as says which others it needs.

use std::path::{Path, PathBuf};

const CLASS_PATH_FLAGS: [&str; 3] = ["-cp", "-classpath", "--class-path"];
const FLAGS_WITH_A_VALUE: [&str; 5] = ["--add-opens", "--add-exports", "--add-modules", "--module-path", "--source"];

pub struct Class {
    /// With its package, as in `club/Main`.
    pub name: String,
    texts: Vec<String>,
    named: Vec<String>,
}

impl Class {
    /// Reads the constant pool, as chapter 4.4 of the Java Virtual Machine Specification lays it out.
    pub fn parse(bytes: &[u8]) -> Option<Class> {
        fn number(rest: &mut &[u8]) -> Option<usize> {
            Some(u16::from_be_bytes(rest.split_off(..2)?.try_into().ok()?).into())
        }
        let rest = &mut bytes.strip_prefix(b"\xCA\xFE\xBA\xBE")?.get(4..)?;
        let count = number(rest)?;
        let mut texts = vec![String::new(); count];
        let mut classes = Vec::new();
        let mut index = 1;
        while index < count {
            match *rest.split_off_first()? {
                1 => {
                    let length = number(rest)?;
                    texts[index] = String::from_utf8_lossy(rest.split_off(..length)?).into_owned();
                }
                7 => classes.push((index, number(rest)?)),
                8 | 16 | 19 | 20 => *rest = rest.get(2..)?,
                15 => *rest = rest.get(3..)?,
                3 | 4 | 9..=12 | 17 | 18 => *rest = rest.get(4..)?,
                // A long or a double takes two places.
                5 | 6 => (*rest, index) = (rest.get(8..)?, index + 1),
                _ => return None,
            }
            index += 1;
        }
        let _access = number(rest)?;
        let own = number(rest)?;
        let name = texts.get(classes.iter().find(|class| class.0 == own)?.1)?.clone();
        let named = classes.iter().filter_map(|class| texts.get(class.1).cloned()).collect();
        Some(Class { name, texts, named })
    }

    pub fn has_main(&self) -> bool {
        ["main", "([Ljava/lang/String;)V"].iter().all(|wanted| self.texts.iter().any(|text| text == wanted))
    }

    /// Those that it uses, and those in descriptors such as `(I[LMove;)V`.
    fn references(&self) -> impl Iterator<Item = &str> {
        let parts = self.texts.iter().filter(|text| text.contains(';')).flat_map(|text| text.split([';', '<']));
        let described = parts.filter_map(|part| Some(part.split_once('L')?.1));
        self.named.iter().map(String::as_str).chain(described)
    }
}

/// The main class first, and then every class in `roots` that it leads to.
fn classes_from(main: &str, roots: &[PathBuf]) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let mut wanted = vec![main.replace('.', "/")];
    while let Some(name) = wanted.pop() {
        // A made-up name must not lead out of the class path.
        if name.contains(['.', '\\', ':']) || name.starts_with('/') {
            continue;
        }
        let file = roots.iter().map(|root| root.join(format!("{name}.class"))).find(|file| file.is_file());
        let Some(file) = file.filter(|file| !found.contains(file) && !file.is_symlink()) else { continue };
        let class = std::fs::read(&file).ok().and_then(|bytes| Class::parse(&bytes));
        wanted.extend(class.iter().flat_map(Class::references).map(str::to_owned));
        found.push(file);
    }
    found
}

/// Gives a command that names a main class an absolute class path.
/// Returns its classes and jars, and the place of the first word that is left to be looked at.
pub fn anchor(words: &mut Vec<String>, folder: &Path) -> Result<(Vec<PathBuf>, usize), String> {
    let mut main = 1;
    let mut class_path = None;
    while let Some(flag) = words.get(main).map(String::as_str).filter(|word| word.starts_with('-')) {
        if flag == "-jar" {
            return Ok((Vec::new(), 1));
        }
        class_path = CLASS_PATH_FLAGS.contains(&flag).then_some(main + 1).or(class_path);
        main += if class_path == Some(main + 1) || FLAGS_WITH_A_VALUE.contains(&flag) { 2 } else { 1 };
    }
    let name = words.get(main).ok_or(say!("players-no-java-class"))?.trim_end_matches(".class").to_owned();
    if name.ends_with(".java") {
        return Ok((Vec::new(), 1));
    }
    words[main] = name.clone();
    let place = class_path.unwrap_or_else(|| {
        words.splice(1..1, ["-cp".into(), ".".into()]);
        main += 2;
        2
    });
    let mut parts = Vec::new();
    for part in std::env::split_paths(&words[place]).map(|part| folder.join(part)) {
        if let Some(jars) = part.parent().filter(|_| part.ends_with("*")) {
            let listed = std::fs::read_dir(jars).into_iter().flatten().flatten().map(|item| item.path());
            let mut jars: Vec<_> = listed.filter(|path| path.extension().is_some_and(|end| end == "jar")).collect();
            jars.sort();
            parts.extend(jars);
        } else {
            parts.push(crate::players::files::real(&part)?);
        }
    }
    words[place] = std::env::join_paths(&parts).map_err(|error| error.to_string())?.to_string_lossy().into_owned();
    let (roots, jars): (Vec<_>, Vec<_>) = parts.into_iter().partition(|part| part.is_dir());
    let files = [classes_from(&name, &roots), jars].concat();
    if files.is_empty() {
        return Err(say!("players-java-class-missing", name, folder = words[place]));
    }
    Ok((files, main + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fuzz_class_files() {
        let seed = b"\xCA\xFE\xBA\xBE\0\0\0\x3d\0\x07\x01\0\x04main\x07\0\x01\x05\0\0\0\0\0\0\0\x01\x01\0\x16([Ljava/lang/String;)V\x0f\x01\0\x01\0\x21\0\x02";
        assert!(Class::parse(seed).unwrap().has_main());
        crate::fuzzing::fuzz_bytes(&[seed], |bytes| {
            Class::parse(bytes).iter().for_each(|class| class.references().for_each(drop))
        });
    }
}
