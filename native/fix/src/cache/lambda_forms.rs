//! The `@lambda-form-invoker` lines that lambdas need. Without its line, a JVM generates a class for each shape of call.

use std::collections::BTreeMap;

use zinit_classfile::Lambda;

const DIRECT: &str = "DirectMethodHandle$Holder";
/// Each costs the build some milliseconds, and most of the rare ones belong to lambdas that never run.
const MOST_FORMS: usize = 600;

/// How many lambdas need each.
#[derive(Default)]
pub struct LambdaForms(BTreeMap<String, usize>);

impl LambdaForms {
    pub fn add(&mut self, lambda: &Lambda<'_>) {
        let (Some((captured, _)), Some((parameters, result))) =
            (shape(lambda.factory), shape(lambda.target))
        else {
            return;
        };
        // A direct handle is its form's first argument, and a call site's target is the last.
        self.count("Invokers$Holder", "linkToTargetMethod", format!("{captured}L_L"));
        self.count(DIRECT, "newInvokeSpecial", format!("L{captured}_L"));
        let (forms, shape) = match lambda.call {
            "newInvokeSpecial" => (vec![lambda.call], format!("L{parameters}_L")),
            "invokeStatic" => {
                (vec![lambda.call, "invokeStaticInit"], format!("L{parameters}_{result}"))
            }
            // A private or final method is called as a special one.
            _ => (vec![lambda.call, "invokeSpecial"], format!("LL{parameters}_{result}")),
        };
        forms.into_iter().for_each(|form| self.count(DIRECT, form, shape.clone()));
    }

    /// The commonest.
    pub fn lines(self) -> impl Iterator<Item = String> {
        let mut forms = Vec::from_iter(self.0);
        forms.sort_by_key(|&(_, lambdas)| std::cmp::Reverse(lambdas));
        forms.into_iter().take(MOST_FORMS).map(|(line, _)| line)
    }

    fn count(&mut self, holder: &str, form: &str, shape: String) {
        let shape = shortened(&shape);
        let line =
            format!("@lambda-form-invoker [LF_RESOLVE] java.lang.invoke.{holder} {form} {shape}");
        *self.0.entry(line).or_default() += 1;
    }
}

/// A method descriptor's parameters and result, with a letter for each of the JVM's basic types.
fn shape(descriptor: &str) -> Option<(String, String)> {
    let basic = |mut types: &str| {
        let mut letters = String::new();
        while !types.is_empty() {
            let element = types.trim_start_matches('[');
            let (first, is_array) =
                (element.chars().next().filter(char::is_ascii)?, element != types);
            letters.push(match first {
                _ if is_array => 'L',
                'Z' | 'B' | 'S' | 'C' => 'I',
                other => other,
            });
            types = if first == 'L' { element.split_once(';')?.1 } else { &element[1..] };
        }
        Some(letters)
    };
    let (parameters, result) = descriptor.strip_prefix('(')?.split_once(')')?;
    Some((basic(parameters)?, basic(result)?))
}

/// As the JDK's own lines have it. It would take another spelling for a second form, and refuse both.
fn shortened(shape: &str) -> String {
    let runs = shape.as_bytes().chunk_by(PartialEq::eq);
    String::from_iter(runs.map(|run| match (char::from(run[0]).to_string(), run.len()) {
        (letter, count @ ..3) => letter.repeat(count),
        (letter, count) => format!("{letter}{count}"),
    }))
}

#[test]
fn a_shape_has_a_letter_for_each_basic_type() {
    let expected = ("ILLJLD".to_owned(), "V".to_owned());
    assert_eq!(shape("(Z[[ILa/B;J[La/C;D)V"), Some(expected));
    assert_eq!(shape("(La/B)V"), None);
    assert_eq!(shortened("LLLILL_L"), "L3ILL_L");
}
