//! The backup file: a signature, the data format, gzipped pages, and the SHA-256 of all that.
//!
//! A page is its root (0 for the site), its length, and [`Piece`]s in MessagePack. Numbers are 32-bit
//! and big-endian. A root's own hash is its last page, and the site is the last root.

use std::{
    collections::BTreeSet,
    fs::File,
    io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::Deserialize;
use serde_bytes::ByteBuf;
use sha2::{Digest, Sha256};

use crate::{
    domain::ids::BoardId,
    store::{engine::connection::Root, migrations::check_format},
};

const SIGNATURE: &[u8; 16] = b"Redboard backup\n";
const HEAD_BYTES: u64 = SIGNATURE.len() as u64 + 4;
const CHECKSUM_BYTES: u64 = 32;
/// Several times the largest thing that a site stores, which is a roster.
const LARGEST_PAGE: u32 = 128 << 20;

pub(super) struct Page {
    pub root: Root,
    pub pieces: Vec<u8>,
}

/// Some or all of one key.
#[derive(Deserialize)]
struct Piece {
    suffix: ByteBuf,
    kind: Kind,
    _expires_at_ms: i64,
    /// How many of the key's rows came before.
    offset: u32,
    rows: Vec<Vec<ByteBuf>>,
}

/// As Redis's `TYPE` names them.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    String,
    Hash,
    Set,
    List,
    Zset,
    Stream,
}

impl Kind {
    /// Whether Redis would take the row as one element.
    fn takes(self, row: &[ByteBuf]) -> bool {
        let text = |bytes| str::from_utf8(bytes).unwrap_or_default();
        match (self, row) {
            (Self::String | Self::Set | Self::List, [_]) | (Self::Hash, [_, _]) => true,
            (Self::Zset, [score, _]) => text(score).parse().is_ok_and(|score: f64| !score.is_nan()),
            (Self::Stream, [id, fields @ ..]) if !fields.is_empty() && fields.len() % 2 == 0 => {
                text(id).split_once('-').is_some_and(|id| <[_; 2]>::from(id).iter().all(|it| it.parse::<u64>().is_ok()))
            }
            _ => false,
        }
    }
}

#[derive(Default)]
pub struct Contents {
    pub boards: BTreeSet<BoardId>,
    pub keys: u64,
    is_complete: bool,
}

impl Contents {
    fn add(&mut self, page: &Page) -> Result<()> {
        ensure!(!self.is_complete, "it goes on after its end");
        ensure!(!page.pieces.is_empty(), "a page is empty");
        let mut rest = &page.pieces[..];
        while !rest.is_empty() {
            let piece: Piece = rmp_serde::from_read(&mut rest)?;
            let is_root = piece.suffix.is_empty() && piece.kind == Kind::Hash;
            ensure!(is_root || piece.suffix.starts_with(b":"), "a key is outside its root");
            ensure!(piece.rows.iter().all(|row| piece.kind.takes(row)), "a value does not fit its key");
            self.keys += u64::from(piece.offset == 0);
            self.is_complete |= is_root && page.root == Root::Site && piece.rows.iter().any(|row| row[0] == b"format");
        }
        if let Root::Board(board) = page.root {
            self.boards.insert(board);
        }
        Ok(())
    }
}

/// Hashes what passes through.
struct Hashing<Inner>(Inner, Sha256);

impl<Inner: Write> Write for Hashing<Inner> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).inspect(|written| self.1.update(&bytes[..*written]))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Checks each page as a restore will, so that a backup that could not be restored fails now.
pub(super) fn write(file: &File, format: u32, pages: impl Iterator<Item = Page>) -> Result<Contents> {
    let mut hashing = Hashing(BufWriter::new(file), Sha256::new());
    hashing.write_all(&[&SIGNATURE[..], &format.to_be_bytes()].concat())?;
    let mut packer = GzEncoder::new(hashing, Compression::new(3));
    let mut contents = Contents::default();
    for page in pages {
        contents.add(&page)?;
        let root = if let Root::Board(board) = page.root { board.0 } else { 0 };
        let length = u32::try_from(page.pieces.len()).ok().filter(|length| *length <= LARGEST_PAGE);
        packer.write_all([root, length.context("a value is too large")?].map(u32::to_be_bytes).as_flattened())?;
        packer.write_all(&page.pieces)?;
    }
    let Hashing(mut buffered, hash) = packer.finish()?;
    buffered.write_all(&hash.finalize())?;
    buffered.flush()?;
    file.sync_all()?;
    Ok(contents)
}

/// A backup that has been checked from end to end.
pub struct Archive {
    file: File,
    pub contents: Contents,
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self> {
        let name = path.display();
        let file = File::open(path).with_context(|| format!("could not read {name}"))?;
        ensure!(is_signed(&file), "{name} is not a Redboard backup");
        let mut archive = Self { file, contents: Contents::default() };
        let damaged = || format!("{name} is damaged");
        check_format(&name.to_string(), archive.check_sum().with_context(damaged)?)?;
        archive.contents = archive.check_pages().with_context(damaged)?;
        Ok(archive)
    }

    /// Gives the data format.
    fn check_sum(&self) -> Result<u32> {
        let mut file = &self.file;
        let format = number(&mut file)?;
        let length = file.metadata()?.len().checked_sub(CHECKSUM_BYTES).context("it is cut short")?;
        let mut hashing = Hashing(io::sink(), Sha256::new());
        let mut stated = Vec::new();
        file.rewind()?;
        io::copy(&mut file.take(length), &mut hashing)?;
        file.read_to_end(&mut stated)?;
        ensure!(hashing.1.finalize()[..] == stated, "its checksum does not match");
        Ok(format)
    }

    fn check_pages(&self) -> Result<Contents> {
        let mut contents = Contents::default();
        for page in self.pages()? {
            contents.add(&page?)?;
        }
        ensure!(contents.is_complete, "it has no site");
        Ok(contents)
    }

    pub(super) fn pages(&self) -> Result<impl Iterator<Item = Result<Page>>> {
        (&self.file).seek(io::SeekFrom::Start(HEAD_BYTES))?;
        let mut unpacked = BufReader::new(GzDecoder::new(&self.file));
        Ok(std::iter::from_fn(move || next_page(&mut unpacked).transpose()))
    }
}

pub(super) fn is_signed(mut file: &File) -> bool {
    let mut start = [0; SIGNATURE.len()];
    file.read_exact(&mut start).is_ok() && start == *SIGNATURE
}

fn next_page(unpacked: &mut impl BufRead) -> Result<Option<Page>> {
    if unpacked.fill_buf()?.is_empty() {
        return Ok(None);
    }
    let root = number(unpacked)?;
    let length = number(unpacked)?;
    ensure!(length <= LARGEST_PAGE, "a page is too large");
    let mut pieces = Vec::new();
    ensure!(unpacked.take(length.into()).read_to_end(&mut pieces)? == length as usize, "a page is cut short");
    Ok(Some(Page { root: if root == 0 { Root::Site } else { Root::Board(BoardId(root)) }, pieces }))
}

fn number(reader: &mut impl Read) -> io::Result<u32> {
    let mut bytes = [0; 4];
    reader.read_exact(&mut bytes).map(|()| u32::from_be_bytes(bytes))
}
