//! Reads outputs as the options say. `marks` and `judge` add the verdicts.

use super::Options;
use crate::notation::{self, ReadOptions, Reading, answers};
use crate::{Monitor, Result};

#[derive(Clone, Copy)]
pub struct Marker<'a> {
    pub options: &'a Options,
    pub monitor: &'a Monitor,
}

impl Marker<'_> {
    pub fn reading(&self, size: Option<u32>) -> ReadOptions {
        ReadOptions {
            size,
            partial: false,
            ..self.options.reading
        }
    }

    pub fn read(&self, output: &[u8], size: u32) -> Result<Reading> {
        notation::read_until(output, &self.reading(Some(size)), self.monitor)
    }

    /// As [`Marker::read`], for what has been decoded.
    pub fn read_text(&self, text: &str, size: u32) -> Result<Reading> {
        let mut options = self.reading(Some(size));
        options.encoding = "utf-8".parse().ok();
        notation::read_until(text.as_bytes(), &options, self.monitor)
    }

    pub fn read_count(&self, output: &[u8], size: u32) -> Result<Reading> {
        answers::read_counts(output, &[size], &self.reading(None), self.monitor)
    }
}
