//! Multi-colours: two clusters of one digit, where a colour of one sees a colour of the other.

use crate::search::Sink;
use crate::search::clusters::Coloured;
use crate::step::Effect;
use crate::step::pattern::colouring::{Colouring, Verdict};

pub(super) fn multi_colors(clusters: &[Coloured], sink: &mut Sink) {
    for (index, one) in clusters.iter().enumerate() {
        for other in &clusters[index + 1..] {
            compare(one, other, sink);
            compare(other, one, sink);
        }
    }
}

fn compare(one: &Coloured, other: &Coloured, sink: &mut Sink) {
    let size = one.cluster.links.len() + other.cluster.links.len();
    let uncoloured = |set| set - one.cluster.members() - other.cluster.members();
    for (a, members) in one.cluster.colours.into_iter().enumerate() {
        let pattern = |verdict| Colouring { cluster: one.cluster.led_by(a), verdict };
        let second = |c| Box::new(other.cluster.led_by(c));
        let sees = |c: usize| members.intersects(&other.rivals[c]);
        if sees(0) && sees(1) {
            sink.consider(Effect::remove(members), size, || pattern(Verdict::Pincer(second(0))));
        }
        for c in (0..2).filter(|&c| sees(c)) {
            let effect = Effect::remove(uncoloured(one.rivals[1 - a] & other.rivals[1 - c]));
            sink.consider(effect, size, || pattern(Verdict::Bridge(second(c))));
        }
    }
}
