use crate::{
    lottery::{
        Cents,
        super_lotto::{PICKS, TIERS, WINNING_MATCHES},
    },
    ui::pages::games::prelude::*,
};

/// The prizes from the lowest up, with the rung for `reached` matches lit.
pub fn ladder(reached: Option<usize>) -> Html {
    let losing = WINNING_MATCHES - 1;
    let rung = |matches: usize| {
        let tier = TIERS[matches];
        let least = Cents::dollars(tier.unit);
        // Translators: a prize of this much or more.
        let prize = if tier.most > 1 { phrase!("{least}+", least) } else { least.to_string() };
        let count = match matches == losing {
            true => phrase!("{min} to {max}", min = 0, max = losing),
            false => numeral(matches),
        };
        let is_reached = reached.is_some_and(|reached| reached.max(losing) == matches);
        html! {
            <li class={(matches > losing).then_some("pays")} aria-current={is_reached.then_some("true")}>
                <small>{ span(&count) }<i role="img" aria-label={tr("matched")}>{ icon(icons::TICK) }</i></small>
                { text("b", "", &prize) }
            </li>
        }
    };
    html! { <ol class="ladder" aria-label={tr("Prizes")}>{ for (losing..=PICKS).map(rung) }</ol> }
}
