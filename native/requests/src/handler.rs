//! The one kind of IntelliJ's scripts that is taken: `> {% client.global.set("token", response.body.token); %}`.

use crate::error::Problem;
use crate::text::is_name;

/// Each variable that the script sets, with the part of the response that it gets, as in `body.$.token`.
///
/// `first` is what follows `{%` on its line. The lines up to `%}` are taken from `rest`.
pub fn read<'a>(
    first: &'a str,
    rest: impl Iterator<Item = &'a str>,
) -> Result<Vec<(&'a str, String)>, Problem> {
    let mut settings = Vec::new();
    for line in [first].into_iter().chain(rest).map(str::trim) {
        let code = line.strip_suffix("%}").unwrap_or(line);
        let statements = code.split("//").take(1).flat_map(|code| code.split(';')).map(str::trim);
        for statement in statements.filter(|statement| !statement.is_empty()) {
            settings.push(setting(statement).ok_or(Problem::Script)?);
        }
        if code.len() < line.len() {
            return Ok(settings);
        }
    }
    Err(Problem::Expected("`%}` at the script's end"))
}

fn setting(statement: &str) -> Option<(&str, String)> {
    let (name, value) = argument(statement, "client.global.set")?.split_once(',')?;
    let part = match value.trim().strip_prefix("response.body") {
        Some("") => "body.*".into(),
        Some(steps) => format!("body.${}", path(steps)?),
        None => format!("headers.{}", quoted(argument(value, "response.headers.valueOf")?)?),
    };
    Some((quoted(name)?, part))
}

/// `.user["access-token"][0]` as a JSON path.
fn path(mut steps: &str) -> Option<String> {
    let mut path = String::new();
    while !steps.is_empty() {
        let (step, rest) = match steps.strip_prefix('.') {
            Some(rest) => {
                let is_end = |c: char| !c.is_alphanumeric() && c != '_';
                let (name, rest) = rest.split_at(rest.find(is_end).unwrap_or(rest.len()));
                (is_name(name).then(|| format!("['{name}']"))?, rest)
            }
            None => {
                let (inner, rest) = steps.strip_prefix('[')?.split_once(']')?;
                let index = inner.trim().parse::<usize>().ok().map(|index| format!("[{index}]"));
                (index.or_else(|| Some(format!("['{}']", quoted(inner)?)))?, rest)
            }
        };
        path += &step;
        steps = rest;
    }
    Some(path)
}

fn argument<'a>(call: &'a str, function: &str) -> Option<&'a str> {
    call.trim().strip_prefix(function)?.trim_start().strip_prefix('(')?.strip_suffix(')')
}

fn quoted(text: &str) -> Option<&str> {
    let inner = |quote| text.trim().strip_prefix(quote)?.strip_suffix(quote);
    inner('"').or(inner('\'')).filter(|name| is_name(name))
}
