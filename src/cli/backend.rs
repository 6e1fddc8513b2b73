//! The flags that say where a count runs.

use bezzel::count::{Backend, Options};

use super::values::ThreadArgs;

#[derive(Clone, Debug, clap::Args)]
pub struct BackendArgs {
    /// The code that does the counting
    #[arg(long, value_name = "B", value_enum, default_value_t)]
    backend: Backend,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl BackendArgs {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.backend = self.backend;
        options.threads = self.threads.get();
        options
    }
}
