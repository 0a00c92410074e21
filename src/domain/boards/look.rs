//! A board's own face.

use serde::{Deserialize, Serialize};

use crate::domain::{choices::choices, text::Markdown};

/// What a board is about, and its rules.
pub type About = Markdown<5000>;

choices! {
    #[derive(Default)]
    pub enum Theme {
        #[default]
        Festive = "festive",
        Sober = "sober",
        /// For a projector in a bright room.
        Light = "light",
    }
}

choices! {
    pub enum Emblem {
        Logo = "logo",
        /// Behind all that the projector shows.
        Backdrop = "backdrop",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Look {
    pub theme: Theme,
    /// Six hex digits. Without it, the theme has its own.
    pub accent: Option<String>,
    /// These three are versions, which change with the contents.
    pub logo: Option<String>,
    pub backdrop: Option<String>,
    pub about: Option<String>,
}

impl Look {
    pub fn version_of(&self, emblem: Emblem) -> Option<&str> {
        match emblem {
            Emblem::Logo => self.logo.as_deref(),
            Emblem::Backdrop => self.backdrop.as_deref(),
        }
    }
}
