//! What `-verbose:class` and `-Xlog:class+load` print, among whatever else the application printed.
//!
//! The JVM's lines all have one shape within a log. Unless they carry the tag `class,load`, the application can print
//! look-alikes, so a line must then also name something like a class and something like its source.

use std::collections::BTreeMap;

/// What JVMs give as the source of a class that no loader can find by name.
const GENERATED_SOURCES: [&str; 3] =
    ["__JVM_LookupDefineClass__", "__dynamic_proxy__", "__ClassDefiner__"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    /// `[Loaded NAME from SOURCE]`, of JDK 8.
    Loaded,
    /// `NAME source: SOURCE`, after this many decorators.
    Untagged(usize),
    Tagged,
}

pub(super) struct ClassLoad<'a> {
    pub name: &'a str,
    source: &'a str,
}

impl ClassLoad<'_> {
    /// A hidden class has a `/` in its name.
    pub fn is_of_one_run(&self) -> bool {
        self.name.contains('/') || GENERATED_SOURCES.contains(&self.source)
    }

    fn is_plausible(&self) -> bool {
        let Self { name, source } = *self;
        let is_archive = [".jar", ".war", ".zip"].iter().any(|kind| source.ends_with(kind))
            || source.starts_with("jrt:/")
            || source.starts_with("shared objects file");
        let is_folder = source.ends_with(['/', '\\']) || source.ends_with("modules");
        let definer = source.trim_start_matches("instance of ");
        let is_definer = definer.starts_with("__") || is_qualified_class(definer);
        is_identifiers(name) && (is_archive || (is_class_like(name) && (is_folder || is_definer)))
    }
}

/// The loads that these lines tell of, in their order.
pub(super) fn loads<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<ClassLoad<'a>> {
    let mut by_shape: BTreeMap<Shape, Vec<ClassLoad<'a>>> = BTreeMap::new();
    for line in lines {
        // Output that does not end its line can stand ahead of the JVM's.
        let of_jdk_8 = line.split("[Loaded ").skip(1).filter_map(loaded);
        for (shape, load) in unified(line).into_iter().chain(of_jdk_8) {
            if shape == Shape::Tagged || load.is_plausible() {
                by_shape.entry(shape).or_default().push(load);
            }
        }
    }
    let tagged = by_shape.remove(&Shape::Tagged);
    tagged.or_else(|| by_shape.into_values().max_by_key(Vec::len)).unwrap_or_default()
}

fn loaded(text: &str) -> Option<(Shape, ClassLoad<'_>)> {
    let (name, source) = text.split_once(']')?.0.split_once(" from ")?;
    Some((Shape::Loaded, ClassLoad { name, source }))
}

fn unified(line: &str) -> Option<(Shape, ClassLoad<'_>)> {
    let (head, source) = line.rsplit_once(" source: ")?;
    let (prefix, name) = head.trim().rsplit_once(' ').unwrap_or(("", head.trim()));
    let mut rest = prefix.trim_end();
    let mut decorators = Vec::new();
    while let Some((before, decorator)) = rest.strip_suffix(']').and_then(|it| it.rsplit_once('['))
    {
        decorators.push(decorator.trim());
        rest = before;
    }
    let shape = match decorators[..] {
        ["class,load", ..] => Shape::Tagged,
        [] if !rest.is_empty() => return None,
        _ => Shape::Untagged(decorators.len()),
    };
    Some((shape, ClassLoad { name, source: source.trim() }))
}

fn is_identifiers(name: &str) -> bool {
    name.chars().all(|c| c.is_alphanumeric() || matches!(c, '.' | '$' | '_' | '/'))
}

/// Unlike a word or a file's name.
fn is_class_like(name: &str) -> bool {
    let simple = name.rsplit('.').next().unwrap_or(name);
    simple.contains(|c: char| c.is_uppercase() || matches!(c, '$' | '_'))
}

pub(super) fn is_qualified_class(name: &str) -> bool {
    name.contains(['.', '$']) && is_identifiers(name) && is_class_like(name)
}
