//! The page's model and its storage, with no browser.

#[path = "../common/mod.rs"]
mod common;
mod fairness;
mod family;
mod files;
mod fuzz;
mod lab;
mod language;
mod lessons;
mod migration;
mod navigation;
mod page;
mod rough;
mod sharing;
mod slips;
mod storage;
mod tabs;
mod toy;
mod winning;
