use crate::{games::family::Token, ui::pages::games::prelude::*};

/// In the player's colour, which `data-token` sets.
pub fn token(token: Token) -> Html {
    let shape = match token {
        Token::Circle => "M12 2a10 10 0 100 20 10 10 0 000-20",
        Token::Star => "M12 2l3 6.6 7 .8-5.2 4.9 1.4 7.2L12 18l-6.2 3.5 1.4-7.2L2 9.4l7-.8z",
        Token::Heart => {
            "M12 21C5 15.5 2 12 2 8.5a5.2 5.2 0 0110-2 5.2 5.2 0 0110 2c0 3.5-3 7-10 12.5"
        }
        Token::Triangle => "M12 3l10 18H2z",
        Token::Square => "M3 3h18v18H3z",
        Token::Moon => "M12 2a10 10 0 1010 12A8 8 0 0112 2",
        Token::Diamond => "M12 1.5 21 12l-9 10.5L3 12z",
        Token::Flower => {
            "M7.5 7.5a4.6 4.6 0 119 0 4.6 4.6 0 110 9 4.6 4.6 0 11-9 0 4.6 4.6 0 110-9"
        }
        Token::Drop => "M12 2c4 5 7.5 8.5 7.5 12.5a7.5 7.5 0 01-15 0C4.5 10.5 8 7 12 2",
        Token::Bolt => "M14 2 4 14h6.5L9 22 20 9.5h-7z",
        Token::Fish => "M2 12c4-8 11-8 15-2l5-4v12l-5-4c-4 6-11 6-15-2",
        Token::House => "M12 2l10 10h-3v10H5V12H2z",
    };
    html! { <svg class="token" data-token={token.word()} viewBox="0 0 24 24" aria-hidden="true"><path d={shape} /></svg> }
}
