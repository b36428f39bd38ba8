//! A game's moves, in a form that is as cheap to copy after 100,000 as after ten.

use std::sync::Arc;

use super::{Played, played::spell};

/// The moves in a page. It bounds both the text that a save writes and the turns an undo replays.
pub(super) const PAGE: usize = 256;

/// A full page of moves. It never changes, so its file is written once.
#[derive(Debug)]
pub(super) struct Page {
    pub moves: Vec<Played>,
    /// A checksum of these moves and all before them.
    pub fingerprint: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    pages: Arc<Vec<Arc<Page>>>,
    /// The moves that do not yet fill a page.
    recent: Vec<Played>,
}

impl History {
    pub fn pages(&self) -> &[Arc<Page>] {
        &self.pages
    }

    pub fn recent(&self) -> &[Played] {
        &self.recent
    }

    /// The fingerprint of the first so many pages.
    pub fn fingerprint(&self, pages: usize) -> u32 {
        self.pages[..pages].last().map_or(0, |page| page.fingerprint)
    }

    pub fn iter(&self) -> impl Iterator<Item = Played> {
        self.pages.iter().flat_map(|page| &page.moves).chain(&self.recent).copied()
    }

    pub fn push(&mut self, played: Played) {
        self.recent.push(played);
        if self.recent.len() == PAGE {
            let moves = std::mem::take(&mut self.recent);
            let fingerprint = chained(self.fingerprint(self.pages.len()), &spell(&moves));
            Arc::make_mut(&mut self.pages).push(Arc::new(Page { moves, fingerprint }));
        }
    }

    pub fn pop(&mut self) {
        if self.recent.is_empty()
            && let Some(page) = Arc::make_mut(&mut self.pages).pop()
        {
            self.recent.clone_from(&page.moves);
        }
        self.recent.pop();
    }
}

impl FromIterator<Played> for History {
    fn from_iter<I: IntoIterator<Item = Played>>(moves: I) -> Self {
        let mut history = Self::default();
        moves.into_iter().for_each(|played| history.push(played));
        history
    }
}

/// A checksum carried on over `text`. Spacing is left out, as editors and mail change it.
pub(super) fn chained(earlier: u32, text: &str) -> u32 {
    let bytes: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let mut hasher = crc32fast::Hasher::new_with_initial(earlier);
    hasher.update(&bytes);
    hasher.finalize()
}
