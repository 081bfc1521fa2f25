mod answer;
mod balls;
mod charts;
mod crowd;
mod design;
mod explore;
mod form;
mod odds;
mod question;
mod results;
mod slow_play;
mod town;
mod worker_pool;
mod workers;

pub use explore::ExplorePage;
pub use question::{AnswerPage, QuestionPage};
