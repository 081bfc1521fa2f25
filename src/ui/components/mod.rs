//! The parts that pages are made of. Each takes values and callbacks, and knows nothing of the store.
//!
//! A part with state or costly markup is a component. The rest are plain functions, because each
//! component type adds its own copy of Yew's lifecycle code to the wasm.

pub mod asterisk_field;
pub mod ball_picker;
pub mod balls;
pub mod celebration;
pub mod chart;
pub mod controls;
pub mod copy_button;
pub mod dialog;
pub mod flash;
pub mod guess_form;
pub mod icons;
pub mod language;
pub mod live_box;
pub mod outlines;
pub mod presenter;
pub mod qr_code;
pub mod question;
pub mod share;
pub mod slide_show;
pub mod sound;
pub mod tables;
pub mod text;
