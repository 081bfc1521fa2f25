//! Everything that people have made, to go back to or remove.

use std::rc::Rc;

use super::prelude::*;
use crate::{
    contents::Entry,
    i18n::facts,
    save::SavedLists,
    ui::{browser::intl, pages::lesson::export_offer},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lists: Rc<SavedLists>,
    pub dispatch: Dispatch,
}

#[component]
pub fn SavedPage(Props { lists, dispatch }: &Props) -> Html {
    use_language();
    let SavedLists { games, lessons, players, statistics, results } = &**lists;
    let rows = |entries: &[Entry]| entries.iter().map(|entry| row(entry, dispatch)).collect();
    html! {
        <div class="page narrow">
            if lists.is_empty() {
                { text("p", "card", tr("Games under way, quiz results and lessons will be listed here.")) }
            }
            { section(tr("Games under way"), rows(games), Html::default()) }
            { section(tr("Your lessons"), rows(lessons), export_offer(dispatch.on_click(Msg::Export))) }
            { section(tr("Players"), rows(players), Html::default()) }
            { section(tr("Statistics"), rows(statistics), Html::default()) }
            { section(tr("Quiz results"), rows(results), Html::default()) }
        </div>
    }
}

fn section(heading: &'static str, rows: Vec<Html>, remark: Html) -> Html {
    html! {
        if !rows.is_empty() {
            <section class="card stack">
                { text("h2", "", heading) }
                { remark }
                <ul class="saved" aria-label={heading}>{ for rows }</ul>
            </section>
        }
    }
}

fn row(entry: &Entry, dispatch: &Dispatch) -> Html {
    let Entry { key, name, seed, summary, address, .. } = entry;
    let details = facts(
        entry
            .known_time()
            .map(intl::date)
            .into_iter()
            .chain(summary.as_ref().map(ToString::to_string)),
    );
    let onclick = dispatch.on_click(Msg::Remove(key.clone(), name.clone()));
    let (id, name) = (AttrValue::from(key.clone()), name.to_string());
    html! {
        <li key={key.as_str()} data-accent={address.path}>
            <a id={id.clone()} href={address.to_string()}>
                { text("b", "", &name) }
                if let Some(seed) = seed {
                    <bdi translate="no">{ span(seed.as_str()) }</bdi>
                }
                if !details.is_empty() {
                    { text("small", "quiet", &details) }
                }
            </a>
            <button type="button" class="tool" aria-label={phrase!("Remove {name}", name)} aria-describedby={id} {onclick}>
                { icon(icons::CLOSE) }
            </button>
        </li>
    }
}
