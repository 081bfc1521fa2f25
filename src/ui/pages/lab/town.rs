//! A town's result: its people, and one tap away, two of their lives and the histogram.

use std::rc::Rc;

use super::{
    charts,
    crowd::sorted_crowd,
    prelude::*,
    workers::{progress_bar, use_workers},
};
use crate::{
    i18n::sentences,
    lab::{Results, Scheduler, words},
};

#[derive(Clone, Copy, PartialEq)]
enum View {
    People,
    Middle,
    Luckiest,
    Histogram,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub results: Rc<Results>,
    pub guess: Option<i64>,
    pub dispatch: Dispatch,
}

#[component]
pub fn TownViews(Props { results, guess, dispatch }: &Props) -> Html {
    use_language();
    // The people sort themselves only until a view has been chosen.
    let chosen = use_state_eq(|| None);
    let (town, shown) = (&results.town, chosen.unwrap_or(View::People));
    let person = |view| match view {
        View::Middle => town.middle()?.luckiest,
        _ => town.luckiest()?.luckiest,
    };
    let views = [
        Some((View::People, tr("Everyone"))),
        person(View::Middle).map(|_| (View::Middle, tr("Middle person"))),
        person(View::Luckiest).map(|_| (View::Luckiest, tr("Luckiest person"))),
        Some((View::Histogram, tr("Histogram"))),
    ];
    let tab = |(view, label)| {
        let (chosen, results, dispatch) = (chosen.setter(), results.clone(), dispatch.clone());
        let onclick = move |_| {
            chosen.set(Some(view));
            if view == View::Histogram {
                dispatch
                    .frame()
                    .send(FrameMsg::Announce(sentences(words::mean_and_median(&results))));
            }
        };
        html! { <button type="button" aria-pressed={(view == shown).to_string()} {onclick}>{ span(label) }</button> }
    };
    html! {
        <div class="town-views">
            { element("div", "views", views.into_iter().flatten().map(tab).collect()) }
            <div>
                if shown == View::People {
                    { sorted_crowd(town, *guess, chosen.is_none()) }
                } else if shown == View::Histogram {
                    { charts::histogram(results) }
                    { paragraphs(words::mean_and_median(results).iter().map(String::as_str)) }
                } else if let Some(person) = person(shown) {
                    <Life key={person} town={results.clone()} {person} dispatch={dispatch.clone()} />
                }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct LifeProps {
    town: Rc<Results>,
    person: i64,
    dispatch: Dispatch,
}

/// One person's draws, played again, since a town keeps only what each person won in all.
#[component]
fn Life(LifeProps { town, person, dispatch }: &LifeProps) -> Html {
    use_language();
    let life = use_state(|| None::<Rc<Results>>);
    let on_end = {
        let (life, person, dispatch) = (life.setter(), *person, dispatch.clone());
        Callback::from(move |results: Rc<Results>| {
            if results.is_complete() {
                dispatch.frame().send(FrameMsg::Announce(words::life(person, &results)));
                life.set(Some(results));
            }
        })
    };
    let workers = use_workers(Some(Scheduler::for_person(&town.config, *person)), on_end, dispatch);
    html! {
        <div class="life">
            if let Some(life) = &*life {
                { charts::life(*person, life) }
            } else if let Some(progress) = &workers.progress {
                { progress_bar(progress) }
            }
        </div>
    }
}
