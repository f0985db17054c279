//! What the CLI tells the agent through the environment, when a script stands between them.

/// As the agent's whole option string, this stands for the value of [`OPTIONS_VARIABLE`].
pub const OPTIONS_IN_ENVIRONMENT: &str = "@ZINIT_OPTIONS";
pub const OPTIONS_VARIABLE: &str = "ZINIT_OPTIONS";
