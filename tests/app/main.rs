//! The page's model and its storage, with no browser.

mod class_results;
mod climb;
#[path = "../common/mod.rs"]
mod common;
mod crossing;
mod disk;
mod documents;
mod drafts;
mod duels;
mod fairness;
mod family;
mod files;
mod flashes;
mod fuzz;
mod import;
mod lab;
mod language;
mod lessons;
mod limits;
mod links;
mod migration;
mod navigation;
mod parts;
mod planning;
mod quiz;
mod resuming;
mod rough;
mod sharing;
mod slips;
mod statistics;
mod storage;
mod tab;
mod tabs;
mod typed_lists;
mod work;
