//! The recorder, on real JVMs.

mod churn;
mod deferred;
mod exits;
mod inherited;
mod oracle;
mod outputs;
mod shapes;
mod streams;
mod support;
