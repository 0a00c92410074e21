//! Leaves out of a script the helpers' functions and key names that it never reaches. Redis runs all of a script on
//! each call, and would otherwise make, and then collect, every one of them.
//!
//! It relies on the layout that stylua gives, and on a helper being used only as `helper.name`.

use std::collections::HashSet;

struct Piece {
    /// What it defines. A piece that defines nothing is always kept.
    name: Option<String>,
    text: String,
}

/// Gives `helpers`, pruned, and then all of `body`.
pub(super) fn without_unused(helpers: &str, body: String) -> String {
    let mut pieces = pieces(helpers);
    pieces.push(Piece { name: None, text: body });
    let (mut reached, mut is_kept) = (HashSet::new(), vec![false; pieces.len()]);
    loop {
        let known = reached.len();
        for (piece, is_kept) in pieces.iter().zip(&mut is_kept).rev() {
            if !*is_kept && piece.name.as_deref().is_none_or(|name| reached.contains(name)) {
                *is_kept = true;
                reached.extend(piece.text.split(|letter: char| !letter.is_alphanumeric() && !"_.".contains(letter)));
            }
        }
        if reached.len() == known {
            return pieces.iter().zip(is_kept).filter(|(_, is_kept)| *is_kept).map(|(piece, _)| &*piece.text).collect();
        }
    }
}

fn pieces(helpers: &str) -> Vec<Piece> {
    let mut lines = helpers.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("--"));
    let (mut pieces, mut is_in_keys) = (Vec::new(), false);
    while let Some(line) = lines.next() {
        is_in_keys = line.starts_with("local keys = ") || is_in_keys && !line.starts_with("end)()");
        let function =
            line.trim_start_matches("local ").strip_prefix("function ").and_then(|rest| rest.split_once('('));
        let key = line.strip_prefix("  ").and_then(|rest| rest.split_once(" = ")).filter(|_| is_in_keys);
        pieces.push(if let Some((name, _)) = function {
            let body: String = lines.by_ref().take_while(|line| *line != "end\n").collect();
            Piece { name: Some(name.into()), text: format!("{line}{body}end\n") }
        } else {
            Piece { name: key.map(|(name, _)| format!("keys.{name}")), text: line.into() }
        });
    }
    pieces
}

#[cfg(test)]
mod tests {
    use crate::store::script::{reading, writing};

    #[test]
    fn a_script_keeps_what_it_reaches_however_indirectly_and_nothing_else() {
        let vote = &writing!("votes/vote.lua").source;
        for reached in ["function rankings.write(", "function rankings.tags(", "  tagged = ", "local function each("] {
            assert!(vote.contains(reached), "{reached}");
        }
        for unreached in ["function rankings.page(", "local function bisect(", "  wallets = "] {
            assert!(!vote.contains(unreached), "{unreached}");
        }
        assert!(reading!("articles/list.lua").source.contains("local function bisect("));
    }
}
