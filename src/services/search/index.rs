//! One board's articles and comments, by their words.

use std::ops::Bound;

use parking_lot::RwLock;
use tantivy::{
    Index, IndexReader, IndexWriter, ReloadPolicy, TantivyDocument, Term,
    query::{
        self, AllQuery, BooleanQuery, BoostQuery, ConstScoreQuery, EnableScoring, InvertedIndexRangeQuery, Occur,
        PhraseQuery, TermQuery,
    },
    schema::{FAST, Field, INDEXED, IndexRecordOption, STRING, Schema, TEXT},
    tokenizer::{PreTokenizedString, Token},
};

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
/// The very link that was pasted gains this much, and a text that has only the start of a word loses it.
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
}

pub struct Words {
    index: Index,
    reader: IndexReader,
    /// By id. The comments of an article that is not listed stay in the index, and are passed over.
    listed: RwLock<Vec<Option<Listing>>>,
    /// An article's id, or minus a comment's.
    id: Field,
    article: Field,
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
        let id = schema.add_i64_field("id", INDEXED | FAST);
        let article = schema.add_u64_field("article", FAST);
        let [title, rest] = ["title", "rest"].map(|name| schema.add_text_field(name, TEXT));
        let [address, link_identity] = ["address", "link_identity"].map(|name| schema.add_text_field(name, STRING));
        let index = Index::create_in_ram(schema.build());
        let reader = index.reader_builder().reload_policy(ReloadPolicy::Manual).try_into()?;
        Ok(Self { index, reader, listed: RwLock::default(), id, article, title, rest, address, link_identity })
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
            writer.add_document(self.document(-i64::from(comment.id.0), comment.article, &comment.content))?;
        }
        self.note_listed(&texts);
        Ok(writer)
    }

    fn note_listed(&self, texts: &Texts) {
        let mut listed = self.listed.write();
        let void = texts.edited.iter().map(|id| (*id, None));
        let listing =
            |it: &Article| (it.id, Some(Listing { posted_at: it.posted_at, has_content: it.content.is_some() }));
        for (ArticleId(id), listing) in void.chain(texts.articles.iter().map(listing)) {
            let length = listed.len().max(id as usize + 1);
            listed.resize(length, None);
            listed[id as usize] = listing;
        }
    }

    fn document(&self, id: i64, article: ArticleId, rest: &str) -> TantivyDocument {
        let mut document = TantivyDocument::new();
        document.add_i64(self.id, id);
        document.add_u64(self.article, article.0.into());
        document.add_pre_tokenized_text(self.rest, tokens(rest));
        document
    }

    fn document_of(&self, article: &Article) -> TantivyDocument {
        let author = article.byline.as_ref().unwrap_or(&article.author);
        let [content, domain] = [article.content.as_deref(), article.domain()].map(Option::unwrap_or_default);
        let rest = [content, domain, author, &article.tags.join(" ")].join(" ");
        let mut document = self.document(article.id.0.into(), article.id, &rest);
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
        let weight = self.compiled(query).weight(EnableScoring::enabled_from_searcher(&searcher))?;
        let listed = self.listed.read();
        let mut hits = Vec::new();
        for segment in searcher.segment_readers() {
            let ids = segment.fast_fields().i64("id")?.first_or_default_col(0);
            let articles = segment.fast_fields().u64("article")?.first_or_default_col(0);
            weight.for_each(segment, &mut |document, score| {
                let article = ArticleId(articles.get_val(document) as u32);
                let listing = listed.get(article.0 as usize).copied().flatten();
                if let Some(listing) = listing.filter(|_| !segment.is_deleted(document)) {
                    let comment = u32::try_from(-ids.get_val(document)).ok().map(CommentId);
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

    fn compiled(&self, query: &Query) -> Part {
        let met = |need| any_of(self.in_full(need).into_iter().chain(self.by_start_only(need)).collect());
        Box::new(BooleanQuery::intersection(query.needs.iter().map(met).collect()))
    }

    fn in_full(&self, need: &Need) -> Vec<Part> {
        let mut parts = Vec::new();
        for words in &need.phrases {
            parts.push(Box::new(BoostQuery::new(phrase(self.title, words), TITLE_WEIGHT)) as Part);
            parts.push(phrase(self.rest, words));
        }
        if let Some(Link { address, identity }) = &need.link {
            let start = bare_address(address).trim_end_matches('/');
            parts.extend(['/', '?', '&'].map(|mark| longer_than(self.address, &format!("{start}{mark}"), 1.0)));
            parts
                .push(Box::new(ConstScoreQuery::new(phrase(self.link_identity, std::slice::from_ref(identity)), LEAD)));
        }
        parts
    }

    fn by_start_only(&self, need: &Need) -> Option<Part> {
        let start = need.start.as_ref()?;
        let by_start = any_of(vec![longer_than(self.title, start, TITLE_WEIGHT), longer_than(self.rest, start, 1.0)]);
        let setback: Part = Box::new(ConstScoreQuery::new(Box::new(AllQuery), -LEAD));
        let parts = vec![(Occur::Must, by_start), (Occur::Must, setback), (Occur::MustNot, any_of(self.in_full(need)))];
        Some(Box::new(BooleanQuery::new(parts)))
    }
}

fn longer_than(field: Field, start: &str, score: f32) -> Part {
    let [first, last] =
        [start.into(), format!("{start}{}", char::MAX)].map(|text: String| Term::from_field_text(field, &text));
    let range = InvertedIndexRangeQuery::new(Bound::Excluded(first), Bound::Included(last));
    Box::new(ConstScoreQuery::new(Box::new(range), score))
}

fn any_of(parts: Vec<Part>) -> Part {
    Box::new(BooleanQuery::union(parts))
}

fn phrase(field: Field, words: &[String]) -> Part {
    let term = |word: &String| Term::from_field_text(field, word);
    match words {
        [word] => Box::new(TermQuery::new(term(word), IndexRecordOption::WithFreqs)),
        _ => Box::new(PhraseQuery::new(words.iter().map(term).collect())),
    }
}
