use super::{balls::drawn, prelude::*};
use crate::{
    lottery::{Lottery, Numbers, SinglePlay, words},
    ui::browser::seeds::fresh_seed,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lottery: Lottery,
    /// With none, each play has a quick pick.
    pub ticket: Option<Numbers>,
    /// Gets a sentence for the live region.
    pub on_announce: Callback<String>,
}

/// One ticket, a ball at a time.
#[component]
pub fn SlowPlay(Props { lottery, ticket, on_announce }: &Props) -> Html {
    use_language();
    let state = use_state(|| None::<SinglePlay>);
    let play = state.as_ref().filter(|play| play.lottery == *lottery);
    let unfinished = play.filter(|play| play.result().is_none()).cloned();
    let label = if unfinished.is_some() { tr("Next ball") } else { tr("Play one ticket") };
    let step = {
        let (state, lottery, ticket, on_announce) =
            (state.setter(), *lottery, *ticket, on_announce.clone());
        Callback::from(move |_| {
            let next = unfinished.clone().map_or_else(
                || SinglePlay::new(&lottery, ticket, &fresh_seed()),
                SinglePlay::with_next_ball,
            );
            let announcement =
                if next.out().0.is_empty() { ticket_line(&next) } else { next.announcement() };
            on_announce.emit(announcement);
            state.set(Some(next));
        })
    };
    html! {
        <details class="card slow-play">
            { text("summary", "", tr("One ticket, slowly")) }
            { button(REPEATS, label, step) }
            <div class="stack">
                if let Some(play) = play {
                    { text("p", "", &ticket_line(play)) }
                    { drawn(tr("Drawn so far"), lottery.shape(), play.out(), play.ticket) }
                    { text("p", "lead", &play.announcement()) }
                }
            </div>
        </details>
    }
}

fn ticket_line(play: &SinglePlay) -> String {
    phrase!("The ticket is {numbers}.", numbers = words::numbers(play.ticket))
}
