//! The agent's options in the environment: a deployment's own, or the CLI's when a script stands between them.

use crate::Options;

/// As the agent's whole option string, this stands for the value of [`OPTIONS_VARIABLE`].
pub const OPTIONS_IN_ENVIRONMENT: &str = "@ZINIT_OPTIONS";
pub const OPTIONS_VARIABLE: &str = "ZINIT_OPTIONS";

/// The options of the agent's flag, and after them those of the variable. The error is a whole message.
pub fn options_with_variable(of_flag: &str, variable: &str) -> Result<Options, String> {
    let parse = |text: &str| text.parse::<Options>().map_err(|error| error.to_string());
    if of_flag == OPTIONS_IN_ENVIRONMENT {
        return parse(variable);
    }
    // The CLI compares its runs, so each has only the options that it was given.
    let is_of_cli = Options::pairs(of_flag).any(|(key, _)| key == "proof");
    let more = Options::pairs(variable).filter(|_| !is_of_cli);
    // With its `=`, a word that is no option cannot pass for the rest of the value before it.
    let more = String::from_iter(more.map(|(key, value)| format!(",{key}={value}")));
    if more.is_empty() {
        return parse(of_flag);
    }
    let both = format!("{of_flag}{more}");
    if Options::pairs(&both).count() != Options::pairs(of_flag).chain(Options::pairs(&more)).count()
    {
        return Err(format!("{OPTIONS_VARIABLE} must hold options, as in log=debug,strict=true"));
    }
    parse(&both).map_err(|problem| format!("{problem} (with those of {OPTIONS_VARIABLE})"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_variable_comes_last_and_never_joins_a_value_of_the_flag() {
        let cases = [
            ("list=a,jit=true", " list=b,c,strict=true\n", "jit=true,list=b,c,strict=true"),
            ("force=p", "forceat=listen", "force=p,forceat=listen"),
            ("list=a,", " ", "list=a"),
            ("", "list=b", "list=b"),
            (OPTIONS_IN_ENVIRONMENT, "list=b", "list=b"),
        ];
        for (of_flag, variable, whole) in cases {
            assert_eq!(options_with_variable(of_flag, variable), Ok(whole.parse().unwrap()));
        }
        for variable in ["debug", "/shop", "\"log=debug\"", "=", "log=loud"] {
            let problem = options_with_variable("list=a", variable).unwrap_err();
            assert!(problem.contains(OPTIONS_VARIABLE), "{problem}");
        }
    }
}
