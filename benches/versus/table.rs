//! The table of results, as text.

use crate::contest::{SAMPLE, Times};

pub struct Row {
    pub scene: &'static str,
    pub placement: &'static str,
    pub times: Times,
}

impl Row {
    /// How many times as fast as the best library Hitframe is.
    pub fn ratio(&self) -> f64 {
        self.times.peer / self.times.hitframe
    }

    /// How many times as fast as the dense grid Hitframe is.
    pub fn grid_ratio(&self) -> f64 {
        self.times.dense_grid / self.times.hitframe
    }
}

/// Each column's heading, and how a row fills it.
type Column = (&'static str, fn(&Row) -> String);

const COLUMNS: [Column; 13] = [
    ("scene", |row| row.scene.into()),
    ("placement", |row| row.placement.into()),
    ("ratio", |row| format!("{:.1}", row.ratio())),
    ("to_grid", |row| format!("{:.1}", row.grid_ratio())),
    ("threads", |row| row.times.two_threads.map_or("-".into(), |gain| format!("{gain:.2}"))),
    ("hitframe", |row| time(row.times.hitframe)),
    ("peer", |row| time(row.times.peer)),
    ("grid", |row| time(row.times.dense_grid)),
    ("brute", |row| estimate(row, row.times.brute_force)),
    ("nested", |row| estimate(row, row.times.nested_loop)),
    ("floor", |row| time(row.times.floor)),
    ("hits", |row| format!("{:.1}%", row.times.hits * 100.0)),
    ("best_peer", |row| row.times.best_peer.into()),
];

/// A time to three figures or more.
pub fn time(microseconds: f64) -> String {
    let decimals = [100.0, 10.0].iter().filter(|&&limit| microseconds < limit).count();
    format!("{microseconds:.decimals$}")
}

fn estimate(row: &Row, microseconds: f64) -> String {
    if row.times.is_extrapolated { format!("~{}", time(microseconds)) } else { time(microseconds) }
}

pub fn print_legend(rows: &[Row]) {
    for Row { scene, placement, times } in rows {
        if let Some(cast) = times.shape_cast {
            println!("On {scene} {placement}, parry2d takes {} with its own shape cast.", time(cast));
        }
    }
    println!(
        "Hitframe is `ratio` times as fast as the best library, which is `peer`, and `to_grid` times as fast as a dense grid.
Two threads are `threads` times as fast as one. Times are microseconds a tick; ~ marks one scaled up from {SAMPLE} bullets."
    );
}

pub fn print(rows: &[Row]) {
    let columns = COLUMNS.map(|(heading, cell)| [vec![heading.to_owned()], rows.iter().map(cell).collect()].concat());
    for line in 0..=rows.len() {
        let padded = columns.iter().map(|cells| {
            let width = cells.iter().map(String::len).max().unwrap_or(0);
            format!("{:width$}  ", cells[line])
        });
        println!("{}", padded.collect::<String>().trim_end());
    }
}
