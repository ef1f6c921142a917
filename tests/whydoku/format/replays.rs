//! A SudokuPad replay is the position after its last action.

use rand::seq::IndexedRandom;
use whydoku::ReadCause::*;

use super::games::assert_begun;
use super::*;

/// The actions are written without their times, and with spaces between them.
fn replay(actions: &str) -> String {
    let data = lz_str::compress_to_base64(&(actions.replace(' ', "_12") + "_0"));
    format!(r#"{{"puzzle":"scf{}","replay":{{"type":"clzw","data":"{data}"}}}}"#, zeros(P))
}

#[test]
fn digits_and_marks_are_toggled_and_cleared_in_the_selected_cells() {
    assert_begun(&replay("I02 B1 B4 J I03 D2 D6 D8 D8"), &[2, 6]);
    assert_begun(&replay("I0002 B4 J0002 I03 C2 B6 D1 B6"), &[2]);
    assert_begun(&replay("I02 B4 Ea F3 J I03 D2 B6 F2"), &[2]);
}

#[test]
fn undo_and_redo_pass_over_selections_and_take_a_group_whole() {
    assert_begun(&replay("I02 B4 J I03 B2 G D6"), &[6]);
    assert_begun(&replay("I02 B4 J I03 G H J I03 D6"), &[6]);
    assert_begun(&replay("I02 B4 M J I03 D2 D6 N G"), &[]);
    assert_begun(&replay("I02 B4 M J I03 D2 D6 N G I05 H"), &[2, 6]);
}

#[test]
fn a_damaged_replay_is_not_taken_for_its_puzzle() {
    for actions in ["I51 B4", "I0 B4", "Z", "Я"] {
        assert_eq!(read(replay(actions)), [Err((1, 1, DamagedGame))], "{actions}");
    }
}

#[test]
fn no_order_of_actions_changes_the_givens() {
    let actions =
        Vec::from_iter("I000203 I50 J J02 B4 Bz B C1 D2 Ea K1b F0 F4 G G H H M N O5".split(' '));
    let mut random = whydoku_testing::seeded(1);
    for _ in 0..200 {
        let played = Vec::from_iter((0..60).map(|_| *actions.choose(&mut random).unwrap()));
        assert_reads(&replay(&played.join(" ")), &[P]);
    }
}
