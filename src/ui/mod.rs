//! The Yew app. The library's model decides, and these modules draw it and run its effects.

pub mod app;
pub mod browser;
mod components;
mod layout;
mod pages;
mod scene;
mod sender;
