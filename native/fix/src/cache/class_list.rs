//! The class list from which the JDK writes a cache. HotSpot's `classListParser.cpp` defines its lines.

use std::fs;
use std::path::Path;

use anyhow::Result;
use rustc_hash::{FxHashMap, FxHashSet};
use zinit_classfile::Outline;

use super::class_files::{ClassFiles, Origin};
use super::lambda_forms::LambdaForms;

/// Up to JDK 21 a longer line ends the JVM.
const LONGEST_LINE: usize = 4000;
/// No real hierarchy comes near it, and a damaged one may be a circle.
const DEEPEST_HIERARCHY: u32 = 200;

/// What a list says beyond names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Linkage {
    None,
    /// `@lambda-proxy`: the class of each lambda is made ahead.
    Lambdas,
    /// `@cp`: each reference and call site is resolved ahead. It needs `-XX:+AOTClassLinking`.
    Constants,
}

pub struct ClassList<'a> {
    files: &'a ClassFiles,
    /// `None` for a class that cannot be listed.
    ids: FxHashMap<String, Option<usize>>,
    lines: Vec<String>,
    /// The classes of the JDK's own loaders, which alone can have linkage.
    built_in: Vec<String>,
    source: &'a str,
}

impl<'a> ClassList<'a> {
    /// The classes of custom loaders are copied into the folder `source`. To open a jar, the JDK would start the
    /// application's providers of URL handlers.
    pub fn new(files: &'a ClassFiles, source: &'a str) -> Self {
        let (ids, lines, built_in) = Default::default();
        Self { files, ids, lines, built_in, source }
    }

    /// Passes over a class that this build does not have.
    pub fn add(&mut self, name: &str) {
        self.id_of(name, 0);
    }

    /// `others` are whole lines, which come last.
    pub fn write(&self, linkage: Linkage, others: &[&str], list: &Path) -> Result<()> {
        let (mut lines, mut forms) = (self.lines.clone(), LambdaForms::default());
        // After all classes, since the JDK resolves only references to those that it has loaded.
        for name in self.built_in.iter().filter(|_| linkage != Linkage::None) {
            let bytes = self.files.read(name).unwrap_or_default();
            let Ok(class) = Outline::read(&bytes) else { continue };
            if linkage == Linkage::Constants {
                let indices = String::from_iter(class.references().map(|it| format!(" {it}")));
                lines.push(format!("@cp {name}{indices}"));
                continue;
            }
            let mut seen = FxHashSet::default();
            let lambdas = class.lambdas().filter(|it| !self.may_run_code(it.interface, 0));
            let lambdas = lambdas.inspect(|lambda| forms.add(lambda));
            let lambdas = lambdas.map(|lambda| format!("@lambda-proxy {name} {}", lambda.words));
            lines.extend(lambdas.filter(|line| is_line(line) && seen.insert(line.clone())));
        }
        lines.extend(others.iter().map(|&line| line.to_owned()).chain(forms.lines()));
        Ok(fs::write(list, lines.join("\n") + "\n")?)
    }

    /// Lists the class after its supertypes, unless it is listed.
    fn id_of(&mut self, name: &str, depth: u32) -> Option<usize> {
        if let Some(&known) = self.ids.get(name) {
            return known;
        }
        let is_word =
            !name.starts_with(['@', '#', '/']) && !name.contains([' ', '.']) && is_line(name);
        let id = (is_word && depth < DEEPEST_HIERARCHY).then(|| self.list(name, depth)).flatten();
        self.ids.insert(name.to_owned(), id);
        id
    }

    fn list(&mut self, name: &str, depth: u32) -> Option<usize> {
        let mut origin = String::new();
        if self.files.origin(name)? == Origin::Elsewhere {
            let bytes = self.files.read(name).filter(|_| !name.starts_with("java/"))?;
            let class = Outline::read(&bytes).ok().filter(|class| class.name == name)?;
            origin = format!(" super: {}", self.id_of(class.superclass?, depth + 1)?);
            for (index, interface) in class.interfaces.iter().enumerate() {
                origin += if index == 0 { " interfaces:" } else { "" };
                origin += &format!(" {}", self.id_of(interface, depth + 1)?);
            }
            origin += &format!(" source: {}", self.source);
            let copy = Path::new(self.source).join(format!("{name}.class"));
            fs::create_dir_all(copy.parent()?).and_then(|()| fs::write(&copy, &bytes)).ok()?;
        } else {
            self.built_in.push(name.to_owned());
        }
        let id = self.lines.len();
        self.lines.push(format!("{name} id: {id}{origin}"));
        Some(id)
    }

    /// Making a lambda's class initializes its interfaces, and only class linking checks those first.
    fn may_run_code(&self, interface: &str, depth: u32) -> bool {
        let bytes =
            self.files.read(interface).filter(|_| depth < DEEPEST_HIERARCHY).unwrap_or_default();
        Outline::read(&bytes).map_or(true, |it| {
            it.has_method("<clinit>")
                || it.interfaces.iter().any(|it| self.may_run_code(it, depth + 1))
        })
    }
}

fn is_line(text: &str) -> bool {
    text.len() < LONGEST_LINE && !text.contains(|c: char| c.is_control() || c.len_utf16() > 1)
}
