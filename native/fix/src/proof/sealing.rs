//! Writes verdicts into a plan: a seal for what is proven, a seal and a pin for what a person accepts, and a reason for the rest.

use std::collections::HashSet;

use zinit_formats::{Action, Entry, Globs, NOT_PROVEN, Pin, Plan};

use super::judge::Verdicts;

const ACCEPTED: &str = "accepted, although it ";

pub struct Candidates {
    /// The classes of a plan that would be initialized if they were proven, in its order.
    pub names: Vec<String>,
    /// Those among them for which a person's word is enough.
    pub accepted: Vec<String>,
}

impl Candidates {
    /// Takes back every order and every seal that no person has pinned, and what an earlier `fix` said of them.
    ///
    /// A class that was accepted earlier keeps its seal, unless it is `accepted` anew. If it has no seal, it gets one.
    pub fn take(plan: &mut Plan, accepted: &Globs, is_wanted: impl Fn(&Entry) -> bool) -> Self {
        let mut candidates = Self { names: Vec::new(), accepted: Vec::new() };
        for entry in &mut plan.entries {
            let was_accepted = entry.pin.is_some()
                && !entry.is_demoted()
                && (entry.is_accepted() || entry.comment.iter().any(|it| it.contains(ACCEPTED)));
            let is_accepted =
                accepted.matches(&entry.name) || (was_accepted && entry.seal.is_none());
            let is_candidate = !entry.is_only_loaded && is_wanted(entry);
            if entry.pin.is_some() && !(was_accepted && is_accepted && is_candidate) {
                continue;
            }
            if is_candidate {
                candidates.names.push(entry.name.clone());
                candidates.accepted.extend(is_accepted.then(|| entry.name.clone()));
            }
            link(entry, "");
        }
        candidates
    }

    /// Without verdicts, for the reason that the error gives, nothing is initialized.
    pub fn seal(&self, plan: &mut Plan, verdicts: Result<&Verdicts<'_>, &str>) {
        let candidates: HashSet<&String> = self.names.iter().collect();
        let held = plan.entries.iter().filter(|entry| entry.is_demoted());
        let held: HashSet<String> = held.map(|entry| entry.name.clone()).collect();
        for entry in &mut plan.entries {
            // A class without an initializer has nothing to gain.
            let is_idle = verdicts.is_ok_and(|it| it.has_initializer(&entry.name) == Some(false));
            if entry.pin.is_some() || !candidates.contains(&entry.name) || is_idle {
                continue;
            }
            let traced = verdicts.map_err(|cause| format!("was not traced, since {cause}"));
            let reason = match traced.and_then(|verdicts| verdicts.seal_of(&entry.name)) {
                Ok(seal) => match seal.uses.iter().find(|it| held.contains(*it)) {
                    Some(held) => format!("needs {held}, which is pinned"),
                    None => {
                        entry.seal = Some(seal);
                        continue;
                    }
                },
                Err(reason) => reason,
            };
            let verdicts = verdicts.ok().filter(|_| self.accepted.contains(&entry.name));
            match verdicts.and_then(|verdicts| verdicts.seal_as_read(&entry.name)) {
                Some(seal) => {
                    (entry.action, entry.seal, entry.pin) =
                        (Action::Init, Some(seal), Some(Pin::Action));
                    remark(entry, &format!("{ACCEPTED}{reason}"));
                }
                None => leave_linked(entry, &reason),
            }
        }
    }
}

/// `reason` is the rest of a sentence about the class. A person's acceptance of it ends.
pub fn leave_linked(entry: &mut Entry, reason: &str) {
    link(entry, &format!("{NOT_PROVEN}{reason}"));
}

fn link(entry: &mut Entry, text: &str) {
    entry.set_action(Action::Link);
    entry.pin = None;
    remark(entry, text);
}

/// Replaces what `fix` said of the entry, and keeps what a person wrote before that.
fn remark(entry: &mut Entry, text: &str) {
    let comment = entry.comment.take().unwrap_or_default();
    let ours = [NOT_PROVEN, ACCEPTED].into_iter().filter_map(|mark| comment.find(mark)).min();
    let theirs = comment[..ours.unwrap_or(comment.len())].trim_end_matches("; ");
    let parts = [theirs, text].into_iter().filter(|part| !part.is_empty());
    entry.set_comment(&parts.collect::<Vec<_>>().join("; "));
}
