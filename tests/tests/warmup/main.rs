//! Warm-up requests, judged by what the application's server saw.

mod addresses;
mod endings;
mod gate;
mod library;
mod limits;
mod moments;
mod ready_port;
mod site;
