//! Shuffled rounds of variants, and their table.

use crate::Bench;

/// The figures of one run, in the order of the experiment's columns. `None` does not apply to that variant.
pub type Sample = Vec<Option<f64>>;

/// A variant's name and its JVM options.
pub type Variant = (&'static str, Vec<String>);

pub enum Column {
    /// The median, and the median ratio to the first variant within a round.
    Compared(&'static str),
    /// The median, and the median difference from the first variant within a round.
    Added(&'static str),
    Plain(&'static str),
    /// The median, and the highest figure.
    Worst(&'static str),
}

pub struct Experiment<'a> {
    pub title: &'a str,
    pub columns: &'a [Column],
    pub rounds: usize,
}

impl Experiment<'_> {
    /// The first variant is the baseline. It also runs a second time, as a control that shows the noise.
    pub fn run(
        &self,
        bench: &Bench,
        variants: &[Variant],
        mut measure: impl FnMut(&[String]) -> Sample,
    ) {
        // Fills the page cache.
        measure(&variants[0].1);
        self.run_together(bench, variants, |round| {
            round.iter().map(|each| measure(each)).collect()
        });
    }

    /// `measure` is given the options of a whole round, and answers in that order.
    pub fn run_together(
        &self,
        bench: &Bench,
        variants: &[Variant],
        mut measure: impl FnMut(&[&[String]]) -> Vec<Sample>,
    ) {
        let control = format!("{} again (control)", variants[0].0);
        let mut variants: Vec<(&str, &[String])> =
            variants.iter().map(|(name, options)| (*name, &options[..])).collect();
        let baseline = variants[0].0;
        variants.insert(1, (&control, variants[0].1));
        variants.retain(|(name, _)| *name == baseline || !bench.leaves_out(name));

        let rounds = bench.rounds.unwrap_or(self.rounds);
        let mut samples = vec![Vec::new(); variants.len()];
        let mut order: Vec<usize> = (0..variants.len()).collect();
        for _ in 0..rounds {
            fastrand::shuffle(&mut order);
            let round: Vec<&[String]> = order.iter().map(|&index| variants[index].1).collect();
            for (&index, sample) in order.iter().zip(measure(&round)) {
                samples[index].push(sample);
            }
        }

        println!("\n{}, {rounds} rounds:\n", self.title);
        let headings: Vec<String> = self.columns.iter().flat_map(Column::headings).collect();
        println!("| | {} |\n|---|{}", headings.join(" | "), "--:|".repeat(headings.len()));
        for (row, (name, _)) in variants.iter().enumerate() {
            let cells = self.columns.iter().enumerate().flat_map(|(index, column)| {
                let figures = |row: usize| {
                    samples[row].iter().map(|sample| sample[index]).collect::<Option<Vec<f64>>>()
                };
                column.cells(figures(row), figures(0).filter(|_| row > 0))
            });
            println!("| {name} | {} |", cells.collect::<Vec<_>>().join(" | "));
        }
    }
}

impl Column {
    fn headings(&self) -> Vec<String> {
        match self {
            Self::Compared(name) => vec![(*name).to_owned(), "ratio".to_owned()],
            Self::Added(name) => vec![(*name).to_owned(), "added".to_owned()],
            Self::Worst(name) => vec![(*name).to_owned(), "at most".to_owned()],
            Self::Plain(name) => vec![(*name).to_owned()],
        }
    }

    fn cells(&self, figures: Option<Vec<f64>>, baseline: Option<Vec<f64>>) -> Vec<String> {
        let median =
            figures.clone().map_or(String::new(), |figures| three_digits(summarize(figures)[1]));
        let paired = |combine: fn(f64, f64) -> f64, show: fn(f64) -> String| {
            let pairs = figures.as_ref().zip(baseline.as_ref());
            pairs.map_or(String::new(), |(figures, baseline)| {
                let [low, middle, high] =
                    summarize(figures.iter().zip(baseline).map(|(a, b)| combine(*a, *b)).collect())
                        .map(show);
                format!("{middle} ({low} to {high})")
            })
        };
        match self {
            Self::Compared(_) => vec![median, paired(|a, b| a / b, |ratio| format!("{ratio:.3}"))],
            Self::Added(_) => vec![median, paired(|a, b| a - b, three_digits)],
            Self::Plain(_) => vec![median],
            Self::Worst(_) => {
                let highest = figures.iter().flatten().copied().reduce(f64::max);
                vec![median, highest.map_or(String::new(), three_digits)]
            }
        }
    }
}

/// The median, between the ranks that enclose it with about 95% confidence whatever the distribution.
fn summarize(mut figures: Vec<f64>) -> [f64; 3] {
    figures.sort_by(f64::total_cmp);
    let count = figures.len();
    let low = ((count as f64 - 1.96 * (count as f64).sqrt()) / 2.0).round().max(1.0) as usize - 1;
    [figures[low], (figures[count / 2] + figures[(count - 1) / 2]) / 2.0, figures[count - 1 - low]]
}

fn three_digits(figure: f64) -> String {
    let decimals = [100.0, 10.0, 1.0].iter().take_while(|&&limit| figure.abs() < limit).count();
    format!("{figure:.decimals$}")
}

#[test]
fn the_interval_has_the_ranks_of_the_sign_test() {
    let ranks = |count: u32| summarize((1..=count).rev().map(f64::from).collect());
    assert_eq!(
        [ranks(1), ranks(9), ranks(20), ranks(31)],
        [[1.0; 3], [2.0, 5.0, 8.0], [6.0, 10.5, 15.0], [10.0, 16.0, 22.0]]
    );
}
