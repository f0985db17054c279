//! The event model and the file formats, shared by the agent and the CLI.
