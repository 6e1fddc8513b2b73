//! The ways in which a call can fail.

use std::io;

/// The result of a call that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call gave no answer. Each message is one line, fit to show to a user as it is.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request is malformed, or past a stated limit.
    #[error("{0}")]
    Invalid(String),
    /// The request is sound, but this machine or build cannot serve it.
    #[error("{0}")]
    Unavailable(String),
    /// The [`Monitor`](crate::Monitor) was cancelled first.
    #[error("stopped before the answer was found")]
    Stopped,
    /// The work broke down part way, and going on could have given a wrong answer.
    #[error("{0}")]
    Fault(String),
    /// Reading or writing failed part way.
    #[error("cannot {action}: {source}")]
    Io {
        /// What was being done, such as "write the output".
        action: String,
        /// The system's reason.
        source: io::Error,
    },
}

impl Error {
    /// Wraps an I/O error with what was being done, for use with `map_err`.
    pub fn io(action: impl Into<String>) -> impl FnOnce(io::Error) -> Error {
        move |source| Error::Io { action: action.into(), source }
    }

    /// Wraps a failure to write an answer, for use with `map_err`.
    pub fn output(source: io::Error) -> Error {
        Error::io("write the output")(source)
    }

    /// A board of `size` rows, where `work` takes no more than `limit`.
    pub(crate) fn too_large(work: &str, limit: u32, size: u32) -> Error {
        Error::Invalid(format!("{work} takes N up to {limit}, not {size}"))
    }
}
