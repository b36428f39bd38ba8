//! Work that is too slow for a frame.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::wake::Waker;

/// A result on its way from another thread. Dropping the job drops the result.
#[derive(Component)]
pub struct Job<T: Send + Sync + 'static>(Option<Task<T>>);

impl<T: Send + Sync + 'static> Job<T> {
    /// Starts `work`, and wakes the game when it is done.
    pub fn new(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let waker = waker.clone();
        Self(Some(AsyncComputeTaskPool::get().spawn(async move {
            let result = work();
            waker.wake();
            result
        })))
    }

    /// The result, once.
    pub fn take(&mut self) -> Option<T> {
        let result = check_ready(self.0.as_mut()?)?;
        self.0 = None;
        Some(result)
    }
}
