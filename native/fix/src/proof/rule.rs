//! The rule for one touch: an initializer writes only its own class's fields, reads only what can never change, and asks of
//! the JDK only what the table allows.

use zinit_protocol::proof::{Changeable, ClassNumber, Shape, Touch, TouchKind, Trace};

use super::landmarks::STANDARD_STREAMS;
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
        TouchKind::Receives(Some(Shape { class, changeable })) => {
            // A constant with a body of its own is of a subclass.
            let is_own = *class == own || trace.classes[*class].supertypes.contains(&own);
            match changeable {
                _ if is_own => return Ok(None),
                None => return need(*class, true),
                Some(part) => {
                    format!("takes a {}, {}", trace.classes[*class].name, describe(trace, part))
                }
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
            match shape.as_ref().and_then(|shape| shape.changeable.as_ref()) {
                Some(Changeable::OwnElements) if is_compilers => return need(class, true),
                Some(part) => format!("reads {name}, {}", describe(trace, part)),
                None => {
                    return need(class, !(owner.is_of_jdk && table.constants.matches(&owner.name)));
                }
            }
        }
        TouchKind::Writes => format!("writes {name}"),
        TouchKind::RunsInLoading => format!("loads a class whose loader then runs {name}"),
    };
    let through =
        touch.through.as_ref().map(|method| trace.name_of(method)).filter(|it| *it != name);
    Err(through.map_or(fault.clone(), |method| format!("{fault}, through {method}")))
}

fn describe(trace: &Trace, part: &Changeable) -> String {
    match part {
        Changeable::OwnElements => "which is an array".to_owned(),
        Changeable::Array => "which holds an array".to_owned(),
        Changeable::Field(field) => format!("in which {} can change", trace.name_of(field)),
        Changeable::Unknown => "which is too large to look through".to_owned(),
    }
}
