//! An access log: any text with a request line, or a JSON object, on each line.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, BufRead, Read};

use zinit_formats::counted;

use crate::log_line::{Column, RequestLine};
use crate::routes::Routes;
use crate::sample::{Sample, escaped_target};

/// What follows is never needed.
const LONGEST_LINE: u64 = 64 << 10;
/// A file with no request in as many is something else.
const FIRST_BYTES: usize = 4 << 20;
/// As many requests show where the log has the status.
const FIRST_REQUESTS: usize = 200;

#[derive(Default)]
struct Log {
    status: Option<Column>,
    inbound: u64,
    outbound: u64,
    outbound_routes: Routes,
    unread: u64,
}

/// Returns what the user should know, or `None` if this is no access log.
pub fn read(
    mut input: impl BufRead,
    end: u8,
    routes: &mut Routes,
) -> io::Result<Option<Vec<String>>> {
    let (mut log, mut line) = (Log::default(), Vec::new());
    let (mut first, mut bytes) = (Vec::new(), 0);
    while first.len() < FIRST_REQUESTS && bytes < FIRST_BYTES && next(&mut input, end, &mut line)? {
        bytes += line.len();
        match RequestLine::find(&line) {
            Some(_) => first.push(line.clone()),
            None => log.take(&line, routes),
        }
    }
    log.status = status_column(&first);
    first.iter().for_each(|line| log.take(line, routes));
    if log.inbound + log.outbound == 0 {
        return Ok(None);
    }
    while next(&mut input, end, &mut line)? {
        log.take(&line, routes);
    }
    let Log { inbound, outbound, outbound_routes, unread, .. } = log;
    let mut notes = Vec::new();
    if inbound == 0 {
        routes.merge(outbound_routes);
        notes.push("all its requests are outbound, so it is taken for a gateway's log".into());
    } else if outbound > 0 {
        notes.push(format!("left out {} to other services", counted(outbound, "call", "calls")));
    }
    if unread > 0 {
        let all = inbound + outbound + unread;
        notes.push(format!("no request could be read from {unread} of its {all} lines"));
    }
    Ok(Some(notes))
}

fn next(input: &mut impl BufRead, end: u8, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    input.take(LONGEST_LINE).read_until(end, line)?;
    // A file without line ends must not be read to its end just to be refused.
    if !line.ends_with(&[end]) {
        input.take(FIRST_BYTES as u64).skip_until(end)?;
    }
    Ok(!line.is_empty())
}

/// The place in which the most lines have a status. A size or a time is one only by chance.
fn status_column(lines: &[Vec<u8>]) -> Option<Column> {
    let mut votes = HashMap::new();
    for line in lines.iter().filter_map(|line| RequestLine::find(line)) {
        for (rank, (column, _)) in line.statuses().enumerate() {
            let (count, Reverse(ranks)) = votes.entry(column).or_insert((0, Reverse(0)));
            (*count, *ranks) = (*count + 1, *ranks + rank);
        }
    }
    let (column, (count, _)) = votes.into_iter().max_by_key(|&(column, votes)| (votes, column))?;
    (3 * count >= lines.len()).then_some(column)
}

impl Log {
    fn take(&mut self, text: &[u8], routes: &mut Routes) {
        let found = RequestLine::find(text).and_then(|line| Some((self.status_of(&line)?, line)));
        let Some((status, line)) = found else {
            return self.unread += u64::from(!text.trim_ascii().is_empty());
        };
        let (count, routes) = match line.is_outbound {
            true => (&mut self.outbound, &mut self.outbound_routes),
            false => (&mut self.inbound, routes),
        };
        *count += 1;
        let sample = || Sample { target: escaped_target(&line.target), ..Sample::default() };
        routes.add(line.method.as_bytes(), &line.target, status, sample);
    }

    /// In a log without statuses, every request counts as a success.
    fn status_of(&self, line: &RequestLine<'_>) -> Option<u16> {
        line.status.or_else(|| match self.status {
            Some(column) => line.status_at(column).or_else(|| Some(line.statuses().next()?.1)),
            None => line.has_version.then_some(200),
        })
    }
}
