//! The parts that screens are made of. A part with state or costly markup is a component; the
//! rest are plain functions, which add far less to the wasm.

pub mod asterisk_field;
pub mod balls;
pub mod celebration;
pub mod chart;
pub mod controls;
pub mod copy_button;
pub mod dialog;
pub mod flash;
pub mod guess_form;
pub mod icons;
pub mod live_box;
pub mod options;
pub mod outlines;
pub mod presenter;
pub mod qr_code;
pub mod sound;
pub mod statistics;
pub mod tables;
pub mod text;
