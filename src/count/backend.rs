//! The back ends, and which of them run on this machine.

use std::fmt;
use std::str::FromStr;

use super::{Options, cpu};
use crate::{Error, Result};

/// The code that does a count. All give the same answers.
///
/// ```
/// use bezzel::count::Backend;
///
/// let backend: Backend = "portable".parse()?;
/// assert!(backend.probe().is_ok());
/// # Ok::<(), bezzel::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Backend {
    /// The quickest for the puzzle on this machine.
    #[default]
    Auto,
    /// The quickest on this processor.
    Cpu,
    /// Plain backtracking on one thread: the oracle.
    Reference,
    /// The plainest colour split, which shares no kernel code with the rest.
    Scalar,
    /// The bit-sliced colour split, for any processor.
    Portable,
    /// The bit-sliced colour split, for x86-64 with AVX2.
    Avx2,
    /// Reserved for x86-64 with AVX-512, which runs avx2.
    #[cfg_attr(feature = "cli", value(hide = true))]
    Avx512,
    /// The bit-sliced colour split, for 64-bit Arm.
    Neon,
    /// NVIDIA GPUs.
    Cuda,
}

impl Backend {
    /// Every back end but `Auto` and `Cpu`, which stand for one of these.
    pub const CONCRETE: &[Backend] = &[
        Backend::Reference,
        Backend::Scalar,
        Backend::Portable,
        Backend::Avx2,
        Backend::Avx512,
        Backend::Neon,
        Backend::Cuda,
    ];

    /// The name that flags, JSON and journals use.
    pub const fn name(self) -> &'static str {
        match self {
            Backend::Auto => "auto",
            Backend::Cpu => "cpu",
            Backend::Reference => "reference",
            Backend::Scalar => "scalar",
            Backend::Portable => "portable",
            Backend::Avx2 => "avx2",
            Backend::Avx512 => "avx512",
            Backend::Neon => "neon",
            Backend::Cuda => "cuda",
        }
    }

    /// Whether this back end can run here. For `Cuda`, this loads the driver if there is one.
    ///
    /// # Errors
    /// [`Error::Unavailable`], with the reason.
    pub fn probe(self) -> Result<()> {
        let reason = match self {
            Backend::Auto | Backend::Cpu | Backend::Reference | Backend::Scalar | Backend::Portable => {
                return Ok(());
            }
            _ if cpu::instructions(self).is_some() => return Ok(()),
            Backend::Avx2 => "it needs an x86-64 processor with AVX2 and BMI2",
            Backend::Neon => "it needs a 64-bit Arm processor",
            #[cfg(feature = "cuda")]
            Backend::Cuda => return super::cuda::probe(),
            _ => "this build does not include it",
        };
        Err(Error::Unavailable(format!("the {self} back end cannot run here: {reason}")))
    }

    pub(crate) fn best_on_cpu() -> Backend {
        [Backend::Avx2, Backend::Neon]
            .into_iter()
            .find(|backend| backend.probe().is_ok())
            .unwrap_or(Backend::Portable)
    }
}

impl Options {
    /// The back end that these options ask for: to name GPUs is to ask for `cuda`.
    pub(crate) fn asked_backend(&self) -> Result<Backend> {
        match self.backend {
            backend if self.gpus.is_empty() => Ok(backend),
            Backend::Auto | Backend::Cuda => Ok(Backend::Cuda),
            backend => Err(Error::Invalid(format!("--gpus is for the cuda back end, not {backend}"))),
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Backend {
    type Err = Error;

    fn from_str(name: &str) -> Result<Backend> {
        let all = [Backend::Auto, Backend::Cpu].iter().chain(Backend::CONCRETE).copied();
        all.clone().find(|backend| backend.name() == name).ok_or_else(|| {
            let names: Vec<&str> = all.map(Backend::name).collect();
            Error::Invalid(format!("there is no back end {name:?}; choose from {}", names.join(", ")))
        })
    }
}
