//! Released functions at and past their limits.

mod common;

use common::{fixture, slot};
use hunch::{games::lotto, save::Save, table::Move};
use serde_json::{Value, json};

#[test]
fn a_format_1_save_played_on_from_the_limit_still_loads() {
    const LIMIT: i64 = 1 << 53;
    let mut file: Value = serde_json::from_str(&fixture("save-format-1.json")).unwrap();
    file["draws"]["tickets"] = json!([LIMIT, LIMIT, LIMIT, 0, 0, 0, 0]);
    file["lotto"]["deal"] = json!(LIMIT - 1);
    file["lotto"]["lotto"]["drawn"] = json!(false);
    file["lotto"]["lotto"]["quick_picks"] = json!(LIMIT);
    let mut save = Save::import(file.to_string().as_bytes()).unwrap();
    for action in [lotto::Action::QuickPick, lotto::Action::Draw].iter().cycle().take(8) {
        save.play(&slot("#/lotto"), &Move::Lotto(action.clone())).unwrap();
        assert_eq!(Save::import(save.to_text().as_bytes()).as_ref(), Ok(&save));
    }
}
