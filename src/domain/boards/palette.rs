//! The shades of an accent colour. Whatever is chosen, text in them, or on them, can be read.

use std::{fmt, str::FromStr};

use crate::domain::{fault::Fault, text::ascii_number};

/// WCAG's least contrast for ordinary text is 4.5.
const READABLE: f64 = 4.6;
const WHITE: Colour = Colour([255; 3]);
const BLACK: Colour = Colour([0; 3]);
/// As in style/0-tokens.css: the darkest ground of a light page, and the ground of a dark one's cards and its lightest.
const WASH: Colour = Colour([0xf0, 0xec, 0xe5]);
const DARK_CARD: Colour = Colour([0x21, 0x1e, 0x1c]);
const DARK_WASH: Colour = Colour([0x2b, 0x27, 0x24]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour([u8; 3]);

impl FromStr for Colour {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let typed = ascii_number(typed);
        let digits = typed.trim_start_matches('#');
        let digits =
            if digits.len() == 3 { digits.chars().flat_map(|digit| [digit; 2]).collect() } else { digits.to_owned() };
        let mut colour = BLACK;
        hex::decode_to_slice(digits, &mut colour.0).map_err(|_| Fault::NotColour)?;
        Ok(colour)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&hex::encode(self.0))
    }
}

impl Colour {
    fn luminance(self) -> f64 {
        let linear = |channel: u8| match f64::from(channel) / 255.0 {
            dim @ ..=0.040_45 => dim / 12.92,
            bright => ((bright + 0.055) / 1.055).powf(2.4),
        };
        let [red, green, blue] = self.0.map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn contrast(self, other: Self) -> f64 {
        let one = self.luminance() + 0.05;
        let other = other.luminance() + 0.05;
        one.max(other) / one.min(other)
    }

    fn towards(self, other: Self, percent: u32) -> Self {
        let mix = |at: usize| (u32::from(self.0[at]) * (100 - percent) + u32::from(other.0[at]) * percent) / 100;
        Self([0, 1, 2].map(|at| mix(at) as u8))
    }

    /// The nearest shade, on the way to `extreme`, that can be read on each of `grounds`.
    fn readable_on(self, grounds: [Self; 2], extreme: Self) -> Self {
        let mut shades = (0..100).map(|percent| self.towards(extreme, percent));
        shades.find(|shade| grounds.iter().all(|ground| shade.contrast(*ground) >= READABLE)).unwrap_or(extreme)
    }
}

/// The `--brand` tokens of style/0-tokens.css.
pub struct Palette {
    /// For text on a light ground, or behind white text.
    pub deep: Colour,
    /// For text on a dark ground, or behind dark text.
    pub bright: Colour,
    pub wash: Colour,
    pub dark_wash: Colour,
    /// The accent itself, for a button, and the text on it.
    pub fill: Colour,
    pub on_fill: Colour,
}

impl Palette {
    pub fn of(accent: Colour) -> Self {
        let wash = accent.towards(WHITE, 90);
        let dark_wash = accent.towards(DARK_CARD, 82);
        Self {
            deep: accent.readable_on([WASH, wash], BLACK),
            bright: accent.readable_on([DARK_WASH, dark_wash], WHITE),
            wash,
            dark_wash,
            fill: accent,
            on_fill: if accent.contrast(WHITE) >= accent.contrast(BLACK) { WHITE } else { BLACK },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_accent_gives_shades_that_can_be_read() {
        assert_eq!(WHITE.contrast(BLACK).round(), 21.0);
        let steps = || (0..=255).step_by(15);
        for accent in
            steps().flat_map(|red| steps().flat_map(move |green| steps().map(move |blue| Colour([red, green, blue]))))
        {
            let Palette { deep, bright, wash, dark_wash, fill, on_fill } = Palette::of(accent);
            for (text, ground) in [
                (on_fill, fill),
                (deep, WHITE),
                (deep, WASH),
                (deep, wash),
                (bright, DARK_CARD),
                (bright, DARK_WASH),
                (bright, dark_wash),
            ] {
                assert!(text.contrast(ground) >= 4.5, "{text} on {ground}, for {accent}");
            }
        }
    }

    #[test]
    fn a_colour_is_read_as_people_copy_it_and_kept_if_it_can_be_read() {
        for typed in ["#1144aa", "1144AA", " #14a ", "＃１１４４ａａ"] {
            assert_eq!(Palette::of(typed.parse().unwrap()).deep.to_string(), "1144aa", "{typed}");
        }
        for typed in ["blue", "#12345", "红色", "}body{"] {
            assert_eq!(typed.parse::<Colour>(), Err(Fault::NotColour), "{typed}");
        }
    }
}
