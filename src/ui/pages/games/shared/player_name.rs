use web_sys::HtmlInputElement;

use crate::{
    games::{
        Setting,
        duel::{Seat, check_names, words},
    },
    input::{Message, Name},
    ui::{browser::focus, pages::games::prelude::*},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub seat: Seat,
    pub dispatch: Dispatch,
}

/// A player's name, which a tap turns into a box.
#[component]
pub fn PlayerName(Props { seat, dispatch }: &Props) -> Html {
    use_language();
    let (seat, names) = (*seat, use_players().players.clone());
    let (is_editing, error) = (use_state_eq(|| false), use_state_eq(|| None::<Message>));
    let node = use_node_ref();
    use_effect_with((*is_editing, node.clone()), |(_, node)| {
        if let Some(input) = node.cast::<HtmlInputElement>() {
            _ = input.focus();
            input.select();
        }
    });

    let name = words::name(&names, seat);
    if !*is_editing {
        return html! {
            <button type="button" class="name" aria-label={phrase!("Rename {name}", name)} onclick={move |_| is_editing.set(true)}>
                { text("bdi", "", name) }
                { icon(icons::PENCIL) }
            </button>
        };
    }

    // The model holds the text as a draft, so that leaving the page or making a move keeps it.
    let oninput = dispatch.on({
        let (names, error) = (names.clone(), error.setter());
        move |input: InputEvent| {
            let renamed = renamed(&names, seat, &Form::of(&input).text("player"));
            error.set(renamed.clone().err());
            Msg::Draft(Ok(renamed.into_iter().map(Setting::Players).collect()))
        }
    });
    let close = {
        let (dispatch, is_editing, error) = (dispatch.clone(), is_editing.setter(), error.setter());
        Callback::from(move |msg| {
            dispatch.frame().send(msg);
            is_editing.set(false);
            error.set(None);
        })
    };
    let onsubmit = {
        let (dispatch, close, names) = (dispatch.clone(), close.clone(), names.clone());
        move |event: SubmitEvent| match renamed(
            &names,
            seat,
            &Form::submitted(&event).text("player"),
        ) {
            Ok(names) => {
                close.emit(FrameMsg::Announce(phrase!(
                    "Welcome, {name}.",
                    name = words::name(&names, seat)
                )));
                focus::next_move();
            }
            Err(cause) => _ = dispatch.frame().send(FrameMsg::Announce(cause.to_string())),
        }
    };
    // A refused name is no draft, so leaving the box drops it.
    let onblur = close.reform(|_| FrameMsg::EndTyping);
    let dispatch = dispatch.clone();
    let onkeydown = move |key: KeyboardEvent| {
        if key.key() == "Escape" {
            dispatch.send(Msg::Draft(Ok(Vec::new())));
            close.emit(FrameMsg::EndTyping);
            focus::next_move();
        }
    };
    html! {
        <form class={classes!("name", KEEPS_FOCUS)} {onsubmit}>
            <input
                ref={node}
                type="text"
                name="player"
                aria-label={name_label(seat)}
                aria-invalid={error.is_some().then_some("true")}
                ~defaultValue={names[seat as usize].or("")}
                autocomplete="off"
                spellcheck="false"
                enterkeyhint="done"
                {oninput}
                {onblur}
                {onkeydown}
            />
            { note(&error.as_ref().map(Message::to_string).unwrap_or_default()) }
        </form>
    }
}

pub fn name_label(seat: Seat) -> &'static str {
    match seat {
        Seat::One => tr("Player 1’s name"),
        Seat::Two => tr("Player 2’s name"),
    }
}

/// Taking the other player's name swaps the two.
fn renamed(names: &[Name; 2], seat: Seat, text: &str) -> Result<[Name; 2], Message> {
    let (mut names, name) = (names.clone(), Name::new(text)?);
    if !name.is_blank() && name.is_like(&names[seat.other() as usize]) {
        names.reverse();
    }
    names[seat as usize] = name;
    check_names(&names)?;
    Ok(names)
}
