//! Which live loaders a plan's description means.
//!
//! Paths change between runs (temporary folders, release folders, versions in jar names), so a
//! description takes the loaders that resemble it most. It leaves a loader to another description
//! that resembles it more, lest an entry for one twin end up in the other.

use zinit_formats::LoaderKey;

/// What is known of a live custom loader.
pub struct LoaderInfo {
    pub class: String,
    pub name: Option<String>,
    /// Its URLs, and the code sources of the classes that it has defined.
    pub homes: Vec<String>,
}

/// How well a loader fits a description. The fields are in order of weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Similarity {
    same_home: bool,
    same_name: bool,
    shared_segments: usize,
}

#[derive(Debug, Default, PartialEq)]
pub struct Match {
    /// Places among the loaders that were offered.
    pub loaders: Vec<usize>,
    /// If not, a loader that lacks the class is simply not the one that was meant.
    pub is_certain: bool,
}

pub fn best_match(key: &LoaderKey, all_keys: &[&LoaderKey], loaders: &[&LoaderInfo]) -> Match {
    let unclaimed = loaders.iter().enumerate().filter_map(|(index, loader)| {
        let own = similarity(key, loader)?;
        let is_claimed =
            !own.same_home && all_keys.iter().any(|other| similarity(other, loader) > Some(own));
        (!is_claimed).then_some((index, own))
    });
    let fits: Vec<(usize, Similarity)> = unclaimed.collect();
    let Some(best) = fits.iter().map(|&(_, fit)| fit).max() else { return Match::default() };
    let loaders = fits.iter().filter(|(_, fit)| *fit == best).map(|&(index, _)| index).collect();
    Match { loaders, is_certain: best.same_home }
}

fn similarity(key: &LoaderKey, loader: &LoaderInfo) -> Option<Similarity> {
    let LoaderKey::Custom { class, name, home } = key else { return None };
    if *class != loader.class {
        return None;
    }
    let pairs = || home.iter().flat_map(|home| loader.homes.iter().map(move |other| (home, other)));
    Some(Similarity {
        same_home: pairs().any(|(home, other)| home == other),
        same_name: *name == loader.name,
        shared_segments: pairs()
            .map(|(home, other)| shared_segments(home, other))
            .max()
            .unwrap_or(0),
    })
}

/// Counts from both ends: a move keeps the end of a path, and a new version of a jar its start.
fn shared_segments(one: &str, other: &str) -> usize {
    let same = |(one, other): &(&str, &str)| one == other;
    let at_start = one.split('/').zip(other.split('/')).take_while(same).count();
    at_start + one.rsplit('/').zip(other.rsplit('/')).take_while(same).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(home: &str) -> LoaderKey {
        LoaderKey::Custom { class: "Web".into(), name: None, home: Some(home.into()) }
    }

    fn live(home: &str) -> LoaderInfo {
        LoaderInfo {
            class: "Web".into(),
            name: None,
            homes: vec!["file:/shared.jar".into(), home.into()],
        }
    }

    fn matched(recorded: &[&str], running: &[&str]) -> Vec<Vec<usize>> {
        let keys: Vec<_> = recorded.iter().copied().map(key).collect();
        let loaders: Vec<_> = running.iter().copied().map(live).collect();
        let (keys, loaders) = (Vec::from_iter(&keys), Vec::from_iter(&loaders));
        keys.iter().map(|key| best_match(key, &keys, &loaders).loaders).collect()
    }

    #[test]
    fn twins_keep_apart_when_their_folder_or_their_jar_is_renamed() {
        let recorded = ["file:/41/east/lib/a-1.jar", "file:/41/west/lib/a-1.jar"];
        for running in [
            ["file:/41/west/lib/a-1.jar", "file:/41/east/lib/a-1.jar"],
            ["file:/42/west/lib/a-1.jar", "file:/42/east/lib/a-1.jar"],
            ["file:/41/west/lib/a-2.jar", "file:/41/east/lib/a-2.jar"],
        ] {
            assert_eq!(matched(&recorded, &running), [[1], [0]], "{running:?}");
        }
    }

    #[test]
    fn an_absent_twin_does_not_take_the_other() {
        assert_eq!(
            matched(&["file:/41/east/", "file:/41/west/"], &["file:/42/west/"]),
            [vec![], vec![0]]
        );
    }

    #[test]
    fn loaders_that_fit_equally_are_all_taken() {
        assert_eq!(
            matched(&["file:/tmp/1/a.jar"], &["file:/tmp/2/a.jar", "file:/tmp/3/a.jar"]),
            [[0, 1]]
        );
    }

    #[test]
    fn the_class_must_be_the_same_and_the_name_breaks_a_tie() {
        let named = |class: &str, name: &str| LoaderInfo {
            class: class.into(),
            name: Some(name.into()),
            homes: vec![],
        };
        let key = LoaderKey::Custom { class: "Web".into(), name: Some("b".into()), home: None };
        let loaders = [&named("Other", "b"), &named("Web", "a"), &named("Web", "b")];
        assert_eq!(
            best_match(&key, &[&key], &loaders),
            Match { loaders: vec![2], is_certain: false }
        );
    }
}
