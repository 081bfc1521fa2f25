//! Every game under way, quiz result and lesson, to go back to or remove.

use std::rc::Rc;

use crate::{
    app::{Address, Route},
    storage::{SavedGame, SavedLesson},
};

use super::lesson::names::{export_offer, lesson_name};
use crate::ui::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub games: Rc<Vec<SavedGame>>,
    pub lessons: Rc<Vec<SavedLesson>>,
    pub dispatch: Dispatch,
}

#[component]
pub fn SavedPage(Props { games, lessons, dispatch }: &Props) -> Html {
    use_language();
    let game_rows = |is_result: bool| {
        let listed = games.iter().filter(|game| game.is_result == is_result);
        listed.map(|game| game_row(game, dispatch)).collect()
    };
    let lesson_row = |lesson: &SavedLesson| {
        row(
            &lesson.key,
            &lesson_name(&lesson.setup.deck),
            Html::default(),
            lesson.link().into(),
            dispatch,
        )
    };
    html! {
        <div class="page narrow">
            if games.is_empty() && lessons.is_empty() {
                { text("p", "card", tr("Games under way, quiz results and lessons will be listed here.")) }
            }
            { section(tr("Games under way"), game_rows(false), Html::default()) }
            { section(tr("Quiz results"), game_rows(true), Html::default()) }
            { section(tr("Your lessons"), lessons.iter().map(lesson_row).collect(), export_offer(dispatch)) }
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

fn game_row(game: &SavedGame, dispatch: &Dispatch) -> Html {
    let kind = game.setup.kind();
    let seed = game.link.as_ref().and_then(|link| link.seed.as_ref());
    let label = if game.setup.is_quiz() { tr("Quiz") } else { kind.label() };
    let detail = html! {
        <>
            if let Some(seed) = seed.filter(|_| kind.fixed_seed().is_none()) {
                <bdi translate="no">{ span(seed.as_str()) }</bdi>
            }
            { text("small", "quiet", &game.setup.to_string()) }
        </>
    };
    row(&game.key, label, detail, game.link.clone().map_or(Route::Own(kind), Route::from), dispatch)
}

fn row(key: &str, name: &str, detail: Html, route: Route, dispatch: &Dispatch) -> Html {
    let (id, href) = (AttrValue::from(key.to_owned()), Address::from(route.clone()).to_string());
    let onclick = dispatch.on_click_asking(Msg::Remove(key.into(), name.into()));
    html! {
        <li {key} data-accent={route.path()}>
            <a id={id.clone()} {href}>{ text("b", "", name) }{ detail }</a>
            <button type="button" class="tool" aria-label={phrase!("Remove {name}", name)} aria-describedby={id} {onclick}>
                { icon(icons::CLOSE) }
            </button>
        </li>
    }
}
