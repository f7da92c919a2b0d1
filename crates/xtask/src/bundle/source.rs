//! One source file, cut down to what a judge needs.

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use std::ops::Range;
use std::path::Path;
use syn::parse::{ParseStream, Parser};
use syn::{Attribute, Item, spanned::Spanned, visit::Visit};

/// What makes code depend on its folder or on how it is built, as runs of tokens.
const NOT_PORTABLE: [&str; 10] = [
    "include !",
    "include_str !",
    "include_bytes !",
    "env !",
    "option_env !",
    "# [ path",
    "extern crate",
    "cfg ( test )",
    "# [ test ]",
    "unsafe",
];

/// A `mod name;` that was taken out.
pub struct Module {
    pub name: String,
    /// The declaration without its semicolon.
    pub heading: String,
}

/// A file without its tests, doc examples and module declarations.
pub struct Source {
    pub text: String,
    pub modules: Vec<Module>,
    tokens: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Source> {
        let text = fs_err::read_to_string(path)?;
        let text = text.trim_start_matches('\u{feff}').lines().join("\n");
        Source::parse(&text).with_context(|| format!("cannot inline {}", path.display()))
    }

    /// Reads a file that may not have module files of its own.
    pub fn read_leaf(path: &Path) -> Result<Source> {
        let source = Source::read(path)?;
        if let Some(Module { name, .. }) = source.modules.first() {
            bail!("cannot inline {}: `mod {name};` works only in a lib.rs", path.display());
        }
        Ok(source)
    }

    /// Whether the code has a path through the crate or module `name`.
    pub fn uses(&self, name: &str) -> bool {
        self.tokens.contains(&format!(" {name} : : "))
    }

    fn parse(whole: &str) -> Result<Source> {
        let file = syn::parse_file(whole)
            .map_err(|error| anyhow::anyhow!("line {}: {error}", error.span().start().line))?;
        let mut examples = Examples::default();
        examples.visit_file(&file);
        let (mut cuts, mut modules) = (examples.lines, Vec::new());
        for item in &file.items {
            let range = item.span().byte_range();
            match item {
                _ if is_test(&whole[range.clone()])? => {}
                Item::Mod(module) if module.content.is_none() => modules.push(Module {
                    name: module.ident.to_string(),
                    heading: whole[range.start..range.end - 1].to_string(),
                }),
                _ => continue,
            }
            cuts.push(range);
        }
        let text = cut(whole, cuts);
        if let Some(line) = text.lines().find(|line| !line.is_ascii()) {
            bail!("this line is not ASCII: {}", line.trim());
        }
        let declarations = modules.iter().map(|module| &module.heading).join("\n");
        let tokens = spell(syn::parse_str(&format!("{text}{declarations}"))?);
        for run in NOT_PORTABLE {
            ensure!(!tokens.contains(&format!(" {run} ")), "`{run}` cannot go to a judge");
        }
        Ok(Source { text, modules, tokens })
    }
}

/// The lines of doc comments that hold examples, and the empty line before each.
#[derive(Default)]
struct Examples {
    lines: Vec<Range<usize>>,
    empty_line: Option<Range<usize>>,
    inside: bool,
}

impl Visit<'_> for Examples {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        let (range, text) = (attribute.span().byte_range(), attribute.span().source_text());
        let text = text.unwrap_or_default();
        let comment = text.trim_start_matches(['/', '!']).trim();
        let (fence, empty_line) = (comment.starts_with("```"), self.empty_line.take());
        if fence || self.inside {
            self.lines.extend(empty_line.into_iter().chain([range]));
        } else if comment.is_empty() {
            self.empty_line = Some(range);
        }
        self.inside ^= fence;
    }
}

fn is_test(item: &str) -> Result<bool> {
    let attributes =
        |input: ParseStream| Ok((Attribute::parse_outer(input)?, input.parse::<TokenStream>()?));
    Ok(attributes.parse_str(item)?.0.iter().any(|attribute| {
        matches!(attribute.span().source_text().as_deref(), Some("#[cfg(test)]" | "#[test]"))
    }))
}

/// `text` without the ranges, or the white space before each.
fn cut(text: &str, ranges: Vec<Range<usize>>) -> String {
    let (mut kept, mut from) = (String::new(), 0);
    for range in ranges.into_iter().sorted_by_key(|range| range.start) {
        kept += text[from..range.start.max(from)].trim_end();
        from = from.max(range.end);
    }
    (kept + &text[from..]).trim().to_string() + "\n"
}

/// Code as tokens with a space on either side, and without comments and literals.
fn spell(tokens: TokenStream) -> String {
    let word = |token: TokenTree| match token {
        TokenTree::Group(group) => {
            let text = group.to_string();
            format!("{}{}{}", &text[..1], spell(group.stream()), &text[text.len() - 1..])
        }
        TokenTree::Literal(_) => "_".to_string(),
        other => other.to_string(),
    };
    format!(" {} ", tokens.into_iter().map(word).join(" "))
}
