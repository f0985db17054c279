//! What to run next.

use serde::Serialize;
use zinit_profile::{Boundaries, Nanos};

use super::late_time::Share;
use super::words::duration;
use crate::analysis::{Analysis, Remedy};
use crate::class_row::ms;

#[derive(Serialize)]
pub struct Step {
    pub text: String,
    pub command: String,
}

pub fn steps(analysis: &Analysis<'_>, shares: &[Share], profile_name: &str) -> Vec<Step> {
    let step = |text: &str, command: &str| Step { text: text.into(), command: command.into() };
    let has = |is_chosen: fn(Remedy) -> bool| shares.iter().any(|share| is_chosen(share.kind));
    let mut steps = Vec::new();
    if has(Remedy::removes) {
        let is_hung = analysis.late_events().any(|(_, event)| analysis.is_unfinished(event));
        let (flag, text) = match (time_of(shares, |it| it == Remedy::DefaultPlan), analysis.late_time()) {
            _ if is_hung => ("--init costly", "Write a plan. It runs the late initializers that never ended on one thread, before traffic.".to_owned()),
            (Some(time), Some(all)) => ("--plan", format!("Write a plan. Loading these classes before traffic removes {} of the {}.", duration(time), duration(all))),
            _ => ("--plan", "Write a plan. It would prepare these classes before traffic.".to_owned()),
        };
        let boundaries = boundary_flags(analysis);
        steps.push(step(
            &text,
            &format!("zinit list {profile_name} {flag}{boundaries} -o app.plan"),
        ));
        let more = time_of(shares, |it| it == Remedy::InitAll)
            .map_or(String::new(), |time| format!(", which removes up to {} more", duration(time)));
        steps.push(step(
            &format!(
                "Prove which initializers may run early too{more}. Put a few typical HTTP requests in a file app.http, \
                 one on each line such as GET /orders, and end the command with your own java command."
            ),
            "zinit fix --from app.plan --requests app.http -- java ...",
        ));
    }
    if has(Remedy::needs_warm_up) {
        let rest = time_of(shares, Remedy::needs_warm_up).map_or("the rest".to_owned(), duration);
        let remedy = match analysis.profile.warmup {
            Some(_) => "Warm-up did not reach it, so add requests that do to its file.",
            None => "For that, add warm-up requests to the agent's options.",
        };
        steps.push(step(&format!("No plan can remove {rest}. {remedy}"), "warmup=warmup.http"));
    }
    steps
}

fn time_of(shares: &[Share], is_chosen: impl Fn(Remedy) -> bool) -> Option<Nanos> {
    let chosen = shares.iter().filter(|share| is_chosen(share.kind));
    chosen.filter_map(|share| share.time).reduce(Nanos::saturating_add)
}

/// What another command needs to see the same window.
fn boundary_flags(&Analysis { profile, boundaries, .. }: &Analysis<'_>) -> String {
    if Boundaries::choose(profile, None, None).is_ok_and(|recorded| recorded == boundaries) {
        return String::new();
    }
    let length = boundaries.window_end().map(|end| end - boundaries.load_start);
    let window = length.map_or("all".to_owned(), |length| format!("{}ms", ms(length)));
    format!(" --load-start {}ms --window {window}", ms(boundaries.load_start))
}
