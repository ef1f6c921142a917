//! A chain as a person would say it: a supposition, a line to each link, and a conclusion.

mod eureka;
mod lines;

use super::{Narrate, Telling};
use crate::explain::{Voice, say};
use crate::grid::{CellSet, DigitSet};
use crate::step::pattern::chain::{Chain, Ending, Ground, Link, Node};
use crate::step::{Effect, Family, Technique};
pub(super) use lines::{describe_sets, fails, holds, strong_line};

impl Narrate for Chain {
    fn outline(&self, telling: &Telling<'_>) -> String {
        let voice = telling.voice;
        if telling.technique.family() == Family::AlmostLockedSets {
            let digits: DigitSet = self.weak_links().map(|(node, _)| node.digit).collect();
            let linking = say!(voice, "als-chain-outline", digits);
            return format!("{}\n{linking}", describe_sets(&self.links, voice));
        }
        let route = self.route(voice);
        let digits: DigitSet = self.nodes().map(|node| node.digit).collect();
        let id = match (telling.technique, self.ending) {
            (_, Ending::Mirrored) => "remote-pair-outline",
            (Technique::XyChain, Ending::Open) => "xy-chain-outline",
            (_, Ending::Open) => "chain-outline",
            (_, Ending::Loop) => "loop-outline",
            (_, Ending::Refutes(_) | Ending::Proves) => "broken-loop-outline",
        };
        say!(voice, id, route, digits)
    }

    fn reason(&self, telling: &Telling<'_>) -> String {
        if self.ending == Ending::Mirrored {
            return self.remote_pair(telling);
        }
        let Telling { voice, effect, .. } = *telling;
        let mut lines = Vec::new();
        if telling.technique.family() == Family::AlmostLockedSets {
            lines.push(describe_sets(&self.links, voice));
        }
        let supposition = match self.ending {
            Ending::Refutes(target) => holds(target.into(), voice),
            _ => fails(self.first(), voice),
        };
        lines.push(say!(voice, "chain-suppose", supposition));
        lines.extend(self.link_lines(voice).iter().map(|line| format!("  {line}")));
        lines.push(match self.ending {
            Ending::Open | Ending::Mirrored => self.either_end(effect, voice),
            Ending::Loop => self.closed_loop(telling),
            Ending::Refutes(_) => say!(voice, "chain-refutes", effect),
            Ending::Proves => {
                say!(voice, "chain-proves", fact = holds(self.first(), voice), effect)
            }
        });
        lines.join("\n")
    }

    fn eureka(&self, telling: &Telling<'_>) -> Option<String> {
        Some(eureka::spell(self, telling.effect, telling.voice))
    }
}

impl Chain {
    /// The cells in the order of the chain, without the node that it would give away.
    fn route(&self, voice: Voice) -> String {
        let is_result = |node: &Node| self.ending == Ending::Proves && *node == self.first();
        let mut stops: Vec<CellSet> =
            self.nodes().filter(|node| !is_result(node)).map(|node| node.cells).collect();
        stops.dedup();
        let name = |cells: &CellSet| cells.iter().map(|cell| voice.cell(cell)).collect::<Vec<_>>();
        stops.iter().map(|cells| name(cells).join("/")).collect::<Vec<_>>().join(" → ")
    }

    fn link_lines(&self, voice: Voice) -> Vec<String> {
        let weak = |(on, off)| lines::weak_line(on, off, voice);
        let [entry, exit] = self.flanks().map_or([None, None], |flanks| flanks.map(Some));
        let mut between = self.weak_links().take(self.links.len() - 1);
        let mut lines: Vec<String> = entry.map(weak).into_iter().collect();
        for link in &self.links {
            lines.push(strong_line(link, voice));
            lines.extend(between.next().map(weak));
        }
        lines.extend(exit.map(weak));
        lines
    }

    fn either_end(&self, effect: &Effect, voice: Voice) -> String {
        let (first, last) = (self.first(), self.last());
        let (one, other) = (holds(first, voice), holds(last, voice));
        let (digit, cells) = (first.digit, first.cells | last.cells);
        if first.digit == last.digit {
            return say!(voice, "chain-ends-in-digit", one, other, digit, cells, effect);
        }
        let crossings = [(first, last), (last, first)].into_iter().filter_map(|(own, seen)| {
            let cell = own.cells.single()?;
            effect.eliminations[seen.digit].contains(cell).then(|| {
                say!(
                    voice,
                    "chain-crossing",
                    cell,
                    own = own.digit,
                    digit = seen.digit,
                    seen = seen.cells
                )
            })
        });
        let crossings = crossings.collect::<Vec<_>>().join(" ");
        say!(voice, "chain-ends-crossed", one, other, crossings, effect)
    }

    /// The loop the other way round, and then a line for each place where that removes something.
    fn closed_loop(&self, &Telling { voice, effect, grid, .. }: &Telling<'_>) -> String {
        let mut lines = vec![say!(voice, "loop-closes", supposition = holds(self.first(), voice))];
        let mut known = self.first();
        for link in self.links.iter().rev().map(Link::reversed) {
            lines.push(format!("  {}", lines::weak_line(known, link.from, voice)));
            known = link.to;
            // The last link would only lead back to what was supposed.
            if known != self.first() {
                lines.push(format!("  {}", strong_line(&link, voice)));
            }
        }
        lines.push(say!(voice, "loop-cases"));
        let mut untold = effect.eliminations;
        let mut tell = |ruled_out, fact: String| {
            if untold.intersects(&ruled_out) {
                let losers = untold & ruled_out;
                lines.push(format!("  {}", say!(voice, "loop-rules-out", fact, losers)));
                untold -= ruled_out;
            }
        };
        for (on, off) in self.weak_links() {
            let fact = if on.digit == off.digit {
                holds(Node { digit: on.digit, cells: on.cells | off.cells }, voice)
            } else {
                let digits = DigitSet::of(on.digit).with(off.digit);
                say!(voice, "loop-cell-holds", cell = on.cells, digits)
            };
            tell(on.rivals() & off.rivals(), fact);
        }
        for (digit, set) in self.links.iter().flat_map(Link::bystanders) {
            let node = Node { digit, cells: set.cells & grid.places(digit) };
            let fact = say!(voice, "loop-set-holds", cells = set.cells, fact = holds(node, voice));
            tell(node.rivals(), fact);
        }
        for (one, other) in self.arcs().map(|arc| (arc.first(), arc.last())) {
            let either = Node { digit: one.digit, cells: one.cells | other.cells };
            if one.digit == other.digit {
                tell(one.rivals() & other.rivals(), holds(either, voice));
            }
        }
        lines.push(say!(voice, "loop-result", effect));
        lines.join("\n")
    }

    fn remote_pair(&self, telling: &Telling<'_>) -> String {
        let cell_of = |link: &Link| match link.ground {
            Ground::Cell(cell) => Some(cell),
            _ => None,
        };
        let cells: Vec<_> = self.links.iter().filter_map(cell_of).collect();
        let [odd, even] = [0, 1].map(|skip| cells.iter().skip(skip).step_by(2).collect::<Vec<_>>());
        let digits = DigitSet::of(self.first().digit).with(self.links[0].to.digit);
        let (first, last) = (self.first().cells, self.last().cells);
        let (outline, effect) = (self.outline(telling), telling.effect);
        say!(telling.voice, "remote-pair", outline, odd, even, digits, first, last, effect)
    }
}
