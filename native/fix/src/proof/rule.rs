//! The rule for one touch: an initializer writes only its own class's fields, reads only what can never change, takes no
//! lock, meets no exception, and asks of the JDK only what the table allows.

use zinit_protocol::control::{Changeable, ClassNumber, Shape, Touch, TouchKind, Trace};

use super::stop_points::STANDARD_STREAMS;
use super::table::Table;

/// Compilers make these arrays for enums, and no source can name them. Nothing writes to them after their initializer.
const COMPILERS_TABLES: [&str; 4] =
    ["$VALUES", "ENUM$VALUES", "$SwitchMap$", "$EnumSwitchMapping$"];

/// What a touch that breaks no rule by itself leaves to be judged.
#[derive(Clone, Copy)]
pub struct Need {
    pub class: ClassNumber,
    /// Its result can depend on that class's initializer, and not only its permission to go on.
    pub takes_value: bool,
}

/// The error is the rest of a sentence about the initializer of `own`.
pub fn judge(
    trace: &Trace,
    table: &Table,
    own: ClassNumber,
    touch: &Touch,
) -> Result<Option<Need>, String> {
    let (class, name) = (touch.member.class, trace.name_of(&touch.member));
    let (owner, by) = (&trace.classes[class], &trace.classes[touch.by]);
    let need = |class, takes_value| Ok(Some(Need { class, takes_value }));
    let fault = match &touch.kind {
        TouchKind::Runs => return need(class, false),
        TouchKind::Calls(_) if !owner.is_of_jdk => format!("calls the native method {name}"),
        TouchKind::Calls(_) if table.allows_call(&name, by.is_of_jdk.then_some(&by.name)) => {
            return Ok(None);
        }
        TouchKind::Calls(argument) => match (table.words_for(&name), argument) {
            (Some(""), _) => format!("calls {name}"),
            (Some(words), Some(argument)) => return Err(format!("{words} {argument}")),
            (Some(words), None) => words.to_owned(),
            (None, _) => format!("calls the native method {name}"),
        },
        TouchKind::Receives(None) => format!("gets nothing from {name}"),
        TouchKind::Receives(Some((class, _))) if *class == own => return Ok(None),
        TouchKind::Receives(Some((class, shape))) => {
            let part = shape.changeable.as_ref().map(|part| describe(trace, part));
            match part.or_else(|| reflected(trace, *class, Some(shape))) {
                Some(part) => format!("takes a {}, {part}", trace.classes[*class].name),
                None => return need(*class, true),
            }
        }
        TouchKind::Reads { .. } if owner.is_of_jdk && STANDARD_STREAMS.contains(&&*name) => {
            return Err(format!("uses {}", name.trim_start_matches("java.lang.")));
        }
        TouchKind::Reads { .. }
            if owner.is_of_jdk && by.is_of_jdk && table.tables.matches(&name) =>
        {
            return need(class, false);
        }
        TouchKind::Reads { is_initialized: false, .. } => {
            format!("reads {name} while that class's initializer still runs")
        }
        TouchKind::Reads { is_final: false, .. } => format!("reads {name}, which is not final"),
        TouchKind::Reads { is_synthetic, shape, .. } => {
            let is_compilers = *is_synthetic
                && COMPILERS_TABLES.iter().any(|it| touch.member.name.starts_with(it));
            let part = shape.as_ref().and_then(|shape| shape.changeable.as_ref());
            let part = part.filter(|part| !(is_compilers && **part == Changeable::OwnElements));
            match part
                .map(|it| describe(trace, it))
                .or_else(|| reflected(trace, class, shape.as_ref()))
            {
                Some(part) => format!("reads {name}, {part}"),
                None => {
                    return need(class, !(owner.is_of_jdk && table.constants.matches(&owner.name)));
                }
            }
        }
        TouchKind::Throws => format!("gets an exception from {name}"),
        TouchKind::Locks => format!("takes a lock in {name}"),
        TouchKind::LinksBy(linker) => format!("runs {name}, which {linker} may link"),
        TouchKind::Writes => format!("writes {name}"),
        TouchKind::RunsInLoading => format!("loads a class whose loader then runs {name}"),
    };
    let through =
        touch.through.as_ref().map(|method| trace.name_of(method)).filter(|it| *it != name);
    Err(through.map_or(fault.clone(), |method| format!("{fault}, through {method}")))
}

/// A final field is taken at its word only while nobody has looked it up, since whoever has may write it in another run.
fn reflected(trace: &Trace, owner: ClassNumber, shape: Option<&Shape>) -> Option<String> {
    let holders = shape.into_iter().flat_map(|shape| &shape.holders).chain([&owner]);
    let class = holders.map(|&it| &trace.classes[it]).find(|class| class.is_reflected)?;
    Some(format!("and reflection reaches the final fields of {}", class.name))
}

fn describe(trace: &Trace, part: &Changeable) -> String {
    match part {
        Changeable::OwnElements => "which is an array".to_owned(),
        Changeable::Array => "which holds an array".to_owned(),
        Changeable::Field(field) => format!("in which {} can change", trace.name_of(field)),
        Changeable::Unknown => "which is too large to look through".to_owned(),
    }
}
