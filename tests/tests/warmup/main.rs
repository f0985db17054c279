//! Warm-up requests, judged by what the application's server saw.

mod addresses;
mod endings;
mod moments;
mod ready_port;
mod site;
