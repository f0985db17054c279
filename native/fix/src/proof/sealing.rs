//! Writes verdicts into a plan: a seal for what is proven, a pin for what a person accepts, and a reason for the rest.

use std::collections::HashSet;

use zinit_formats::{Action, Entry, Globs, NOT_PROVEN, Pin, Plan};

use super::judge::{Verdict, Verdicts};

const ACCEPTED: &str = "accepted, although it ";

/// The classes of a plan that would be initialized if they were proven, in its order.
pub struct Candidates(pub Vec<String>);

impl Candidates {
    /// Takes back every order and every seal that no person has pinned, and what an earlier `fix` said of them.
    pub fn take(plan: &mut Plan, is_wanted: impl Fn(&Entry) -> bool) -> Self {
        let mut names = Vec::new();
        for entry in plan.entries.iter_mut().filter(|entry| entry.pin.is_none()) {
            names.extend((!entry.is_only_loaded && is_wanted(entry)).then(|| entry.name.clone()));
            entry.set_action(Action::Link);
            remark(entry, "");
        }
        Self(names)
    }

    /// Without verdicts, for the reason that the error gives, only what is `accepted` is initialized.
    pub fn seal(&self, plan: &mut Plan, verdicts: Result<&Verdicts<'_>, &str>, accepted: &Globs) {
        let candidates: HashSet<&str> = self.0.iter().map(String::as_str).collect();
        let held = plan.entries.iter().filter(|entry| entry.is_demoted());
        let held: HashSet<String> = held.map(|entry| entry.name.clone()).collect();
        for entry in &mut plan.entries {
            // A class without an initializer has nothing to gain.
            let is_idle = verdicts.is_ok_and(|it| it.has_initializer(&entry.name) == Some(false));
            if entry.pin.is_some() || !candidates.contains(&*entry.name) || is_idle {
                continue;
            }
            let reason = match verdicts.map(|verdicts| verdicts.of_class(&entry.name)) {
                Ok(Verdict::SelfContained(Ok(seal))) => {
                    match seal.uses.iter().find(|it| held.contains(*it)) {
                        Some(held) => format!("needs {held}, which is pinned"),
                        None => {
                            entry.seal = Some(seal);
                            continue;
                        }
                    }
                }
                Ok(Verdict::SelfContained(Err(class))) => {
                    format!("cannot be sealed, since {class} has no class file")
                }
                Ok(Verdict::Unproven(reason)) => reason,
                Err(cause) => format!("was not traced, since {cause}"),
            };
            if accepted.matches(&entry.name) {
                (entry.action, entry.pin) = (Action::Init, Some(Pin::Action));
                remark(entry, &format!("{ACCEPTED}{reason}"));
            } else {
                leave_linked(entry, &reason);
            }
        }
    }
}

/// `reason` is the rest of a sentence about the class.
pub fn leave_linked(entry: &mut Entry, reason: &str) {
    entry.set_action(Action::Link);
    remark(entry, &format!("{NOT_PROVEN}{reason}"));
}

/// Replaces what `fix` said of the entry, and keeps what a person wrote before that.
fn remark(entry: &mut Entry, text: &str) {
    let comment = entry.comment.take().unwrap_or_default();
    let ours = [NOT_PROVEN, ACCEPTED].into_iter().filter_map(|mark| comment.find(mark)).min();
    let theirs = comment[..ours.unwrap_or(comment.len())].trim_end_matches("; ");
    let parts = [theirs, text].into_iter().filter(|part| !part.is_empty());
    entry.set_comment(&parts.collect::<Vec<_>>().join("; "));
}
