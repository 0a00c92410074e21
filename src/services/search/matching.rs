//! Goes through the texts that meet every need of a query. Tantivy's own unions would score each text that has any of
//! the words, and cannot rank one way of meeting a need below all others.

use tantivy::{
    DocId, Score, SegmentReader, TERMINATED,
    query::{Scorer, Weight},
};

/// A text that has only the start of a word loses this much.
const SETBACK: Score = 1000.0;

/// One way of meeting a need.
pub struct Way {
    pub weight: Box<dyn Weight>,
    pub boost: Score,
    pub is_in_full: bool,
}

/// The texts of one segment that meet a need in one way.
struct Cursor {
    scorer: Box<dyn Scorer>,
    at: DocId,
    is_in_full: bool,
}

impl Cursor {
    fn new(way: &Way, segment: &SegmentReader) -> tantivy::Result<Self> {
        let scorer = way.weight.scorer(segment, way.boost)?;
        Ok(Self { at: scorer.doc(), scorer, is_in_full: way.is_in_full })
    }

    fn first_from(&mut self, text: DocId) -> DocId {
        if self.at < text {
            self.at = if self.at + 1 == text { self.scorer.advance() } else { self.scorer.seek(text) };
        }
        self.at
    }
}

fn score(need: &mut [Cursor], text: DocId) -> Score {
    let is_in_full = need.iter().any(|way| way.at == text && way.is_in_full);
    let met = need.iter_mut().filter(|way| way.at == text && way.is_in_full == is_in_full);
    met.map(|way| way.scorer.score()).sum::<Score>() - if is_in_full { 0.0 } else { SETBACK }
}

pub fn each_match(
    needs: &[Vec<Way>],
    segment: &SegmentReader,
    mut take: impl FnMut(DocId, Score),
) -> tantivy::Result<()> {
    let cursors = |ways: &Vec<Way>| ways.iter().map(|way| Cursor::new(way, segment)).collect();
    let mut needs: Vec<Vec<Cursor>> = needs.iter().map(cursors).collect::<tantivy::Result<_>>()?;
    let first_from =
        |text, need: &mut Vec<Cursor>| need.iter_mut().map(|way| way.first_from(text)).fold(TERMINATED, DocId::min);
    let mut text = if needs.is_empty() { TERMINATED } else { 0 };
    while text != TERMINATED {
        // Each need skips to where the one before has got. If none has had to, all are met.
        let reached = needs.iter_mut().fold(text, first_from);
        if reached == text {
            take(text, needs.iter_mut().map(|need| score(need, text)).sum());
            text += 1;
        } else {
            text = reached;
        }
    }
    Ok(())
}
