//! Which game an address opens.

use super::{
    GameKind, Screen, StoredGame,
    link::{AGAIN, EXTRA},
};
use crate::{
    frame::{BrokenLink, Frame, Notice},
    i18n::msgid,
    link::{Location, Parameters},
};

impl Screen {
    pub fn open(
        kind: GameKind,
        location: &Location,
        frame: &mut Frame,
    ) -> Result<Self, BrokenLink> {
        // The visitor's own game may have other rules. Naming only the version means classic ones.
        let broken = |cause| BrokenLink {
            cause,
            instead: kind.address().versioned(),
            label: msgid!("Play the classic game"),
        };
        let Parameters { setup, seed, only, is_bare } =
            location.read(|query| kind.read_setup(query)).map_err(broken)?;
        let (save, fresh) = (&mut frame.save, &frame.fresh);
        let extra = location
            .query
            .peek(EXTRA)
            .and_then(|id| StoredGame::load(save, kind, &kind.sessions().extra_key(&id)));
        let own = extra.or_else(|| is_bare.then(|| StoredGame::own(save, kind, fresh)));
        let game = own.filter(|own| own.suits(&location.query)).or_else(|| {
            let resumes = seed.is_none() && (is_bare || location.asks_to_resume());
            resumes.then(|| StoredGame::to_resume(save, &setup))?
        });
        let game = game
            .unwrap_or_else(|| StoredGame::linked(save, &setup, seed.as_ref().unwrap_or(fresh)));
        let mut screen = Self::new(game, frame);
        screen.take_score_to_beat(&location.query, frame);
        if location.query.peek(AGAIN).is_some() && screen.game.state.progress().winner.is_some() {
            _ = screen.restart(&screen.game.setup().rules_only(), false, frame);
        }
        frame.stands_alone = only;
        // The address must gain the seed, or a reload would deal another game.
        if seed.is_none() {
            frame.show_address(screen.game.address(), false);
        }
        if let Some(notice) = setup.link_notice(&location.query) {
            frame.notices.add(Notice::Link(notice));
        }
        Ok(screen)
    }
}
