//! The `--threads` option of the commands that search.

use std::num::NonZeroU8;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Failure;

#[derive(clap::Args)]
pub struct Threads {
    /// Threads to use, which changes no result [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU8>,
}

impl Threads {
    pub fn pool(&self) -> Result<ThreadPool, Failure> {
        let count = self.threads.map_or(0, |count| count.get().into());
        let pool = ThreadPoolBuilder::new().num_threads(count).build();
        pool.map_err(|why| Failure::Refused(format!("cannot start threads: {why}")))
    }
}
