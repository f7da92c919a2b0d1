//! The names in a piece of code. They come from its tokens, so those inside macros count too.

use super::tree::Segments;
use itertools::Itertools;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

pub enum Mention {
    /// A name or a path, which the module's items and imports explain.
    Path(Segments),
    /// A method, or a member of a type that is not spelled out.
    Member(String),
    Macro(String),
}

pub fn mentions(code: TokenStream) -> Vec<Mention> {
    let tokens = code.into_iter().collect_vec();
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(group) => found.extend(mentions(group.stream())),
            TokenTree::Literal(literal) => found.extend(captures(&literal.to_string())),
            TokenTree::Ident(_) => found.extend(at_name(&tokens[..at], &tokens[at..])),
            TokenTree::Punct(_) => {}
        }
    }
    found
}

/// What the name that opens `rest` mentions.
fn at_name(before: &[TokenTree], rest: &[TokenTree]) -> Option<Mention> {
    let name = rest[0].to_string();
    let is_called = matches!(rest.get(1), Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Parenthesis);
    match before {
        [.., TokenTree::Ident(word)] if word == "fn" => None,
        _ if ends_with(before, ".") && !ends_with(before, "..") => {
            (is_called || starts_with(&rest[1..], "::")).then_some(Mention::Member(name))
        }
        // A later segment is part of the path, unless its type is `Self`, `$T` or ends with `>`.
        [earlier @ .., owner, _, _] if ends_with(before, "::") => {
            let is_spelled = matches!(owner, TokenTree::Ident(owner) if owner != "Self");
            (!is_spelled || ends_with(earlier, "$")).then_some(Mention::Member(name))
        }
        _ => {
            let (mut path, mut rest) = (vec![name], &rest[1..]);
            while let (true, [_, _, TokenTree::Ident(next), after @ ..]) =
                (starts_with(rest, "::"), rest)
            {
                path.push(next.to_string());
                rest = after;
            }
            match rest {
                [_, TokenTree::Group(_), ..] if starts_with(rest, "!") => {
                    path.pop().map(Mention::Macro)
                }
                _ => Some(Mention::Path(path)),
            }
        }
    }
}

/// The constants that a format string may capture, as in `{LIMIT}` or `{:WIDTH$}`.
fn captures(literal: &str) -> Vec<Mention> {
    let fields = literal.split('{').skip(1).filter_map(|rest| rest.split('}').next());
    let names = fields
        .flat_map(|field| field.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    names
        .filter(|name| !name.is_empty())
        .map(|name| Mention::Path(vec![name.to_string()]))
        .collect()
}

/// Whether the tokens spell `operator`, with no space inside it.
fn spells(tokens: &[TokenTree], operator: &str) -> bool {
    tokens.len() == operator.len()
        && tokens.iter().zip(operator.chars()).enumerate().all(|(at, (token, sign))| {
            let is_last = at + 1 == operator.len();
            matches!(token, TokenTree::Punct(it) if it.as_char() == sign && (is_last || it.spacing() == Spacing::Joint))
        })
}

fn starts_with(tokens: &[TokenTree], operator: &str) -> bool {
    spells(&tokens[..operator.len().min(tokens.len())], operator)
}

fn ends_with(tokens: &[TokenTree], operator: &str) -> bool {
    spells(&tokens[tokens.len().saturating_sub(operator.len())..], operator)
}
