//! The recorder, on real JVMs.

mod churn;
mod exits;
mod oracle;
mod outputs;
mod shapes;
mod support;
