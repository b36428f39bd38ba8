//! Work on other threads.

use std::{sync::mpsc, thread};

use bevy::tasks::{AsyncComputeTaskPool, TaskPool};
use blastfall::app::{job::Job, wake::Waker};

/// A game that was woken too early could fall asleep again with the result unread.
#[test]
fn a_job_wakes_the_game_only_once_its_result_can_be_taken() {
    AsyncComputeTaskPool::get_or_init(TaskPool::new);
    for number in 0..200 {
        let (waker, (sender, receiver)) = (Waker::default(), mpsc::channel());
        let mut job = Job::new(&waker, move || receiver.recv().unwrap());
        assert!(waker.take_call() && job.take().is_none());
        sender.send(number).unwrap();
        while !waker.take_call() {
            thread::yield_now();
        }
        assert_eq!(job.take(), Some(number));
    }
}
