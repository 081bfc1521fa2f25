//! A folder of screens for each activity, found through the library's list.

mod asterisks;
mod family;
mod guess;
mod lab;
mod lesson;
mod lotto;
mod teachers;

use hunch::shell::{
    erased::{AnySetup, Listing},
    model::{Dialog, Model},
};
use yew::Html;

use crate::ui::scene::{Question, Scene, Screens, Titled};

pub static ALL: &[AnyScreens] = &hunch::each_activity!(AnyScreens::of);

/// An activity's [`Screens`] with its types hidden, so that there is one frame for all of them.
pub struct AnyScreens {
    name: &'static str,
    pub can_join: bool,
    pub unseeded: Option<&'static str>,
    pub tools: fn(&AnySetup) -> &'static [Dialog],
    pub way_on: &'static str,
    pub before_restart: Question,
    pub before_change: Question,
    pub has_sound: bool,
    pub dialog: fn(u32, &Model, &Scene) -> Option<Titled>,
    pub screen: fn(&Model, &Scene) -> Option<Html>,
    pub help: fn(&AnySetup) -> Option<Html>,
    pub options: fn(&AnySetup, &Scene) -> Option<Html>,
    pub statistics: fn(&Model) -> Option<Html>,
}

impl AnyScreens {
    const fn of<A: Screens>() -> Self {
        Self {
            name: A::NAME,
            can_join: A::CAN_JOIN,
            unseeded: A::UNSEEDED,
            tools: |setup| setup.get::<A>().map_or(&[], A::tools),
            way_on: A::WAY_ON,
            before_restart: A::BEFORE_RESTART,
            before_change: A::BEFORE_CHANGE,
            has_sound: A::HAS_SOUND,
            dialog: |number, model, scene| A::dialog(number, &model.view::<A>()?, scene),
            screen: |model, scene| Some(A::screen(model.view::<A>()?, scene)),
            help: |setup| setup.get::<A>().map(A::help),
            options: |setup, scene| Some(A::options(setup.get::<A>()?, scene)),
            statistics: |model| A::statistics(&model.records::<A>(), model.settings()),
        }
    }

    pub fn find(activity: Listing) -> Option<&'static Self> {
        ALL.iter().find(|screens| screens.name == activity.name)
    }
}
