//! Names that exist in one run only.

/// Marks that code generators leave in names.
const GENERATOR_MARKS: [&str; 12] = [
    "CGLIB$$",
    "$$EnhancerBy",
    "$$FastClassBy",
    "$$KeyFactoryBy",
    "$ByteBuddy$",
    "$MockitoMock$",
    "$HibernateProxy",
    "$HibernateInstantiator",
    "$HibernateBasicProxy",
    "_$$_jvst",
    "$$_Weld",
    "BoundMethodHandle$Species_",
];

pub(crate) fn is_name_of_one_run(name: &str) -> bool {
    name.contains("$$Lambda") || has_generated_name(name)
}

pub(crate) fn has_generated_name(name: &str) -> bool {
    let (package, simple) = name.rsplit_once('.').unwrap_or(("", name));
    let unnumbered = simple.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_accessor = matches!(package, "jdk.internal.reflect" | "sun.reflect")
        && simple.starts_with("Generated");
    (unnumbered.len() < simple.len() && (unnumbered == "$Proxy" || is_accessor))
        || (simple.contains('$') && GENERATOR_MARKS.iter().any(|mark| simple.contains(mark)))
}
