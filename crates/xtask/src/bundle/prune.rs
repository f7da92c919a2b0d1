//! Cuts the library items that nothing spells.
//!
//! An item that stays spells its own name, so the rules are applied until they find no new word.

use super::catalogue::Catalogue;
use super::excerpt::Excerpt;
use super::rules::Rules;
use super::source::{Words, is_test, words};
use anyhow::Result;
use itertools::Itertools;
use syn::Item;

/// Names that a program uses without spelling them. `write!` calls the second.
const IMPLIED: [&str; 2] = ["main", "write_fmt"];

/// What stays of each library's module. That is nothing if the library is not named.
pub fn prune(solution: &str, modules: &[String]) -> Result<Vec<String>> {
    let libraries: Vec<Item> = modules.iter().map(|text| syn::parse_str(text)).try_collect()?;
    let own_items = syn::parse_file(solution)?.items;
    let own_words = own_items.iter().filter(|item| !is_test(item)).flat_map(words);
    let mut rules = Rules {
        catalogue: Catalogue::of(&libraries),
        spelled: own_words.chain(IMPLIED.map(String::from)).collect(),
        types: Words::new(),
    };
    loop {
        let excerpts = std::iter::zip(modules, &libraries)
            .map(|(text, library)| Excerpt { text, rules: &rules }.library(library))
            .collect_vec();
        let kept = syn::parse_file(&excerpts.concat())?.items;
        let known = rules.spelled.len() + rules.types.len();
        rules.spelled.extend(kept.iter().flat_map(words));
        rules.types.extend(rules.catalogue.types_defined_in(&kept));
        if rules.spelled.len() + rules.types.len() == known {
            return Ok(excerpts);
        }
    }
}
