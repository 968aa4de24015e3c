//! What became of an entry or an upload, and which entries are alike.

use std::fmt::{Display, Formatter, Result};

use crate::analysis::check::{Finding, Rejection, Severity, Vetting, VettingVerdict};
use crate::analysis::copies::Likeness;
use crate::players::oneshot::Obstacle;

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
            Self::Empty => write!(out, "it is empty"),
            Self::Archive => write!(out, "it is an archive; unpack it into a folder"),
            Self::WindowsProgram => write!(out, "it is a Windows program; ask for its source"),
            Self::UnknownLanguage => write!(
                out,
                "it is in no language that Ringside knows; give it a folder with its command in command.txt"
            ),
            Self::ManyStarts(files) => write!(
                out,
                "it could start from any of {}; call one main, or write its command in command.txt",
                files.join(", ")
            ),
            Self::NoMainClass => write!(out, "it has no class with a main method"),
            Self::NotInstalled { program } => write!(out, "it needs {program}, which is not installed"),
            Self::DoesNotCompile { output } => {
                let lines: Vec<&str> = compilers_complaint(output).take(SHOWN_COMPILER_LINES).collect();
                write!(out, "it does not compile: {}", lines.join("\n"))
            }
            Self::TooMuchStaticData { megabytes } => write!(
                out,
                "its global and static variables take more than 2 GB, and it has only {megabytes} MB of memory"
            ),
            Self::CompilerTooSlow { compiler, seconds } => write!(out, "{compiler} did not finish within {seconds} s"),
            Self::Unusable(why) | Self::Arena(why) => why.fmt(out),
        }
    }
}

/// The first line of a clause as a sentence, with any others below it.
fn sentence(clause: &str) -> String {
    let (first, evidence) = clause.split_once('\n').unwrap_or((clause, ""));
    let mut letters = first.trim_end_matches('.').chars();
    let first: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    format!("{first}.\n{evidence}").trim_end().into()
}

fn finding_sentence(finding: &Finding) -> String {
    match finding.place() {
        Some(place) => sentence(&format!("in {place}: {}", finding.message)),
        None => sentence(&finding.message.to_string()),
    }
}

/// Each is a sentence for the entrant.
impl Display for Rejection {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Refused(why) => why.fmt(out),
            Self::OwnCommand => write!(
                out,
                "An upload cannot name a command of its own, in command.txt or after #!. \
                 Hand in the source files, with their usual endings."
            ),
            Self::Program(Obstacle::Archive) => write!(out, "It holds only another archive. Hand in that one."),
            Self::Program(Obstacle::WindowsProgram) => write!(out, "It is a Windows program. Hand in its source."),
            Self::Program(Obstacle::UnknownLanguage) => write!(
                out,
                "It holds no program in a language that Ringside knows: \
                 JavaScript, TypeScript, Python, C, C++, Java, Rust, Perl, Ruby, Lua or PHP."
            ),
            Self::Program(Obstacle::ManyStarts(files)) => {
                write!(out, "It could start from any of {}. Call the right one main.", files.join(", "))
            }
            Self::Program(Obstacle::NotInstalled { program }) => write!(
                out,
                "It needs {program}, which the organizer's computer does not have. JavaScript always works."
            ),
            Self::Program(Obstacle::DoesNotCompile { output }) => match compilers_complaint(output).next() {
                Some(line) => write!(out, "It does not compile: {}", line.trim()),
                None => write!(out, "It does not compile."),
            },
            Self::Program(obstacle) => sentence(&obstacle.to_string()).fmt(out),
            Self::Script(error) => sentence(&format!("in {error}")).fmt(out),
            Self::SourceTooLarge(limit) => write!(out, "A file of a bot's source has {} MB at most.", limit >> 20),
        }
    }
}

impl Vetting {
    /// One line.
    pub fn summary(&self) -> String {
        let objection = self.report.as_ref().and_then(|report| report.objection());
        let summary = match (self.verdict, &self.rejection, objection) {
            (VettingVerdict::NeedsApproval, ..) => "It waits for the organizer to approve it, since this computer \
                 has a sandbox only for bots in JavaScript and TypeScript."
                .into(),
            (VettingVerdict::Ready, _, None) => "It is ready to play.".into(),
            (VettingVerdict::Ready, _, Some(_)) => "It is ready to play, with a warning.".into(),
            (VettingVerdict::Broken, Some(rejection), _) => rejection.to_string(),
            (VettingVerdict::Broken, None, Some(fault)) => finding_sentence(fault),
            (VettingVerdict::Broken, None, None) => "It cannot play.".into(),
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
            true => write!(out, "{one} and {other} have the same code, apart from names, comments and layout."),
            false => write!(out, "{one} and {other} share {:.0}% of their own code.", self.share * 100.0),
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
        Some(Likeness { names: [others.join(", "), (*last).into()], share: 1.0, is_same: true }.to_string())
    };
    let near = found.iter().filter(|pair| !pair.is_same && !pair.names.iter().any(|name| later.contains(name)));
    groups.into_iter().filter_map(of_group).chain(near.map(Likeness::to_string)).collect()
}
