//! The files in an upload. Nothing is written or run here.

use std::io::Cursor;
use std::path::Path;

use crate::formats::archive::{self, ArchiveError, ENTRY_LIMITS, Files};
use crate::formats::{bot_source, text};
use crate::players::files::{archive_stem, ends_in};
use crate::players::oneshot;
use crate::players::script::project::is_typescript;

/// For a file whose own name is of no use.
const USUAL_STEM: &str = "bot";
/// In letters.
const LONGEST_STEM: usize = 48;

/// Each is a sentence for the entrant.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum UploadError {
    #[error("{}", say!("desk-upload-empty"))]
    Empty,
    #[error("{}", say!("desk-upload-too-large", megabytes = ENTRY_LIMITS.packed >> 20))]
    TooLarge,
    #[error("{}", say!("desk-upload-bad-archive", why = _0))]
    Archive(#[from] ArchiveError),
    #[error("{}", say!("desk-upload-no-program"))]
    NoProgram,
}

impl UploadError {
    pub fn is_too_large(&self) -> bool {
        use ArchiveError::{TooManyFiles, UnpacksTooLarge};
        matches!(self, Self::TooLarge | Self::Archive(UnpacksTooLarge { .. } | TooManyFiles { .. }))
    }
}

pub struct Opened {
    /// What the author called the whole, as a name that any folder may have.
    pub name: String,
    pub files: Files,
    /// Whether it is one text whose name does not say which language it is in.
    pub is_pasted: bool,
}

/// Refuses at once what no check could accept.
pub fn inspect(file_name: &str, bytes: &[u8]) -> Result<(), UploadError> {
    open(file_name, bytes).map(drop)
}

pub fn open(file_name: &str, bytes: &[u8]) -> Result<Opened, UploadError> {
    if bytes.len() as u64 > ENTRY_LIMITS.packed {
        return Err(UploadError::TooLarge);
    }
    if bytes.trim_ascii().is_empty() {
        return Err(UploadError::Empty);
    }
    // A browser may send the whole path.
    let given = Path::new(file_name.rsplit(['/', '\\']).next().unwrap_or_default().trim());
    let stem = archive_stem(given).unwrap_or_else(|| given.file_stem().unwrap_or_default().to_string_lossy().into());
    let name = plain_name(&stem);
    if archive::is_archive(given) || (archive::begins_like_archive(bytes) && !ends_in(given, &["jar"])) {
        let files = Files::read(Cursor::new(bytes), ENTRY_LIMITS)?;
        let name = files.wrapper.as_deref().map_or(name, plain_name);
        return if files.files.is_empty() {
            Err(UploadError::Empty)
        } else {
            Ok(Opened { name, files, is_pasted: false })
        };
    }
    let alone = |file: String, bytes: Vec<u8>, is_pasted: bool| {
        Ok(Opened { name: name.clone(), files: Files { wrapper: None, files: [(file, bytes)].into() }, is_pasted })
    };
    let is_text = text::marked_encoding(bytes).is_some() || !bytes.contains(&0);
    let is_named = oneshot::is_program_file(given) || is_typescript(&given.to_string_lossy());
    let ending = given.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    // A form calls whatever was pasted a script.
    if is_text && (!is_named || ending == "js") {
        let (code, found) = bot_source::program_in(&text::decode(bytes));
        if is_named && found.is_none_or(|found| found == "js") {
            return alone(format!("{name}.js"), bytes.into(), true);
        }
        let found = found.or(matches!(ending.as_str(), "" | "txt" | "md").then_some("js"));
        let found = found.ok_or(UploadError::NoProgram)?;
        alone(format!("{USUAL_STEM}.{found}"), code.into(), true)
    } else if is_named {
        alone(format!("{name}.{ending}"), bytes.into(), false)
    } else if oneshot::is_executable(bytes) || bytes.starts_with(b"MZ") {
        alone(format!("{name}{}", std::env::consts::EXE_SUFFIX), bytes.into(), false)
    } else {
        Err(UploadError::NoProgram)
    }
}

fn plain_name(given: &str) -> String {
    let kept = given.chars().filter(|&letter| letter.is_alphanumeric() || "_- ()".contains(letter));
    let name: String = kept.take(LONGEST_STEM).collect();
    archive::safe_path(name.trim()).ok().flatten().unwrap_or_else(|| USUAL_STEM.into())
}
