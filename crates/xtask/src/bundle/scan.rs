//! Code as a flat list of tokens, for the edits and refusals that must also see into macro calls.

use itertools::Itertools;
use proc_macro2::{Delimiter, Span, TokenTree};
use quote::ToTokens;
use std::ops::Range;

/// The signs that count as one token, so that no rule takes a part of one for something else.
const SIGNS: [&str; 3] = ["::", "::<", "!="];

/// A word, a literal, a lifetime, a bracket or a sign.
pub struct Token {
    around: [String; 5],
    pub place: Range<usize>,
}

impl Token {
    /// Its text, in the middle of the two before and the two after. Past the ends those are empty.
    pub fn around(&self) -> [&str; 5] {
        self.around.each_ref().map(String::as_str)
    }

    /// Whether it is the `crate` of `pub(crate)`.
    pub fn is_crate_visibility(&self) -> bool {
        matches!(self.around(), ["pub", "(", "crate", ")", _])
    }
}

pub fn scan(code: impl IntoIterator<Item = impl ToTokens>) -> Vec<Token> {
    let padding = [Piece::default(), Piece::default()];
    let pieces = code.into_iter().flat_map(ToTokens::into_token_stream).flat_map(pieces);
    let padded = itertools::chain!(padding.clone(), pieces.coalesce(joined), padding);
    let token =
        |five: [Piece; 5]| Token { place: five[2].place.clone(), around: five.map(|it| it.text) };
    padded.array_windows().map(token).collect()
}

#[derive(Clone, Default)]
struct Piece {
    text: String,
    place: Range<usize>,
}

fn pieces(tree: TokenTree) -> Vec<Piece> {
    let piece = |text: &str, span: Span| Piece { text: text.into(), place: span.byte_range() };
    let TokenTree::Group(group) = &tree else { return vec![piece(&tree.to_string(), tree.span())] };
    let [open, close] = match group.delimiter() {
        Delimiter::Parenthesis => ["(", ")"],
        Delimiter::Bracket => ["[", "]"],
        Delimiter::Brace | Delimiter::None => ["{", "}"],
    };
    let inside = group.stream().into_iter().flat_map(pieces).collect();
    [vec![piece(open, group.span_open())], inside, vec![piece(close, group.span_close())]].concat()
}

fn joined(first: Piece, second: Piece) -> Result<Piece, (Piece, Piece)> {
    let text = format!("{}{}", first.text, second.text);
    let is_sign = first.place.end == second.place.start && SIGNS.contains(&&*text);
    match is_sign || first.text == "'" {
        true => Ok(Piece { text, place: first.place.start..second.place.end }),
        false => Err((first, second)),
    }
}
