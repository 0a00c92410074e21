//! An article's link: tidied at the front, and otherwise kept as typed.

#[cfg(feature = "ssr")]
mod identity;
#[cfg(feature = "ssr")]
mod reading;
#[cfg(test)]
mod tests;
#[cfg(feature = "ssr")]
mod trackers;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub address: String,
    /// The same for links that lead to the same page.
    pub identity: String,
}
