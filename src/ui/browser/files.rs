//! Downloads files, and reads picked ones.

use gloo::{timers::callback::Timeout, utils::document};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, Url};

use super::{intl::IntlNotation, language};
use crate::csv::Dialect;

/// Safari reads the blob some time after the click.
const KEEP_BLOB_MS: u32 = 60_000;

pub fn download(name: &str, media_type: &str, text: &str) {
    _ = try_download(name, media_type, text);
}

/// In the form that the reader's spreadsheet opens.
pub fn download_csv(name: &str, write: &dyn Fn(Dialect) -> String) {
    let dialect = Dialect::of(&IntlNotation::new(&language::spreadsheet_locale()));
    download(name, "text/csv;charset=utf-8", &write(dialect));
}

fn try_download(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    Timeout::new(KEEP_BLOB_MS, move || _ = Url::revoke_object_url(&url)).forget();
    Ok(())
}

/// At most the first `limit` bytes, so that a huge file is refused without being read.
pub async fn read(file: &File, limit: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_i32_and_i32(0, limit as i32).ok()?;
    Some(Uint8Array::new(&start.array_buffer().await.ok()?).to_vec())
}
