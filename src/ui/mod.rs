//! The Yew app. `app` is the root, `layout` surrounds each of the `pages`, and those are made of
//! `components`. `store` connects them to the library's model, and `browser` wraps the Web APIs.

mod app;
mod behaviour;
mod browser;
mod components;
mod dispatch;
mod effects;
mod layout;
mod pages;
mod prelude;
mod store;

pub fn start() {
    browser::page::report_panics();
    browser::page::watch_fit();
    yew::Renderer::<app::App>::with_root(browser::page::element("#app")).render();
}
