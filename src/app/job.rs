//! Work that is too slow for a frame.

use std::{
    pin::Pin,
    task::{self, Context, Poll},
};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task},
};

use super::wake::Waker;

/// A result on its way from another thread. Dropping the job drops the result.
#[derive(Component)]
pub struct Job<T: Send + Sync + 'static> {
    task: Option<Task<T>>,
    waker: task::Waker,
}

impl<T: Send + Sync + 'static> Job<T> {
    /// Starts `work`, and keeps the game awake to ask for its result.
    pub fn new(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        waker.wake();
        let task = AsyncComputeTaskPool::get().spawn(async move { work() });
        Self { task: Some(task), waker: waker.into() }
    }

    /// The result, once. If it is not ready, the game is woken when it is.
    pub fn take(&mut self) -> Option<T> {
        let task = Pin::new(self.task.as_mut()?);
        let Poll::Ready(result) = task.poll(&mut Context::from_waker(&self.waker)) else {
            return None;
        };
        self.task = None;
        Some(result)
    }
}
