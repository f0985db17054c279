//! The one kind of IntelliJ's scripts that is taken: `> {% client.global.set("token", response.body.token); %}`.

use crate::error::Problem;
use crate::json;
use crate::text::is_name;

pub const OTHER_SCRIPT: &str = r#"scripts are not supported, but for a handler with `client.global.set("name", response.body.field)`"#;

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
            settings.push(setting(statement).ok_or(OTHER_SCRIPT)?);
        }
        if code.len() < line.len() {
            return Ok(settings);
        }
    }
    Err("expected `%}` at the script's end".into())
}

fn setting(statement: &str) -> Option<(&str, String)> {
    let (name, value) = argument(statement, "client.global.set")?.split_once(',')?;
    let part = match value.trim().strip_prefix("response.body") {
        Some("") => "body.*".into(),
        // JavaScript's way to a field, as in `.user["access-token"][0]`, is a JSON path too.
        Some(steps) => json::is_path(&format!("${steps}")).then(|| format!("body.${steps}"))?,
        None => format!("headers.{}", quoted(argument(value, "response.headers.valueOf")?)?),
    };
    Some((quoted(name)?, part))
}

fn argument<'a>(call: &'a str, function: &str) -> Option<&'a str> {
    call.trim().strip_prefix(function)?.trim_start().strip_prefix('(')?.strip_suffix(')')
}

fn quoted(text: &str) -> Option<&str> {
    let inner = |quote| text.trim().strip_prefix(quote)?.strip_suffix(quote);
    inner('"').or(inner('\'')).filter(|name| is_name(name))
}
