//! What became of an entry or an upload, and which entries are alike.

use std::fmt::{Display, Formatter, Result};

use super::projects::place;
use super::{full_stop, without_full_stop};
use crate::analysis::check::{Finding, Rejection, Severity, Vetting, VettingVerdict};
use crate::analysis::copies::Likeness;
use crate::players::oneshot::Obstacle;
use crate::system::language::comma_list;

const SHOWN_COMPILER_LINES: usize = 12;

/// From the first error on.
fn compilers_complaint(output: &str) -> impl Iterator<Item = &str> {
    let first = output.lines().position(|line| line.contains("error") || line.contains("undefined"));
    output.lines().skip(first.unwrap_or(0))
}

/// Each is a clause about "it", for whoever has the folder.
impl Display for Obstacle {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Empty => out.write_str(say!("vetting-empty")),
            Self::Archive => out.write_str(say!("vetting-archive")),
            Self::WindowsProgram => out.write_str(say!("vetting-windows-program")),
            Self::UnknownLanguage => out.write_str(say!("vetting-unknown-language")),
            Self::ManyStarts(files) => out.write_str(&say!("vetting-many-starts", files = comma_list(files))),
            Self::NoMainClass => out.write_str(say!("vetting-no-main-class")),
            Self::NotInstalled { program } => out.write_str(&say!("vetting-not-installed", program)),
            Self::DoesNotCompile { output } => {
                let lines: Vec<&str> = compilers_complaint(output).take(SHOWN_COMPILER_LINES).collect();
                out.write_str(&say!("vetting-does-not-compile", output = lines.join("\n")))
            }
            Self::TooMuchStaticData { megabytes } => out.write_str(&say!("vetting-static-data", megabytes)),
            Self::CompilerTooSlow { compiler, seconds } => {
                out.write_str(&say!("vetting-compiler-too-slow", compiler, seconds))
            }
            Self::Unusable(why) | Self::Arena(why) => why.fmt(out),
        }
    }
}

/// The first line of a clause as a sentence, with any others below it.
fn sentence(clause: &str) -> String {
    let (first, evidence) = clause.split_once('\n').unwrap_or((clause, ""));
    let mut letters = without_full_stop(first).chars();
    let first: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    format!("{}\n{evidence}", full_stop(first)).trim_end().into()
}

fn finding_sentence(finding: &Finding) -> String {
    match finding.place() {
        Some(place) => sentence(&say!("vetting-in-place", place, message = finding.message)),
        None => sentence(&finding.message.to_string()),
    }
}

/// Each is a sentence for the entrant.
impl Display for Rejection {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Refused(why) => why.fmt(out),
            Self::OwnCommand => out.write_str(say!("vetting-own-command")),
            Self::Program(Obstacle::Archive) => out.write_str(say!("vetting-upload-archive")),
            Self::Program(Obstacle::WindowsProgram) => out.write_str(say!("vetting-upload-windows-program")),
            Self::Program(Obstacle::UnknownLanguage) => out.write_str(say!("vetting-upload-unknown-language")),
            Self::Program(Obstacle::ManyStarts(files)) => {
                out.write_str(&say!("vetting-upload-many-starts", files = comma_list(files)))
            }
            Self::Program(Obstacle::NotInstalled { program }) => {
                out.write_str(&say!("vetting-upload-not-installed", program))
            }
            Self::Program(Obstacle::DoesNotCompile { output }) => match compilers_complaint(output).next() {
                Some(line) => out.write_str(&say!("vetting-upload-compiler-says", line = line.trim())),
                None => out.write_str(say!("vetting-upload-does-not-compile")),
            },
            Self::Program(obstacle) => sentence(&obstacle.to_string()).fmt(out),
            Self::Script(error) => {
                let place = place(Some(&error.file), error.line).unwrap_or_default();
                sentence(&say!("vetting-in-place", place, message = error.cause)).fmt(out)
            }
            Self::SourceTooLarge(limit) => out.write_str(&say!("vetting-source-too-large", megabytes = limit >> 20)),
        }
    }
}

impl Vetting {
    /// One line.
    pub fn summary(&self) -> String {
        let objection = self.report.as_ref().and_then(|report| report.objection());
        let summary = match (self.verdict, &self.rejection, objection) {
            (VettingVerdict::NeedsApproval, ..) => say!("vetting-needs-approval").into(),
            (VettingVerdict::Ready, _, None) => say!("vetting-ready").into(),
            (VettingVerdict::Ready, _, Some(_)) => say!("vetting-ready-with-warning").into(),
            (VettingVerdict::Broken, Some(rejection), _) => rejection.to_string(),
            (VettingVerdict::Broken, None, Some(fault)) => finding_sentence(fault),
            (VettingVerdict::Broken, None, None) => say!("vetting-broken").into(),
        };
        summary.lines().next().unwrap_or_default().into()
    }

    /// What the check found, the worst first. Each is a sentence, and may have lines of evidence below it.
    pub fn details(&self) -> Vec<String> {
        let mut findings: Vec<&Finding> = self.report.iter().flat_map(|report| &report.findings).collect();
        findings.sort_by_key(|finding| finding.severity != Severity::Fault);
        findings.sort_by_key(|finding| finding.severity == Severity::Passed);
        let summary = self.summary();
        findings.into_iter().map(finding_sentence).filter(|detail| *detail != summary).collect()
    }

    pub fn compiler_output(&self) -> Option<&str> {
        match &self.rejection {
            Some(Rejection::Program(Obstacle::DoesNotCompile { output })) => Some(output),
            _ => None,
        }
    }
}

impl Display for Likeness {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let [one, other] = &self.names;
        match self.is_same {
            true => out.write_str(&say!("vetting-same-code", one, other)),
            false => {
                out.write_str(&say!("vetting-shared-code", one, other, percent = format!("{:.0}", self.share * 100.0)))
            }
        }
    }
}

/// One sentence for each group with the same code, which may be a whole class, and one for each pair of near copies.
pub fn copies(found: &[Likeness]) -> Vec<String> {
    let same = || found.iter().filter(|likeness| likeness.is_same);
    let later: std::collections::HashSet<&String> = same().map(|likeness| &likeness.names[1]).collect();
    let mut groups: Vec<Vec<&str>> = Vec::new();
    for Likeness { names: [first, other], .. } in same().filter(|likeness| !later.contains(&likeness.names[0])) {
        match groups.iter_mut().find(|group| group[0] == first.as_str()) {
            Some(group) => group.push(other),
            None => groups.push(vec![first, other]),
        }
    }
    let of_group = |group: Vec<&str>| {
        let (last, others) = group.split_last()?;
        Some(Likeness { names: [comma_list(others), (*last).into()], share: 1.0, is_same: true }.to_string())
    };
    let near = found.iter().filter(|pair| !pair.is_same && !pair.names.iter().any(|name| later.contains(name)));
    groups.into_iter().filter_map(of_group).chain(near.map(Likeness::to_string)).collect()
}
