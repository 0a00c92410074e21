//! Reads a key in pieces, with plain commands, which cost Redis less than a script's.

use redis::{Cmd, FromRedisValue, ParsingError, Value, cmd};
use rmp::encode::{write_array_len, write_sint, write_str_len};

use super::archive::Kind;

/// These keep a reply short enough for votes to pass between.
const ROWS_IN_A_PIECE: usize = 250;
const BYTES_AT_FIRST: usize = 4096;

/// The arguments that would add one element.
type Row = Vec<Vec<u8>>;

/// How far a key has been read.
pub(super) struct Reading {
    kind: Kind,
    /// What `TYPE` gave.
    name: String,
    offset: usize,
    cursor: Option<Vec<u8>>,
    /// A string is one row, however long. Where many keys are read at once, only its start is asked for.
    is_a_glance: bool,
    pub is_done: bool,
}

impl Reading {
    /// `None` if there is no such key.
    pub fn of_type(name: String, is_a_glance: bool) -> Option<Self> {
        let kind = serde_json::from_value(name.as_str().into()).ok()?;
        Some(Self { kind, name, offset: 0, cursor: None, is_a_glance, is_done: false })
    }

    pub fn next_command(&self, key: &[u8]) -> Cmd {
        let cursor = self.cursor.as_deref();
        let scan = (cursor.unwrap_or(b"0"), "COUNT", ROWS_IN_A_PIECE);
        let range = (self.offset, self.offset + ROWS_IN_A_PIECE - 1);
        match self.kind {
            Kind::String if self.is_a_glance => cmd("GETRANGE").arg(key).arg((0, BYTES_AT_FIRST - 1)).take(),
            Kind::String => cmd("GET").arg(key).take(),
            Kind::Hash => cmd("HSCAN").arg(key).arg(scan).take(),
            Kind::Set => cmd("SSCAN").arg(key).arg(scan).take(),
            Kind::List => cmd("LRANGE").arg(key).arg(range).take(),
            Kind::Zset => cmd("ZRANGE").arg(key).arg(range).arg("WITHSCORES").take(),
            Kind::Stream => {
                let start = cursor.map_or(b"-".to_vec(), |last| [b"(", last].concat());
                cmd("XRANGE").arg(key).arg((start, "+", "COUNT", ROWS_IN_A_PIECE)).take()
            }
        }
    }

    /// Takes the reply to that command, and gives it as a piece of an archive: see `Piece` in archive.rs.
    pub fn take_in(&mut self, reply: Value, suffix: &[u8], expires_at_ms: i64) -> Result<Vec<u8>, ParsingError> {
        let rows = self.rows_in(reply)?;
        let piece = if rows.is_empty() { Vec::new() } else { self.encoded(suffix, expires_at_ms, &rows) };
        self.offset += rows.len();
        Ok(piece)
    }

    fn rows_in(&mut self, reply: Value) -> Result<Vec<Row>, ParsingError> {
        let rows: Vec<Row> = match self.kind {
            Kind::String => {
                let text = Vec::<u8>::from_redis_value(reply)?;
                self.is_done = !self.is_a_glance || text.len() < BYTES_AT_FIRST;
                return Ok(vec![vec![text]]);
            }
            Kind::Hash | Kind::Set => {
                let (cursor, found) = <(Vec<u8>, Row)>::from_redis_value(reply)?;
                self.is_done = cursor == b"0";
                self.cursor = Some(cursor);
                let width = if self.kind == Kind::Hash { 2 } else { 1 };
                let rows = 0..found.len() / width;
                let mut found = found.into_iter();
                return Ok(rows.map(|_| found.by_ref().take(width).collect()).collect());
            }
            Kind::List => Row::from_redis_value(reply)?.into_iter().map(|item| vec![item]).collect(),
            Kind::Zset => {
                let members = Vec::<(Vec<u8>, String)>::from_redis_value(reply)?;
                members.into_iter().map(|(member, score)| vec![score.into_bytes(), member]).collect()
            }
            Kind::Stream => {
                let entries =
                    Vec::<Value>::from_redis_value(reply)?.into_iter().map(<(Vec<u8>, Row)>::from_redis_value);
                entries.map(|entry| entry.map(|(id, fields)| [vec![id], fields].concat())).collect::<Result<_, _>>()?
            }
        };
        self.is_done = rows.len() < ROWS_IN_A_PIECE;
        self.cursor = rows.last().map(|row| row[0].clone());
        Ok(rows)
    }

    fn encoded(&self, suffix: &[u8], expires_at_ms: i64, rows: &[Row]) -> Vec<u8> {
        const IN_MEMORY: &str = "writing to memory cannot fail";
        // Redis's MessagePack has no type for bytes, and takes any in a string.
        let write_bytes = |piece: &mut Vec<u8>, bytes: &[u8]| {
            write_str_len(piece, bytes.len() as u32).expect(IN_MEMORY);
            piece.extend_from_slice(bytes);
        };
        let mut piece = Vec::with_capacity(512);
        write_array_len(&mut piece, 5).expect(IN_MEMORY);
        write_bytes(&mut piece, suffix);
        write_bytes(&mut piece, self.name.as_bytes());
        write_sint(&mut piece, expires_at_ms).expect(IN_MEMORY);
        write_sint(&mut piece, self.offset as i64).expect(IN_MEMORY);
        write_array_len(&mut piece, rows.len() as u32).expect(IN_MEMORY);
        for row in rows {
            write_array_len(&mut piece, row.len() as u32).expect(IN_MEMORY);
            row.iter().for_each(|argument| write_bytes(&mut piece, argument));
        }
        piece
    }
}
