mod balls;
mod charts;
mod design;
mod form;
mod odds;
mod page;
mod results;
mod slow_play;
mod worker_pool;

use hunch::{i18n::msgid, lab::activity::Lab, shell::model::Dialog};
use page::LabPage;
use yew::prelude::*;

use crate::ui::scene::{Scene, Screens};

impl Screens for Lab {
    const CAN_JOIN: bool = false;
    const UNSEEDED: Option<&str> = Some(msgid!("Different draws on each device"));
    const HAS_SOUND: bool = false;
    const WAY_ON: &str = msgid!("Open the lab");

    fn tools(_: &Self::Setup) -> &'static [Dialog] {
        &[]
    }

    fn screen(lab: Self, scene: &Scene) -> Html {
        html! { <LabPage {lab} seed={scene.link_seed.cloned()} refusal={scene.refusal.clone()} send={scene.send.clone()} /> }
    }
}
