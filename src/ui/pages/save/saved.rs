//! Every game under way, quiz result and lesson, to go back to or remove.

use std::rc::Rc;

use super::prelude::*;
use crate::{contents::Entry, save::SavedLists, ui::pages::lesson::export_offer};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lists: Rc<SavedLists>,
    pub dispatch: Dispatch,
}

#[component]
pub fn SavedPage(Props { lists, dispatch }: &Props) -> Html {
    use_language();
    let SavedLists { games, results, lessons } = &**lists;
    let rows = |entries: &[Entry]| entries.iter().map(|entry| row(entry, dispatch)).collect();
    html! {
        <div class="page narrow">
            if games.is_empty() && results.is_empty() && lessons.is_empty() {
                { text("p", "card", tr("Games under way, quiz results and lessons will be listed here.")) }
            }
            { section(tr("Games under way"), rows(games), Html::default()) }
            { section(tr("Quiz results"), rows(results), Html::default()) }
            { section(tr("Your lessons"), rows(lessons), export_offer(dispatch.on_click(Msg::Export))) }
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

fn row(Entry { key, name, seed, summary, address }: &Entry, dispatch: &Dispatch) -> Html {
    let onclick = dispatch.on_click(Msg::Remove(key.clone(), name.clone()));
    let (id, name) = (AttrValue::from(key.clone()), name.to_string());
    html! {
        <li key={key.as_str()} data-accent={address.path}>
            <a id={id.clone()} href={address.to_string()}>
                { text("b", "", &name) }
                if let Some(seed) = seed {
                    <bdi translate="no">{ span(seed.as_str()) }</bdi>
                }
                if let Some(summary) = summary {
                    { text("small", "quiet", &summary.to_string()) }
                }
            </a>
            <button type="button" class="tool" aria-label={phrase!("Remove {name}", name)} aria-describedby={id} {onclick}>
                { icon(icons::CLOSE) }
            </button>
        </li>
    }
}
