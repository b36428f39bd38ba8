//! The thread that keeps the disk up to date, so that play never waits for it.

use std::{
    iter,
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};

use super::{
    Draft, Notice, Progress, Settings, Slot,
    archive::{Archive, Changes},
    saved_game::SavedGame,
    vault::cannot_save,
};

pub(super) enum Job {
    Settings(Settings),
    Progress(Progress),
    Draft(Option<Draft>),
    Game(Slot, Option<Box<SavedGame>>),
    /// The sender is dropped once all earlier jobs have been tried.
    Flush(Sender<()>),
    Stop,
}

/// Dropping it waits for the last job.
pub(super) struct Writer {
    jobs: Sender<Job>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn spawn(archive: Archive, tell: impl Fn(Notice) + Send + 'static) -> Self {
        let (jobs, inbox) = mpsc::channel();
        Self { jobs, thread: Some(thread::spawn(move || work(archive, &inbox, tell))) }
    }

    pub fn send(&self, job: Job) {
        // The thread ends early only by a panic, which has been reported already.
        let _ = self.jobs.send(job);
    }

    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.send(Job::Flush(done));
        let _ = wait.recv();
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.send(Job::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Jobs that queue up behind a slow disk merge into one. What fails is tried again with the next.
fn work(mut archive: Archive, inbox: &Receiver<Job>, tell: impl Fn(Notice)) {
    let mut changes = Changes::default();
    let (mut was_failing, mut is_stopping) = (false, false);
    while !is_stopping && let Ok(first) = inbox.recv() {
        let mut waiting = Vec::new();
        for job in iter::once(first).chain(inbox.try_iter()) {
            match job {
                Job::Settings(settings) => changes.settings = Some(settings),
                Job::Progress(progress) => changes.progress = Some(progress),
                Job::Draft(draft) => changes.draft = Some(draft),
                Job::Game(slot, game) => drop(changes.games.insert(slot, game.map(|game| *game))),
                Job::Flush(done) => waiting.push(done),
                Job::Stop => is_stopping = true,
            }
        }
        let failure = archive.write(&mut changes).err();
        if let Some(error) = failure.as_ref().filter(|_| !was_failing) {
            tell(cannot_save(&archive.vault.folder, error));
        }
        was_failing = failure.is_some();
    }
}
