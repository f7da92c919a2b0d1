//! Source text, its tokens, and edits to it.

use anyhow::{Result, anyhow};
use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashSet;
use std::ops::Range;
use std::path::Path;
use syn::parse::{ParseStream, Parser};
use syn::{Attribute, Ident, Lit, ext::IdentExt};

pub type Words = HashSet<String>;

/// What to put in place of some bytes.
pub type Edit = (Range<usize>, String);

/// A file as the compiler reads it: without a byte-order mark, and with LF for CRLF.
pub fn read(path: &Path) -> Result<(String, syn::File)> {
    let text = fs_err::read_to_string(path)?.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let file = syn::parse_file(&text)
        .map_err(|why| anyhow!("{}:{}: {why}", path.display(), why.span().start().line))?;
    Ok((text, file))
}

/// An edit inside an earlier one is left out.
pub fn edited(text: &str, edits: Vec<Edit>) -> String {
    let mut result = String::new();
    let mut from = 0;
    for (old, new) in edits.into_iter().sorted_by_key(|(old, _)| old.start) {
        if from <= old.start {
            result.extend([&text[from..old.start], &new]);
            from = old.end;
        }
    }
    result + &text[from..]
}

/// Every token in order, and after each group the tokens inside it.
pub fn tokens(code: impl ToTokens) -> Vec<TokenTree> {
    let with_inside = |token: TokenTree| match &token {
        TokenTree::Group(group) => [vec![token.clone()], tokens(group.stream())].concat(),
        _ => vec![token],
    };
    code.into_token_stream().into_iter().flat_map(with_inside).collect()
}

pub fn lex(code: &str) -> Result<TokenStream> {
    code.parse().map_err(|why| anyhow!("{why}"))
}

/// Every name in some code, and every word between braces in a string, which may be a format.
pub fn words(code: impl ToTokens) -> Words {
    let mut words = Words::new();
    for token in tokens(code) {
        if let TokenTree::Ident(name) = token {
            words.insert(name.unraw().to_string());
        } else if let TokenTree::Literal(literal) = token {
            let Lit::Str(text) = Lit::new(literal) else { continue };
            for field in text.value().split('{').skip(1).flat_map(|it| it.split('}').next()) {
                let names = field.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
                words.extend(names.map(|name| name.trim_start_matches(char::is_numeric).into()));
            }
        }
    }
    words.remove("_");
    words
}

/// Every name that follows one of these keywords, in macros too.
pub fn names_after(keywords: &[&str], code: impl ToTokens) -> Words {
    let name = |pair: &[TokenTree]| match pair {
        [TokenTree::Ident(first), TokenTree::Ident(name)] => {
            keywords.iter().any(|keyword| first == keyword).then(|| name.unraw().to_string())
        }
        _ => None,
    };
    tokens(code).windows(2).filter_map(name).collect()
}

pub fn attribute<'a>(all: &'a [Attribute], name: &str) -> Option<&'a Attribute> {
    all.iter().find(|attribute| attribute.path().is_ident(name))
}

/// Whether an item is `#[test]` or `#[cfg(test)]`.
pub fn is_test(item: &impl ToTokens) -> bool {
    let attributes = |input: ParseStream| {
        let attributes = Attribute::parse_outer(input)?;
        input.parse::<TokenStream>().map(|_| attributes)
    };
    let all = attributes.parse2(item.to_token_stream()).unwrap_or_default();
    let condition = attribute(&all, "cfg").and_then(|it| it.parse_args::<Ident>().ok());
    attribute(&all, "test").is_some() || condition.is_some_and(|it| it == "test")
}

/// A module's body in braces. A line that goes on with a string is not indented.
pub fn braced(body: &str) -> Result<String> {
    let literals = tokens(lex(body)?).into_iter().filter(|it| matches!(it, TokenTree::Literal(_)));
    let going_on =
        literals.flat_map(|it| it.span().start().line..it.span().end().line).collect_vec();
    let mut text = String::from(" {\n");
    for (line_above, line) in body.lines().enumerate() {
        let indent = if line.is_empty() || going_on.contains(&line_above) { "" } else { "    " };
        text += &format!("{indent}{line}\n");
    }
    Ok(text + "}")
}
