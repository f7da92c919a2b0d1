//! One source file, and the parts of it that go to a judge. Every cut is at a token's own place.

use anyhow::{Result, anyhow};
use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use std::ops::Range;
use std::path::Path;
use syn::{Attribute, spanned::Spanned, visit::Visit};

pub struct Source {
    /// As the compiler reads it: without a byte-order mark, and with LF for CRLF.
    pub text: String,
    pub file: syn::File,
    /// What to put in place of these bytes, in order.
    edits: Vec<(Range<usize>, String)>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Source> {
        let text =
            fs_err::read_to_string(path)?.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let file = syn::parse_file(&text)
            .map_err(|why| anyhow!("{}:{}: {why}", path.display(), why.span().start().line))?;
        Ok(Source { text, file, edits: Vec::new() })
    }

    /// Reads a file of a library that becomes a module: its docs go, and `crate::` gains its name.
    pub fn read_library(path: &Path, library: &str) -> Result<Source> {
        let mut source = Source::read(path)?;
        let mut docs = Docs(Vec::new());
        docs.visit_file(&source.file);
        for doc in docs.0 {
            let next = source.text.len() - source.text[doc.end..].trim_start().len();
            source.edits.push((doc.start..next, String::new()));
        }
        for (word, first, second) in tokens(&source.text)?.iter().tuple_windows() {
            if [word, first, second].map(ToString::to_string) == ["crate", ":", ":"] {
                source.edits.push((word.span().byte_range(), format!("crate::{library}")));
            }
        }
        source.edits.sort_by_key(|(range, _)| range.start);
        Ok(source)
    }

    /// The edited text of these bytes.
    pub fn excerpt(&self, range: Range<usize>) -> String {
        let (mut text, mut from) = (String::new(), range.start);
        for (old, new) in self.edits.iter().filter(|(old, _)| range.contains(&old.start)) {
            text += &self.text[from.min(old.start)..old.start];
            text += new;
            from = from.max(old.end.min(range.end));
        }
        text + &self.text[from..range.end]
    }

    /// The end of the `//` comment that follows `at` on its line, or else `at`.
    pub fn with_comment(&self, at: usize) -> usize {
        let rest = self.text[at..].lines().next().unwrap_or_default();
        let is_doc = rest.trim_start().starts_with("///");
        if rest.trim_start().starts_with("//") && !is_doc { at + rest.len() } else { at }
    }
}

/// Indents every line but those that go on with a string, whose value would change.
pub fn indent(code: &str) -> Result<String> {
    let spans = tokens(code)?.into_iter().map(|token| token.span());
    let going_on = spans.flat_map(|span| span.start().line + 1..=span.end().line).collect_vec();
    let indented = code.lines().zip(1..).map(|(text, line)| {
        match text.is_empty() || going_on.contains(&line) {
            true => text.to_string(),
            false => format!("    {text}"),
        }
    });
    Ok(indented.collect_vec().join("\n"))
}

pub fn lex(code: &str) -> Result<TokenStream> {
    code.parse().map_err(|why| anyhow!("{why}"))
}

/// The tokens inside all brackets, in order.
fn tokens(code: &str) -> Result<Vec<TokenTree>> {
    fn flatten(token: TokenTree) -> Vec<TokenTree> {
        match token {
            TokenTree::Group(group) => group.stream().into_iter().flat_map(flatten).collect(),
            other => vec![other],
        }
    }
    Ok(lex(code)?.into_iter().flat_map(flatten).collect())
}

struct Docs(Vec<Range<usize>>);

impl Visit<'_> for Docs {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        if attribute.path().is_ident("doc") {
            self.0.push(attribute.span().byte_range());
        }
    }
}
