//! What one cluster shows: simple colours on a single digit, and 3D Medusa on several.

use crate::grid::{CandidateSet, Grid};
use crate::search::Sink;
use crate::search::clusters::Coloured;
use crate::step::Effect;
use crate::step::pattern::colouring::{Colouring, Verdict};

pub(super) fn simple_colors(clusters: &[Coloured], sink: &mut Sink) {
    // A single link can show no more than pointing or claiming.
    for coloured in clusters.iter().filter(|coloured| coloured.cluster.links.len() > 1) {
        trap_or_clash(coloured, sink);
    }
}

pub(super) fn medusa(clusters: &[Coloured], grid: &Grid, sink: &mut Sink) {
    for coloured in clusters.iter().filter(|one| one.cluster.members().digits().len() > 1) {
        trap_or_clash(coloured, sink);
        let uncoloured = grid.empty_cells() - coloured.cluster.members().cells();
        for colour in 0..2 {
            let spared = (*grid.all_candidates() - coloured.rivals[colour]).cells();
            if let Some(cell) = (uncoloured - spared).first() {
                let removed = coloured.cluster.colours[colour];
                report(coloured, colour, Verdict::EmptyCell(cell), removed, sink);
            }
        }
    }
}

fn trap_or_clash(coloured @ Coloured { cluster, rivals }: &Coloured, sink: &mut Sink) {
    for (colour, members) in cluster.colours.into_iter().enumerate() {
        if members.intersects(&rivals[colour]) {
            report(coloured, colour, Verdict::Clash, members, sink);
        }
    }
    report(coloured, 0, Verdict::Trap, (rivals[0] & rivals[1]) - cluster.members(), sink);
}

fn report(
    Coloured { cluster, .. }: &Coloured,
    first: usize,
    verdict: Verdict,
    removed: CandidateSet,
    sink: &mut Sink,
) {
    let pattern = || Colouring { cluster: cluster.led_by(first), verdict };
    sink.consider(Effect::remove(removed), cluster.links.len(), pattern);
}
