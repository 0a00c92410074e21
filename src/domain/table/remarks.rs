//! What is said of a row that is not taken as it stands.

use std::sync::Arc;

use super::Row;
use crate::{domain::fault::Fault, i18n::Language};

/// Enough to know a row by.
const QUOTED_CHARACTERS: usize = 40;

/// Where a row is in its file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RowName {
    /// If several sheets are read.
    pub sheet: Option<Arc<str>>,
    /// As the spreadsheet numbers it.
    pub line: u32,
    /// Tells apart the rows that were written side by side on one line.
    pub part: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A lone cell above the headings.
    Title,
    AboveHeadings,
    HeadingsAgain,
    Hidden,
    Total,
    Note,
    Drawing,
    SpareCells,
    /// With the column's heading.
    Blank(String),
    BadCell(String, Fault),
    Repeat(RowName),
    SameKey(String, RowName),
    /// With the heading, and the name of the guest who has that key already.
    SomebodyElses(String, String),

    // A row with one of these is kept.
    UnknownHeadings,
    Namesake(RowName),
    CodeForBlank(String),
    CodeForDamaged(String),
    NumberInName,
    ReplacesSecret(String),
    ListedName,
    TagsLeftOut,
    CommentLeftOut(Fault),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub row: RowName,
    /// Its start.
    pub text: String,
    pub cause: Cause,
}

impl RowName {
    pub fn worded(&self, t: Language) -> String {
        self.sheet.as_ref().map_or_else(|| t.row_number(self.line), |sheet| t.row_of_sheet(self.line, sheet))
    }
}

impl Cause {
    pub fn leaves_out(&self) -> bool {
        use Cause::*;
        !matches!(
            self,
            UnknownHeadings
                | Namesake(_)
                | CodeForBlank(_)
                | CodeForDamaged(_)
                | NumberInName
                | ReplacesSecret(_)
                | ListedName
                | TagsLeftOut
                | CommentLeftOut(_)
        )
    }

    pub fn worded(&self, t: Language) -> String {
        match self {
            Self::Title | Self::AboveHeadings => t.is_above_headings().into(),
            Self::HeadingsAgain => t.is_headings_again().into(),
            Self::Hidden => t.is_hidden_row().into(),
            Self::Total => t.is_a_total().into(),
            Self::Note => t.is_a_note().into(),
            Self::Drawing => t.is_a_drawing().into(),
            Self::SpareCells => t.has_spare_cells().into(),
            Self::Blank(heading) => t.has_nothing_under(heading),
            Self::BadCell(heading, fault) => t.in_field(heading, &fault.worded(t)),
            Self::Repeat(first) => t.repeats_row(&first.worded(t)),
            Self::SameKey(heading, first) => t.has_same_key(heading, &first.worded(t)),
            Self::SomebodyElses(heading, name) => t.key_is_somebody_elses(heading, name),
            Self::ReplacesSecret(heading) => t.replaces_secret(heading),
            Self::ListedName => t.has_a_listed_name().into(),
            Self::TagsLeftOut => t.tags_left_out().into(),
            Self::NumberInName => t.has_number_in_name().into(),
            Self::UnknownHeadings => t.is_taken_for_headings().into(),
            Self::Namesake(first) => t.is_a_namesake(&first.worded(t)),
            Self::CodeForBlank(heading) => t.code_for_blank(heading),
            Self::CodeForDamaged(heading) => t.code_for_damaged(heading),
            Self::CommentLeftOut(fault) => t.comment_left_out(&fault.worded(t)),
        }
    }
}

impl Row {
    pub fn remark(&self, cause: Cause) -> Remark {
        let cells = self.filled().flat_map(|cell| " · ".chars().chain(cell.chars())).skip(3);
        let mut text: String =
            cells.map(|it| if it.is_control() { ' ' } else { it }).take(QUOTED_CHARACTERS + 1).collect();
        if text.chars().count() > QUOTED_CHARACTERS {
            text.pop();
            text.push('…');
        }
        Remark { row: self.name.clone(), text, cause }
    }
}
