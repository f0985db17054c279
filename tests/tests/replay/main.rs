//! Replay, its moments, and the Java and C APIs.

mod api;
mod c_api;
mod failures;
mod hosts;
mod lists;
mod loaders;
mod moments;
mod pins;
mod production;
mod round_trip;
mod servers;
mod staleness;
mod steps;
