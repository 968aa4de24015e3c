//! `bots starter`.

use std::path::PathBuf;

use anyhow::anyhow;
use serde_json::json;

use super::{Globals, arguments, output};
use crate::desk;
use crate::players::json::Starter;

#[derive(clap::Args)]
pub struct WriteStarter {
    #[arg(value_parser = arguments::variant::<Starter>(), ignore_case = true)]
    language: Starter,
    /// A new file, or a folder to put it in [default: this folder]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl WriteStarter {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let file = desk::write_starter(self.language, &self.out.unwrap_or_default()).map_err(|why| anyhow!(why))?;
        let language = self.language.language();
        let file = file.display().to_string();
        let check = shell_words::join(["ringside", "check", &file]);
        let text = format!("Wrote {file}. It plays every game. Try it with: {check}");
        output::report(globals, &json!({ "file": file, "language": language }), &text)
    }
}
