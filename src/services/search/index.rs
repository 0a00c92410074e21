//! One board's articles and comments, by their words.

use std::ops::Bound;

use parking_lot::RwLock;
use tantivy::{
    Index, IndexReader, IndexWriter, ReloadPolicy, TantivyDocument, Term,
    query::{self, ConstScoreQuery, EnableScoring, InvertedIndexRangeQuery, PhraseQuery, TermQuery},
    schema::{FAST, Field, INDEXED, IndexRecordOption, STRING, Schema, TEXT},
    tokenizer::{PreTokenizedString, Token},
};

use super::matching::{Way, each_match};
use crate::{
    domain::{
        articles::{
            Article, ArticleStatus,
            link::Link,
            search::{
                Need, Query, bare_address,
                words::{self, terms, words},
            },
        },
        ids::{ArticleId, CommentId},
    },
    store::Texts,
};

/// The least that a writer takes. It is held only while there is something to write.
const WRITER_BYTES: usize = 15_000_000;
const TITLE_WEIGHT: f32 = 3.0;
/// The very link that was pasted gains this much.
const LEAD: f32 = 1000.0;
/// What an article says itself counts for more.
const COMMENT_WEIGHT: f32 = 0.5;

type Part = Box<dyn query::Query>;

#[derive(Clone, Copy)]
pub struct Hit {
    pub article: ArticleId,
    /// The best of its comments, if its own words are not enough.
    pub comment: Option<CommentId>,
    pub score: f32,
    pub listing: Listing,
}

#[derive(Clone, Copy)]
pub struct Listing {
    pub posted_at: i64,
    pub has_content: bool,
    /// Its votes, if they were final when it was indexed.
    pub sealed_votes: Option<u32>,
}

pub struct Words {
    index: Index,
    reader: IndexReader,
    /// By id. The comments of an article that is not listed stay in the index, and are passed over.
    listed: RwLock<Vec<Option<Listing>>>,
    /// An article's id, or minus a comment's.
    id: Field,
    /// The article's id in the upper half, and any comment's in the lower.
    source: Field,
    title: Field,
    /// The content, tags, author and site.
    rest: Field,
    address: Field,
    link_identity: Field,
}

fn tokens(text: &str) -> PreTokenizedString {
    let token = |term: words::Term| Token {
        position: term.words.start,
        position_length: 1,
        text: term.text,
        offset_from: 0,
        offset_to: 0,
    };
    PreTokenizedString { text: String::new(), tokens: terms(&words(text)).into_iter().map(token).collect() }
}

impl Words {
    pub fn new() -> tantivy::Result<Self> {
        let mut schema = Schema::builder();
        let id = schema.add_i64_field("id", INDEXED);
        let source = schema.add_u64_field("source", FAST);
        let [title, rest] = ["title", "rest"].map(|name| schema.add_text_field(name, TEXT));
        let [address, link_identity] = ["address", "link_identity"].map(|name| schema.add_text_field(name, STRING));
        let index = Index::create_in_ram(schema.build());
        let reader = index.reader_builder().reload_policy(ReloadPolicy::Manual).try_into()?;
        Ok(Self { index, reader, listed: RwLock::default(), id, source, title, rest, address, link_identity })
    }

    pub fn article_count(&self) -> usize {
        self.listed.read().len()
    }

    pub fn write(&self, writer: Option<IndexWriter>, texts: Texts) -> tantivy::Result<IndexWriter> {
        let writer = writer.map_or_else(|| self.index.writer_with_num_threads(1, WRITER_BYTES), Ok)?;
        for id in &texts.edited {
            writer.delete_term(Term::from_field_i64(self.id, id.0.into()));
        }
        for id in &texts.edited_comments {
            writer.delete_term(Term::from_field_i64(self.id, -i64::from(id.0)));
        }
        for article in &texts.articles {
            writer.add_document(self.document_of(article))?;
        }
        for comment in texts.comments.iter().filter(|comment| comment.status == ArticleStatus::Listed) {
            writer.add_document(self.document(comment.article, Some(comment.id), &comment.content))?;
        }
        self.note_listed(&texts);
        Ok(writer)
    }

    fn note_listed(&self, texts: &Texts) {
        let mut listed = self.listed.write();
        let void = texts.edited.iter().map(|id| (*id, None));
        let listing = |it: &Article| {
            let sealed_votes = it.votes.filter(|_| texts.sealed.contains(&it.id));
            (it.id, Some(Listing { posted_at: it.posted_at, has_content: it.content.is_some(), sealed_votes }))
        };
        for (ArticleId(id), listing) in void.chain(texts.articles.iter().map(listing)) {
            let length = listed.len().max(id as usize + 1);
            listed.resize(length, None);
            listed[id as usize] = listing;
        }
    }

