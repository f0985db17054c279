//! Entries that `fix` leaves out because their loading is not proven.
//!
//! They are `skip` lines, so that no recording or merge brings them back. Unlike other pins, the next `fix` tries them again.

use super::{Action, Entry, Pin, Plan};

const MARK: &str = "not loaded early: ";

impl Entry {
    /// `reason` is the rest of a sentence about the class. A pin to `link` becomes a pin to `skip`, which lasts as that one did.
    pub fn leave_out(&mut self, reason: &str) {
        let mark = if self.is_demoted() { "it " } else { MARK };
        let earlier = self.comment.take().map_or(String::new(), |comment| comment + "; ");
        let theirs = if self.is_demoted() {
            &earlier
        } else {
            earlier.split(super::NOT_PROVEN).next().unwrap_or_default()
        };
        self.set_comment(&format!("{theirs}{mark}{reason}"));
        self.set_action(Action::Link);
        self.pin = Some(Pin::Skip);
    }
}

impl Plan {
    /// Takes back each [`Entry::leave_out`], and keeps what a person wrote before its reason.
    pub fn take_back_left_out(&mut self) {
        for entry in self.entries.iter_mut().filter(|entry| entry.is_skipped()) {
            let comment = entry.comment.clone().unwrap_or_default();
            if let Some((theirs, _)) = comment.split_once(MARK) {
                entry.set_comment(theirs.trim_end_matches("; "));
                entry.pin = None;
            }
        }
    }
}

#[test]
fn the_next_fix_tries_a_left_out_entry_again_unless_it_was_pinned() {
    let text = "A link  # mine; not proven: reads the clock\nB link pinned  # slow\nC skip\n";
    let mut plan = Plan::read(text.as_bytes()).unwrap();
    plan.entries[..2].iter_mut().for_each(|entry| entry.leave_out("has other code"));
    let kept = "B skip  # slow; it has other code\nC skip\n";
    assert_eq!(
        plan.to_string(),
        format!("A skip  # mine; not loaded early: has other code\n{kept}")
    );
    plan.take_back_left_out();
    assert_eq!(plan.to_string(), format!("A link  # mine\n{kept}"));
}
