//! What to run next.

use serde::Serialize;
use zinit_formats::{Boundaries, MILLISECOND, Nanos, Window};

use super::{RemedyCost, Uncertain};
use crate::analysis::{Analysis, Kind, Remedy};
use crate::milliseconds::ms;

/// Below this a cache is not worth its step in a build.
const LEAST_LOADING: Nanos = 200 * MILLISECOND;
/// Less than this has no digit in a report.
const LEAST_ADVISED: Nanos = MILLISECOND / 100;

#[derive(Serialize)]
pub struct Step {
    pub text: String,
    pub command: String,
}

pub fn steps(analysis: &Analysis<'_>, remedies: &[RemedyCost], profile_name: &str) -> Vec<Step> {
    let step = |text: &str, command: &str| Step { text: text.into(), command: command.into() };
    // What was not measured may be any length of time.
    let has = |is_chosen: fn(Remedy) -> bool| {
        remedies.iter().any(|cost| is_chosen(cost.kind) && cost.time.is_none())
            || time_of(remedies, is_chosen).is_some()
    };
    let has_untimed =
        analysis.boundaries.late(analysis.profile).any(|init| analysis.profile.is_untimed(init))
            && remedies.iter().any(|cost| cost.kind.removes());
    let mut steps = Vec::new();
    if has_untimed || has(Remedy::removes) {
        let has_unfinished = analysis.late_events().any(|(_, event)| analysis.is_unfinished(event));
        let (flag, text) = match (time_of(remedies, |it| it == Remedy::DefaultPlan), analysis.late_time()) {
            _ if has_unfinished => ("--init costly", "Write a plan. It runs the late initializers that never ended on one thread, before traffic.".to_owned()),
            (Some(time), Some(all)) => ("--plan", format!("Write a plan. Loading these classes before traffic removes {} of the {}.", duration(time), duration(all))),
            _ => ("--plan", "Write a plan. It would prepare these classes before traffic.".to_owned()),
        };
        let boundaries = boundary_flags(analysis);
        steps.push(step(
            &text,
            &format!("zinit list {profile_name} {flag}{boundaries} -o app.plan"),
        ));
    }
    if has_untimed || has(|it| it == Remedy::InitAll) {
        let more = time_of(remedies, |it| it == Remedy::InitAll)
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
        let rest = time_of(remedies, Remedy::needs_warm_up).map_or("the rest".to_owned(), duration);
        let remedy = match analysis.profile.warmup {
            Some(_) => "Warm-up did not reach it, so add requests that do to its file.",
            None => "For that, add warm-up requests to the agent's options.",
        };
        steps.push(step(&format!("No plan can remove {rest}. {remedy}"), "warmup=warmup.http"));
    }
    steps
}

/// For a window in which nothing is known to be late, though something may have been.
pub fn to_be_certain(
    Analysis { profile, boundaries, .. }: &Analysis<'_>,
    uncertain: &[Uncertain<'_>],
    profile_name: &str,
) -> Step {
    if boundaries.cut(profile).is_some() {
        return Step {
            text: "The recording did not see all of the window. Record again, and let the JVM run until the window has ended.".into(),
            command: "zinit run --agent profile=app.profile,loadstart=listen,window=1m -- java ...".into(),
        };
    }
    let earliest = uncertain.iter().map(|it| it.earliest.saturating_sub(1));
    let load_start = earliest.fold(boundaries.load_start, Ord::min);
    let latest = uncertain.iter().map(|it| it.latest);
    let end = boundaries.window_end().map(|end| latest.fold(end, Ord::max));
    let window = end.map_or(Window::All, |end| Window::For(end - load_start));
    Step {
        text: "Widen the window so that it holds the classes in doubt, and see whether they cost enough to matter.".into(),
        command: format!("zinit report {profile_name}{}", flags_of(Boundaries { load_start, window })),
    }
}

/// For a JVM that could have a cache, was not seen to use one, and spent long on loading.
pub fn cache(analysis: &Analysis<'_>, profile_name: &str) -> Option<Step> {
    let Analysis { profile, boundaries, events, .. } = analysis;
    // From JDK 9 on, the VM's version is the JDK's and has its build after a plus.
    let (version, _) = profile.process.as_ref()?.vm.rsplit(' ').next()?.split_once('+')?;
    let has_cache = version.split(['.', '-']).next()?.parse::<u32>().ok()? >= 11;
    let loads = events
        .iter()
        .filter(|it| it.kind == Kind::Load && (it.late || it.start <= boundaries.load_start));
    let time = loads.filter_map(|event| event.self_time).fold(0, Nanos::saturating_add);
    (has_cache && !profile.is_cached && time >= LEAST_LOADING).then(|| Step {
        text: format!(
            "Loading classes took {} until the window's end. A plan only moves that work, and the JDK's cache removes much of it. \
             Build one from this profile, and end the command with your own java command.",
            duration(time)
        ),
        command: format!("zinit build {profile_name} --ship . -- java ..."),
    })
}

/// Three digits, or more for a second and above.
fn duration(nanos: Nanos) -> String {
    let ms = ms(nanos);
    let decimals = [100.0, 10.0].iter().take_while(|&&limit| ms < limit).count();
    format!("{ms:.decimals$} ms")
}

/// `None` where it is unknown, or too short to advise on.
fn time_of(remedies: &[RemedyCost], is_chosen: impl Fn(Remedy) -> bool) -> Option<Nanos> {
    let chosen = remedies.iter().filter(|cost| is_chosen(cost.kind));
    let time = chosen.filter_map(|cost| cost.time).reduce(Nanos::saturating_add);
    time.filter(|&time| time >= LEAST_ADVISED)
}

/// What another command needs to see the same window.
fn boundary_flags(&Analysis { profile, boundaries, .. }: &Analysis<'_>) -> String {
    if Boundaries::choose(profile, None, None).is_ok_and(|recorded| recorded == boundaries) {
        return String::new();
    }
    flags_of(boundaries)
}

fn flags_of(boundaries: Boundaries) -> String {
    let length = boundaries.window_end().map(|end| end - boundaries.load_start);
    let window = length.map_or("all".to_owned(), |length| format!("{}ms", ms(length)));
    format!(" --load-start {}ms --window {window}", ms(boundaries.load_start))
}
