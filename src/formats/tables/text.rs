//! A file's bytes as text.

use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use crate::domain::fault::Fault;

/// With fewer than this outside ASCII, the detector now and then takes Chinese for Korean, Japanese or Russian.
const BYTES_TO_GO_BY: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    pub fn usual() -> [Self; 8] {
        [UTF_8, GBK, BIG5, SHIFT_JIS, EUC_KR, WINDOWS_1252, WINDOWS_1250, WINDOWS_1251].map(Self)
    }

    pub fn name(self) -> &'static str {
        self.0.name()
    }
}

impl FromStr for Encoding {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        encoding_rs::Encoding::for_label_no_replacement(typed.as_bytes()).map(Self).ok_or(Fault::NotEncoding)
    }
}

pub(super) struct Decoded {
    pub text: String,
    /// `None` for ASCII.
    pub encoding: Option<Encoding>,
    pub is_in_doubt: bool,
}

/// Where it is in doubt, it is Chinese.
fn guess(bytes: &[u8]) -> (Encoding, bool) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Lines of ASCII tell it nothing, and cost as much to read.
    for line in bytes.split_inclusive(|byte| *byte == b'\n').filter(|line| !line.is_ascii()) {
        detector.feed(line, false);
    }
    detector.feed(&[], true);
    let [anywhere, in_china] = [None, Some(&b"cn"[..])].map(|country| detector.guess(country, Utf8Detection::Allow));
    let is_short = bytes.iter().filter(|byte| !byte.is_ascii()).count() < BYTES_TO_GO_BY;
    let is_in_doubt = is_short && in_china == GBK && anywhere != GBK && anywhere != WINDOWS_1252;
    (Encoding(if is_in_doubt { in_china } else { anywhere }), is_in_doubt)
}

pub(super) fn decoded(bytes: &[u8], given: Option<Encoding>) -> Result<Decoded, Fault> {
    let (Encoding(chosen), is_in_doubt) = given.map_or_else(|| guess(bytes), |given| (given, false));
    let (text, used, is_damaged) = chosen.decode(bytes);
    if text.contains('\0') {
        return Err(Fault::NotTable);
    } else if is_damaged {
        return Err(Fault::WrongEncoding);
    }
    let start = text.trim_start().chars().take(2000).collect::<String>().to_ascii_lowercase();
    let is_markup =
        start.starts_with('<') && ["<html", "<table", "<?xml", "<!doctype"].iter().any(|it| start.contains(it));
    if is_markup || start.starts_with("mime-version:") {
        return Err(Fault::WebPageAsTable);
    }
    Ok(Decoded {
        // With one kind of line end, the reader's line numbers are the editor's.
        text: text.replace("\r\n", "\n").replace('\r', "\n"),
        encoding: (!bytes.is_ascii()).then_some(Encoding(used)),
        is_in_doubt: is_in_doubt && used == chosen,
    })
}