    fn document(&self, article: ArticleId, comment: Option<CommentId>, rest: &str) -> TantivyDocument {
        let mut document = TantivyDocument::new();
        document.add_i64(self.id, comment.map_or(article.0.into(), |id| -i64::from(id.0)));
        document.add_u64(self.source, u64::from(article.0) << 32 | u64::from(comment.unwrap_or_default().0));
        document.add_pre_tokenized_text(self.rest, tokens(rest));
        document
    }

    fn document_of(&self, article: &Article) -> TantivyDocument {
        let author = article.byline.as_ref().unwrap_or(&article.author);
        let [content, domain] = [article.content.as_deref(), article.domain()].map(Option::unwrap_or_default);
        let rest = [content, domain, author, &article.tags.join(" ")].join(" ");
        let mut document = self.document(article.id, None, &rest);
        document.add_pre_tokenized_text(self.title, tokens(&article.title));
        if let Some(link) = article.link.as_ref().and_then(|link| link.parse::<Link>().ok()) {
            document.add_text(self.address, bare_address(&link.address));
            document.add_text(self.link_identity, link.identity);
        }
        document
    }

    pub fn commit(&self, writer: &mut IndexWriter) -> tantivy::Result<()> {
        writer.commit()?;
        self.reader.reload()
    }

    pub fn finish(&self, mut writer: IndexWriter) -> tantivy::Result<()> {
        writer.commit()?;
        writer.wait_merging_threads()?;
        self.reader.reload()
    }

    /// One for each article, in the order of their ids.
    pub fn find(&self, query: &Query) -> tantivy::Result<Vec<Hit>> {
        let searcher = self.reader.searcher();
        let scoring = EnableScoring::enabled_from_searcher(&searcher);
        let needs: Vec<_> =
            query.needs.iter().map(|need| self.ways_to_meet(need, scoring)).collect::<Result<_, _>>()?;
        let listed = self.listed.read();
        let mut hits = Vec::new();
        for segment in searcher.segment_readers() {
            let sources = segment.fast_fields().u64("source")?.values;
            each_match(&needs, segment, |document, score| {
                let source = sources.get_val(document);
                let article = ArticleId((source >> 32) as u32);
                let listing = listed.get(article.0 as usize).copied().flatten();
                if let Some(listing) = listing.filter(|_| !segment.is_deleted(document)) {
                    let comment = Some(CommentId(source as u32)).filter(|id| id.0 > 0);
                    let score = if comment.is_some() && score > 0.0 { score * COMMENT_WEIGHT } else { score };
                    hits.push(Hit { article, comment, score, listing });
                }
            })?;
        }
        let key = |hit: &Hit| (hit.article, hit.score < 0.0, hit.comment.is_some());
        hits.sort_by(|one, other| key(one).cmp(&key(other)).then(other.score.total_cmp(&one.score)));
        hits.dedup_by_key(|hit| hit.article);
        Ok(hits)
    }

    fn ways_to_meet(&self, need: &Need, scoring: EnableScoring) -> tantivy::Result<Vec<Way>> {
        let fields = [(self.title, TITLE_WEIGHT), (self.rest, 1.0)];
        let way = |part: Part, boost, is_in_full| Ok(Way { weight: part.weight(scoring)?, boost, is_in_full });
        let mut ways = Vec::new();
        for (field, boost) in fields {
            ways.extend(need.phrases.iter().map(|words| way(phrase(field, words), boost, true)));
            ways.extend(need.start.iter().map(|start| way(longer_than(field, start), boost, false)));
        }
        if let Some(Link { address, identity }) = &need.link {
            let start = bare_address(address).trim_end_matches('/');
            ways.extend(
                ['/', '?', '&'].map(|mark| way(longer_than(self.address, &format!("{start}{mark}")), 1.0, true)),
            );
            let same_page = phrase(self.link_identity, std::slice::from_ref(identity));
            ways.push(way(Box::new(ConstScoreQuery::new(same_page, 1.0)), LEAD, true));
        }
        ways.into_iter().collect()
    }
}

/// Each text that it finds scores 1.
fn longer_than(field: Field, start: &str) -> Part {
    let [first, last] =
        [start.into(), format!("{start}{}", char::MAX)].map(|text: String| Term::from_field_text(field, &text));
    Box::new(InvertedIndexRangeQuery::new(Bound::Excluded(first), Bound::Included(last)))
}

fn phrase(field: Field, words: &[String]) -> Part {
    let term = |word: &String| Term::from_field_text(field, word);
    match words {
        [word] => Box::new(TermQuery::new(term(word), IndexRecordOption::WithFreqs)),
        _ => Box::new(PhraseQuery::new(words.iter().map(term).collect())),
    }
}
