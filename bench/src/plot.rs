//! The plot of latency over the first seconds.

use std::path::Path;

use plotters::prelude::*;

/// Colours that stay apart for readers who confuse red and green.
const COLOURS: [RGBColor; 5] = [
    RGBColor(90, 90, 90),
    RGBColor(230, 159, 0),
    RGBColor(204, 121, 167),
    RGBColor(86, 180, 233),
    RGBColor(0, 114, 178),
];
/// A point is the slowest of this many requests.
const STEP: usize = 10;

/// Each curve has the latencies of several rounds, and is drawn as their median.
pub fn latencies<'a>(
    file: &Path,
    title: &str,
    curves: impl Iterator<Item = (&'a str, Vec<Vec<f64>>)>,
    rate: usize,
) {
    let area = SVGBackend::new(file, (760, 360)).into_drawing_area();
    area.fill(&WHITE).unwrap();
    let mut builder = ChartBuilder::on(&area);
    builder
        .caption(title, ("sans-serif", 20))
        .margin(12)
        .x_label_area_size(40)
        .y_label_area_size(56);
    let mut chart = builder.build_cartesian_2d(0.0..3.0, (1.0..1500.0).log_scale()).unwrap();
    let mut mesh = chart.configure_mesh();
    mesh.light_line_style(WHITE)
        .label_style(("sans-serif", 15))
        .y_label_formatter(&|ms: &f64| format!("{ms:.0}"));
    mesh.x_desc("seconds after the service is ready")
        .y_desc("slowest response, ms")
        .draw()
        .unwrap();
    for ((name, rounds), colour) in curves.zip(COLOURS) {
        let point = |first: usize| {
            let slowest =
                |round: &Vec<f64>| round[first..first + STEP].iter().copied().fold(1.0, f64::max);
            let mut figures = Vec::from_iter(rounds.iter().map(slowest));
            figures.sort_by(f64::total_cmp);
            (first as f64 / rate as f64, figures[figures.len() / 2])
        };
        let (line, style) = ((0..rounds[0].len()).step_by(STEP).map(point), colour.stroke_width(2));
        let series = chart.draw_series(LineSeries::new(line, style)).unwrap();
        series.label(name).legend(move |(x, y)| PathElement::new([(x, y), (x + 18, y)], style));
    }
    let mut legend = chart.configure_series_labels();
    legend
        .position(SeriesLabelPosition::UpperRight)
        .label_font(("sans-serif", 15))
        .background_style(WHITE)
        .draw()
        .unwrap();
    area.present().unwrap();
}
