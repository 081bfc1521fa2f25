mod balls;
mod charts;
mod design;
mod form;
mod odds;
mod page;
mod results;
mod slow_play;
mod worker_pool;

pub use page::LabPage;
