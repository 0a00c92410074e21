//! Highlights the blocks of code that name their language. The colours are in `style/code.css`.

use std::sync::{Arc, LazyLock};

use comrak::nodes::{AstNode, NodeValue};
use html_escape::encode_text;
use quick_cache::{Weighter, sync::Cache};
use sha2::{Digest, Sha256};
use syntect::{
    easy::ScopeRegionIterator,
    parsing::{ParseState, Scope, ScopeStack, SyntaxSet},
};

/// Of one text. The rest stays plain, and so does a block with a longer line, on which a grammar can take very long.
const MOST_BYTES: usize = 16_000;
const LONGEST_LINE: usize = 400;
const KEPT_BYTES: u64 = 8 << 20;

static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(two_face::syntax::extra_newlines);
static KEPT: LazyLock<Cache<[u8; 32], Option<Arc<str>>, ByLength>> =
    LazyLock::new(|| Cache::with_weighter(4096, KEPT_BYTES, ByLength));

/// The first that fits gives its class, which may be none.
static CLASSES: LazyLock<Vec<(Scope, &str)>> = LazyLock::new(|| {
    let classes = [
        ("comment", "remark"),
        ("string", "text"),
        ("markup.inserted", "text"),
        ("markup.deleted", "key"),
        ("constant", "value"),
        ("keyword.operator", ""),
        ("keyword", "key"),
        ("storage", "key"),
        ("entity.name", "name"),
        ("support", "name"),
    ];
    classes.map(|(scope, class)| (Scope::new(scope).expect("it is a scope"), class)).into()
});

#[derive(Clone)]
struct ByLength;

impl Weighter<[u8; 32], Option<Arc<str>>> for ByLength {
    fn weight(&self, _: &[u8; 32], html: &Option<Arc<str>>) -> u64 {
        128 + html.as_ref().map_or(0, |html| html.len() as u64)
    }
}

pub fn may_have_code(markdown: &str) -> bool {
    markdown.contains("```") || markdown.contains("~~~")
}

/// Gives how many bytes of HTML it has put in the place of blocks.
pub(super) fn colour<'a>(document: &'a AstNode<'a>) -> usize {
    let mut room = MOST_BYTES;
    let mut bytes = 0;
    for node in document.descendants() {
        let value = &mut node.data.borrow_mut().value;
        let NodeValue::CodeBlock(block) = value else { continue };
        let language = block.info.split([' ', ',', '{']).next().unwrap_or_default();
        let code = &block.literal;
        if language.is_empty() || code.len() > room || code.lines().any(|line| line.len() > LONGEST_LINE) {
            continue;
        }
        room -= code.len();
        let key: [u8; 32] = Sha256::digest([language, "\n", code].concat()).into();
        let Ok(html) = KEPT.get_or_insert_with(&key, || Ok::<_, !>(highlighted(language, code)));
        if let Some(html) = html {
            bytes += html.len();
            *value = NodeValue::Raw(format!("<pre><code class=\"coloured\">{html}</code></pre>\n"));
        }
    }
    bytes
}

fn highlighted(language: &str, code: &str) -> Option<Arc<str>> {
    let mut parser = ParseState::new(SYNTAXES.find_syntax_by_token(language)?);
    let mut scopes = ScopeStack::new();
    let mut runs: Vec<(&str, String)> = Vec::new();
    for line in code.split_inclusive('\n') {
        for (text, step) in ScopeRegionIterator::new(&parser.parse_line(line, &SYNTAXES).ok()?, line) {
            scopes.apply(step).ok()?;
            match (runs.last_mut(), class_of(&scopes)) {
                _ if text.is_empty() => {}
                (Some((last, run)), class) if *last == class => *run += text,
                (_, class) => runs.push((class, text.into())),
            }
        }
    }
    let span = |(class, run): &(&str, String)| match *class {
        "" => encode_text(run).into_owned(),
        class => format!("<span class=\"{class}\">{}</span>", encode_text(run)),
    };
    Some(runs.iter().map(span).collect::<String>().into())
}

fn class_of(scopes: &ScopeStack) -> &'static str {
    let class = |scope: &Scope| CLASSES.iter().find(|(start, _)| start.is_prefix_of(*scope)).map(|(_, class)| *class);
    scopes.as_slice().iter().rev().find_map(class).unwrap_or_default()
}
