//! The link that Share offers.

use super::Frame;
use crate::{i18n::Tag, link::Address, random::Seed};

/// They last as long as the screen, so that a latecomer gets the same link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShareOptions {
    pub seed: Seed,
    /// The link leaves the seed out, so that each device deals its own.
    pub is_unseeded: bool,
    /// Hides the way to the other games.
    pub only: bool,
    /// With none, each device opens it in its own.
    pub language: Option<Tag>,
    /// An index into the page's ways of opening a link.
    pub mode: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShareChange {
    NewSeed,
    Unseeded(bool),
    Only(bool),
    Language(Option<Tag>),
    Mode(usize),
}

/// What the dialog shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShareView {
    pub options: ShareOptions,
    pub hash: String,
    /// The labels of the ways in which the link can open, if there is a choice.
    pub modes: Vec<&'static str>,
    /// What the others will get, in one line.
    pub summary: String,
}

impl ShareOptions {
    /// The hash ends with the version, so that punctuation stuck to its end cannot join the seed.
    pub fn view(&self, address: Address, modes: Vec<&'static str>, summary: String) -> ShareView {
        let address = address.with_only(self.only).with_language(self.language.as_ref());
        ShareView { options: self.clone(), hash: address.versioned().to_string(), modes, summary }
    }
}

impl Frame {
    /// Offers a link with this seed, unless one is on offer already.
    pub fn offer_share(&mut self, seed: Seed) {
        let (only, language) = (self.stands_alone, self.language_from_link());
        self.share.get_or_insert(ShareOptions {
            seed,
            is_unseeded: false,
            only,
            language,
            mode: 0,
        });
    }

    pub(super) fn change_share(&mut self, change: ShareChange) {
        let Some(share) = &mut self.share else { return };
        match change {
            ShareChange::NewSeed => share.seed = self.fresh.clone(),
            ShareChange::Only(only) => share.only = only,
            ShareChange::Unseeded(is_unseeded) => share.is_unseeded = is_unseeded,
            ShareChange::Language(language) => share.language = language,
            ShareChange::Mode(mode) => share.mode = mode,
        }
    }
}
