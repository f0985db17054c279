//! The classifier: which initializations are late, and how far the profile can vouch for that.

use crate::{
    Class, EndReason, Init, Nanos, Profile, Role, SECOND, Window, escape, format_duration,
};

pub const DEFAULT_LOAD_START: Nanos = 30 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boundaries {
    pub load_start: Nanos,
    pub window: Window,
}

/// The profile can say nothing about what came after load start.
#[derive(Debug, thiserror::Error)]
pub enum NotObserved {
    #[error(
        "the profile stops at {}, before load start at {}: record for longer, or name an earlier load start",
        format_duration(*.observed_until),
        format_duration(*.load_start)
    )]
    EndsEarly { observed_until: Nanos, load_start: Nanos },
    #[error("load start ({}) never came while this profile was recorded: name a load start in seconds", escape(.0))]
    NeverCame(String),
    #[error(
        "the JVM began to shut down at {}, before load start at {}: run it for longer, or name an earlier load start",
        format_duration(*.shutdown),
        format_duration(*.load_start)
    )]
    ShutsDownEarly { shutdown: Nanos, load_start: Nanos },
    #[error("the window closes before the agent attached at {}: name a later load start", format_duration(*.0))]
    BeforeAttach(Nanos),
}

impl Boundaries {
    /// Takes what the user named, else what the profile recorded, else 30 and 10 seconds. A window that the
    /// user did not name ends when the JVM begins to shut down.
    pub fn choose(
        profile: &Profile,
        load_start: Option<Nanos>,
        window: Option<Window>,
    ) -> Result<Self, NotObserved> {
        let load_start = match (load_start.or(profile.load_start), &profile.awaited_moment) {
            (Some(load_start), _) => load_start,
            (None, Some(moment)) => return Err(NotObserved::NeverCame(moment.clone())),
            (None, None) => DEFAULT_LOAD_START,
        };
        let chosen = Self { load_start, window: window.or(profile.window).unwrap_or_default() };
        // Zing's profiles do not say how long they observed.
        if profile.format_version.is_some() && profile.observed_until <= load_start {
            return Err(NotObserved::EndsEarly {
                observed_until: profile.observed_until,
                load_start,
            });
        }
        let chosen = chosen.ending_at(profile.shutdown.filter(|_| window.is_none()))?;
        match (profile.attached_at, chosen.window_end()) {
            (Some(attach), Some(end)) if end <= attach => Err(NotObserved::BeforeAttach(attach)),
            _ => Ok(chosen),
        }
    }

    /// With the window closed at `shutdown`, if it is still open then.
    pub fn ending_at(self, shutdown: Option<Nanos>) -> Result<Self, NotObserved> {
        let load_start = self.load_start;
        match shutdown {
            Some(shutdown) if shutdown <= load_start => {
                Err(NotObserved::ShutsDownEarly { shutdown, load_start })
            }
            Some(shutdown) if self.is_late(shutdown) => {
                Ok(Self { load_start, window: Window::For(shutdown - load_start) })
            }
            _ => Ok(self),
        }
    }

    pub fn window_end(&self) -> Option<Nanos> {
        match self.window {
            Window::For(length) => Some(self.load_start.saturating_add(length)),
            Window::All => None,
        }
    }

    pub fn is_late(&self, at: Nanos) -> bool {
        self.load_start < at && self.window_end().is_none_or(|end| at <= end)
    }

    /// Whether work on `class` at that time is the application's, and late.
    pub fn is_late_work(&self, class: Option<&Class>, at: Nanos) -> bool {
        self.is_late(at) && class.is_none_or(|class| class.role != Role::Jvm)
    }

    /// The late initializations, in file order.
    pub fn late<'p>(&self, profile: &'p Profile) -> impl Iterator<Item = &'p Init> {
        profile
            .inits
            .iter()
            .filter(|init| self.is_late_work(Some(profile.class_of(init)), init.start))
    }

    /// Whether the initialization may really have been on the other side of a boundary.
    pub fn straddles(&self, init: &Init) -> bool {
        // Nothing precedes VM start, so a load start of 0 has no other side.
        let mut edges = [Some(self.load_start), self.window_end()]
            .into_iter()
            .flatten()
            .filter(|&edge| edge > 0);
        init.bound
            .is_some_and(|bound| edges.any(|edge| bound.earliest < edge && edge < bound.latest))
    }

    /// Why a class may have been late and not be in the profile as such, in one line. No gate passes such a window.
    pub fn cut(&self, profile: &Profile) -> Option<String> {
        // Nothing can be late once the JVM has gone.
        let stop = self.stop(profile).filter(|_| profile.end_reason != Some(EndReason::Exit));
        stop.or_else(|| self.late_beginning(profile)).or_else(|| {
            self.has_lost_events(profile)
                .then(|| "events of the window were lost to a full queue".into())
        })
    }

    pub fn has_lost_events(&self, profile: &Profile) -> bool {
        let end = self.window_end().unwrap_or(Nanos::MAX);
        profile.losses.iter().any(|loss| self.load_start < loss.latest && loss.earliest < end)
    }

    fn late_beginning(&self, profile: &Profile) -> Option<String> {
        let began =
            profile.attached_at.filter(|&at| profile.is_deferred && at > self.load_start)?;
        Some(format!(
            "from=loadstart began to record at {}, after load start",
            format_duration(began)
        ))
    }

    /// Where and why the profile stops, if that is inside the window.
    fn stop(&self, profile: &Profile) -> Option<String> {
        let stops_inside = match self.window_end() {
            Some(end) => profile.observed_until < end,
            None => profile.end_reason != Some(EndReason::Exit),
        };
        let why = match profile.end_reason {
            Some(EndReason::Exit) => "the JVM exited",
            Some(EndReason::Window) => "until=window ended the recording",
            Some(EndReason::MaxSize) => "it reached maxsize",
            None => "the JVM is still running, or was killed",
        };
        let until = format_duration(profile.observed_until);
        (profile.format_version.is_some() && stops_inside)
            .then(|| format!("the profile stops inside the window, at {until}: {why}"))
    }

    /// One line for each way in which the profile saw less than these boundaries ask for.
    pub fn caveats(&self, profile: &Profile) -> Vec<String> {
        let mut caveats = Vec::from_iter(self.stop(profile));
        let shutdown = profile.shutdown.filter(|&shutdown| self.window_end() == Some(shutdown));
        if let Some(shutdown) = shutdown.filter(|_| profile.window != Some(Window::All)) {
            caveats.push(format!(
                "the window ends early, at {}: the JVM began to shut down",
                format_duration(shutdown)
            ));
        }
        if profile.format_version.is_none() && profile.observed_until <= self.load_start {
            caveats.push(format!(
                "the profile's last record is at {}, before load start. It does not say whether the JVM ran on, so it \
                 may not have seen the window",
                format_duration(profile.observed_until)
            ));
        }
        caveats.extend(self.late_beginning(profile));
        if let Some(attach) =
            profile.attached_at.filter(|&at| !profile.is_deferred && at > self.load_start)
        {
            caveats.push(format!(
                "the agent attached at {}, after load start",
                format_duration(attach)
            ));
        }
        if profile.lost_events > 0 {
            caveats.push(format!(
                "{} events were lost to a full queue: their classes were recovered, but not their durations and stacks",
                profile.lost_events
            ));
        }
        caveats
    }
}
