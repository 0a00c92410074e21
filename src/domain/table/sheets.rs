//! Makes one table of the sheets that hold its parts.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::{Expected, Grid, Limits, Row, Sheet, SheetUse};
use crate::domain::{fault::Fault, names::folded};

impl Grid {
    /// Unless sheets are `chosen`, it is of the longest with known headings, and of all that are like it. Without a
    /// `heading_line` the headings are looked for, and with 0 there are none.
    pub fn of(
        sheets: Vec<Sheet>,
        expected: Expected,
        limits: Option<Limits>,
        heading_line: Option<u32>,
        chosen: Option<&[usize]>,
    ) -> Result<Self, Fault> {
        let mut uses = Vec::new();
        let mut grids = Vec::new();
        for (place, sheet) in sheets.into_iter().enumerate() {
            let (name, is_hidden) = (sheet.name.clone(), sheet.is_hidden);
            let grid = Self::of_sheet(sheet, expected, heading_line);
            uses.push(SheetUse { name, rows: grid.rows.len(), is_hidden, is_read: false });
            if !is_hidden && chosen.is_none_or(|chosen| chosen.contains(&place)) {
                grids.push((place, grid.jobs(expected), grid));
            }
        }
        let merit = |jobs: &[Option<usize>], grid: &Self| {
            (!grid.rows.is_empty(), jobs.iter().any(Option::is_some), grid.rows.len())
        };
        let longest = grids.iter().min_by_key(|(_, jobs, grid)| Reverse(merit(jobs, grid)));
        let (main, main_jobs, longest) = longest.ok_or(Fault::Unrecognised)?;
        let mut whole = Self {
            heading_line: longest.heading_line,
            headings: longest.headings.clone(),
            sheets: uses,
            ..Self::default()
        };
        let (main, main_jobs) = (*main, main_jobs.clone());
        grids.retain(|(place, jobs, grid)| *place == main || chosen.is_some() || whole.is_like(&main_jobs, grid, jobs));

        let has_several = grids.len() > 1;
        for (place, jobs, grid) in grids {
            let places = whole.places_for(&main_jobs, &grid.headings, &jobs);
            let is_within = |limits: &Limits| {
                !has_several
                    || whole.headings.len() <= limits.columns && whole.rows.len() + grid.rows.len() <= limits.rows
            };
            if let Some(limits) = limits.filter(|limits| !is_within(limits)) {
                return Err(limits.exceeded());
            }
            whole.sheets[place].is_read = true;
            whole.append(grid, &places, has_several.then(|| whole.sheets[place].name.as_str().into()));
        }
        let width = whole.headings.len();
        whole.rows.iter_mut().for_each(|row| row.cells.resize(width, String::new()));
        Ok(whole)
    }

    /// The column for each job that is known.
    fn jobs(&self, expected: Expected) -> Vec<Option<usize>> {
        expected.known.iter().map(|words| self.column(words).filter(|_| self.heading_line.is_some())).collect()
    }

    /// They have the same headings, or their columns do the same jobs but for one.
    fn is_like(&self, jobs: &[Option<usize>], other: &Self, its_jobs: &[Option<usize>]) -> bool {
        let headings = |grid: &Self| grid.headings.iter().map(|heading| folded(heading)).collect::<HashSet<_>>();
        let both = || jobs.iter().zip(its_jobs).map(|(own, its)| (own.is_some(), its.is_some()));
        let shared = both().filter(|(own, its)| *own && *its).count();
        let unshared = both().filter(|(own, its)| own != its).count();
        (shared > 1 && unshared <= 1) || (other.heading_line.is_some() && headings(self) == headings(other))
    }

    /// Its own column for each of another sheet's: that with the same heading or the same job, or else a new one.
    fn places_for(&mut self, jobs: &[Option<usize>], headings: &[String], its_jobs: &[Option<usize>]) -> Vec<usize> {
        let own: HashMap<String, usize> = self.headings.iter().map(|heading| folded(heading)).zip(0..).collect();
        let mut places: Vec<Option<usize>> =
            headings.iter().map(|heading| own.get(&folded(heading)).copied()).collect();
        for (own, its) in jobs.iter().zip(its_jobs).filter_map(|(own, its)| own.zip(*its)) {
            if places[its].is_none() && !places.contains(&Some(own)) {
                places[its] = Some(own);
            }
        }
        let mut add = |heading: &String| {
            self.headings.push(heading.clone());
            self.headings.len() - 1
        };
        places.into_iter().zip(headings).map(|(place, heading)| place.unwrap_or_else(|| add(heading))).collect()
    }

    fn append(&mut self, other: Self, places: &[usize], sheet: Option<Arc<str>>) {
        for mut row in other.rows {
            let mut cells = vec![String::new(); self.headings.len()];
            places.iter().zip(row.cells).for_each(|(place, cell)| cells[*place] = cell);
            row.name.sheet.clone_from(&sheet);
            self.rows.push(Row { name: row.name, cells });
        }
        for mut remark in other.remarks {
            remark.row.sheet.clone_from(&sheet);
            self.remarks.push(remark);
        }
    }
}
