//! What is wrong with a level, and where.

use std::{fmt, ops::Range, path::Path};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::Serialize;

use crate::text::{brief, printable};

/// The most problems that are reported for one file.
pub(super) const MAX_PROBLEMS: usize = 20;
/// How many characters of a line are quoted before and after the start of a problem.
const QUOTED_CHARS: usize = 48;
/// A message may quote the file, and so be of any length.
const MESSAGE_CHARS: usize = 200;

/// A problem as it is found: at a range of bytes in the text.
#[derive(Clone, Debug)]
pub(super) struct Flaw {
    pub span: Range<usize>,
    pub message: String,
    pub help: Option<String>,
}

impl Flaw {
    pub fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), help: None }
    }

    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

/// One thing that is wrong with a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub message: String,
    pub help: Option<String>,
    /// `None` when the file could not be read at all.
    #[serde(flatten)]
    pub place: Option<Place>,
}

/// Where in a file a problem lies. Lines and columns count characters, from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    pub line: usize,
    pub column: usize,
    /// The line, or the part of a long one that is near the problem. It is safe to print.
    #[serde(rename = "text")]
    pub quote: String,
    /// The offending bytes of `quote`.
    #[serde(skip)]
    pub marked: Range<usize>,
}

impl Place {
    fn of(span: &Range<usize>, text: &str) -> Self {
        let (before, after) = text.split_at(span.start);
        let lead = before.rsplit('\n').next().unwrap_or_default();
        let rest = after.lines().next().unwrap_or_default();
        let column = lead.chars().count() + 1;
        let harmless = |c: char| if c.is_control() && c != '\t' { '\u{fffd}' } else { c };
        let lead: String =
            lead.chars().skip(column.saturating_sub(QUOTED_CHARS + 1)).map(harmless).collect();
        let rest: String = rest.chars().take(QUOTED_CHARS).map(harmless).collect();
        let culprit = rest.chars().take(text[span.clone()].chars().count());
        Self {
            line: before.matches('\n').count() + 1,
            column,
            marked: lead.len()..lead.len() + culprit.map(char::len_utf8).sum::<usize>(),
            quote: lead + &rest,
        }
    }
}

/// Why a level cannot be used. It displays as a compiler's report does, without colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError {
    /// The path or built-in name, safe to print.
    pub source: String,
    pub problems: Vec<Problem>,
}

impl LevelError {
    pub(super) fn in_file(source: &Path, message: impl Into<String>, help: Option<String>) -> Self {
        Self::new(source, vec![Problem { message: message.into(), help, place: None }])
    }

    pub(super) fn in_text(source: &Path, text: &str, mut flaws: Vec<Flaw>) -> Self {
        flaws.sort_by_key(|flaw| flaw.span.start);
        let locate = |flaw: Flaw| Problem {
            message: brief(&flaw.message, MESSAGE_CHARS),
            help: flaw.help,
            place: Some(Place::of(&flaw.span, text)),
        };
        Self::new(source, flaws.into_iter().map(locate).collect())
    }

    fn new(source: &Path, problems: Vec<Problem>) -> Self {
        Self { source: printable(&source.to_string_lossy()), problems }
    }

    /// The report with a terminal's colours.
    pub fn styled(&self) -> String {
        self.render(&Renderer::styled())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let reports = self.problems.iter().map(|problem| renderer.render(&[self.report(problem)]));
        reports.collect::<Vec<_>>().join("\n\n")
    }

    fn report<'a>(&'a self, problem: &'a Problem) -> Group<'a> {
        let report = match &problem.place {
            None => Group::with_title(
                Level::ERROR.primary_title(format!("{}: {}", self.source, problem.message)),
            ),
            // The place is in the title, since a snippet would count columns from its own start.
            Some(Place { line, column, quote, marked }) => Level::ERROR
                .primary_title(format!("{}:{line}:{column}: {}", self.source, problem.message))
                .element(
                    Snippet::source(quote)
                        .line_start(*line)
                        .annotation(AnnotationKind::Primary.span(marked.clone())),
                ),
        };
        report.elements(problem.help.iter().map(|help| Level::HELP.message(help)))
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain()))
    }
}

impl std::error::Error for LevelError {}

/// "Did you mean" the one of `known` that `typed` most resembles, if any is close.
pub(super) fn suggestion(
    typed: &str,
    known: impl IntoIterator<Item = impl AsRef<str>>,
) -> Option<String> {
    let typed = brief(typed, QUOTED_CHARS).to_lowercase();
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        let is_part = typed.len() > 2 && (name.contains(&typed) || typed.contains(&name));
        strsim::jaro_winkler(&typed, &name).max(if is_part { 0.85 } else { 0.0 })
    };
    known
        .into_iter()
        .map(|name| (likeness(name.as_ref()), name))
        .filter(|(likeness, _)| *likeness >= 0.8)
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, name)| format!("did you mean `{}`?", name.as_ref()))
}
