//! An exocet, why its targets match its base, and what follows.

use whydoku_grid::{Candidate, CandidateSet, Cell, CellSet, HouseSet};
use whydoku_techniques::step::Fact;
use whydoku_techniques::step::pattern::exocet::{Argument, Exocet, Finding, Junior, Reason};

use super::{Lines, Narrate, Telling};
use crate::explain::{Piece, Voice, piece, state};

impl Narrate for Exocet {
    fn outline(&self, &Telling { voice, .. }: &Telling<'_>, lines: &mut Lines<'_>) {
        describe(&self.junior, voice, lines);
        lines.tell_of_all(match &self.argument {
            Argument::Findings(_) => piece!(voice, "exocet-outline"),
            Argument::Double(twin) => second(twin, voice),
            Argument::Net(_) => piece!(voice, "exocet-outline-net"),
        });
    }

    fn reason(&self, telling: &Telling<'_>, lines: &mut Lines<'_>) {
        let (Telling { voice, grid, effect, .. }, junior) = (*telling, &self.junior);
        let (base, targets, frame) = (junior.base, junior.target_cells(), self.frame(grid));
        if self.is_known && !matches!(self.argument, Argument::Double(_)) {
            lines.tell(piece!(voice, "exocet-known", base, targets).showing(&frame));
        } else {
            describe(junior, voice, lines);
            lines.tell(piece!(voice, "exocet-third"));
            lines.tell(piece!(voice, "exocet-match", base, targets).showing(&frame));
        }
        match &self.argument {
            Argument::Findings(findings) => tell_findings(junior, findings, telling, lines),
            Argument::Double(twin) => {
                lines.start(second(twin, voice));
                lines.tell(match junior.line == twin.line {
                    true => piece!(voice, "exocet-bases-in-line", line = twin.line),
                    false => piece!(voice, "exocet-bases-apart", targets, other = twin.base)
                        .stating([Fact::Sight { cells: targets, others: twin.base }]),
                });
                lines.tell(piece!(voice, "exocet-double", digits = junior.digits));
                lines.tell_of_all(piece!(voice, "exocet-double-result", effect));
            }
            Argument::Net(net) => net.reason(telling, lines),
        }
    }
}

fn describe(junior: &Junior, voice: Voice, lines: &mut Lines<'_>) {
    let Junior { digits, line, .. } = *junior;
    let (band, cross, companions) = (junior.band(), junior.cross_lines(), junior.companions());
    let (targets, block) = (junior.target_cells(), junior.block());
    let [in_base, in_companions, in_covers] = junior.facts();
    lines.tell(state!(voice, "exocet-base", in_base));
    lines.tell(piece!(voice, "exocet-cross-lines", cross));
    lines.tell(
        piece!(voice, "exocet-targets", band, targets, companions, line, block)
            .stating([in_companions]),
    );
    lines.tell(piece!(voice, "exocet-covers", band).stating([in_covers]));
    lines.list(
        digits
            .iter()
            .map(|digit| piece!(voice, "exocet-cover", digit, cover = junior.cover(digit))),
    );
}

fn second(twin: &Junior, voice: Voice) -> Piece {
    let (base, targets, companions) = (twin.base, twin.target_cells(), twin.companions());
    piece!(voice, "exocet-second", base, targets, companions).stating(twin.facts())
}

fn tell_findings(
    junior: &Junior,
    findings: &[Finding],
    telling: &Telling<'_>,
    lines: &mut Lines<'_>,
) {
    let Telling { voice, effect, .. } = *telling;
    let (mut mirrored, mut removed_so_far) = (CellSet::EMPTY, CandidateSet::EMPTY);
    for finding in findings {
        if let Some(target) = finding.reason.mirrored_target().filter(|&it| !mirrored.contains(it))
        {
            mirrored.insert(target);
            lines.start(mirror(junior, target, voice));
        }
        let (reason, removed) =
            (clause(junior, finding, Piece::default(), voice), finding.effect.eliminations);
        let premises = finding.missing(junior);
        let reason = reason.stating([Fact::Gone(premises - removed_so_far)]);
        removed_so_far |= removed;
        if findings.len() == 1 {
            return lines.start(piece!(voice, "exocet-only-finding", reason, effect));
        }
        lines.start(piece!(voice, "exocet-finding", reason, removed).finds_false(removed));
    }
    lines.start(piece!(voice, "exocet-result", effect));
}

fn mirror(junior: &Junior, target: Cell, voice: Voice) -> Piece {
    let other = junior.other_target(target);
    let avoided = HouseSet::from_iter([junior.line, junior.along(target), junior.across(other)]);
    piece!(
        voice,
        "exocet-mirror",
        target,
        block = other.block(),
        avoided,
        mirror = junior.mirror(target)
    )
}

/// Why the finding holds. `causes` says, within a net, how the candidates that it misses were lost.
pub(super) fn clause(junior: &Junior, finding: &Finding, causes: Piece, voice: Voice) -> Piece {
    let digits = finding.effect.targets().digits();
    let about = |id, Candidate { cell, digit }| {
        let (in_base, last) = (junior.base.contains(cell), finding.effect.placements.cells());
        piece!(voice, id, cell, digit, in_base, last, causes)
    };
    match finding.reason {
        Reason::NotInBase => piece!(voice, "exocet-not-in-base", digits, causes),
        Reason::NotInTargets => piece!(voice, "exocet-not-in-targets", digits, causes),
        Reason::OneCover(digit) => piece!(voice, "exocet-one-cover", digit),
        Reason::CrossLineCover(Candidate { cell, digit }) => {
            let (line, cover) = (junior.across(cell), junior.cover(digit));
            piece!(voice, "exocet-cross-line-cover", cell, digit, line, rest = cover.without(line))
        }
        Reason::NotInMirror(target) => piece!(voice, "exocet-not-in-mirror", target, digits),
        Reason::MirrorCell { target, cell } => {
            piece!(
                voice,
                "exocet-mirror-cell",
                target,
                cell,
                other = junior.mirror(target).without(cell)
            )
        }
        Reason::LockedInMirror { target, house, digit } => {
            piece!(voice, "exocet-locked-in-mirror", target, house, digit)
        }
        Reason::OnlyTwoDigits(digits) => piece!(voice, "exocet-two-digits", digits),
        Reason::Held(held) => about("exocet-held", held),
        Reason::CoverUsedUp(Candidate { cell, digit }) => {
            piece!(voice, "exocet-cover-used-up", cell, digit, cover = junior.cover(digit))
        }
        Reason::LastPlace(held) => about("exocet-last-place", held),
        Reason::Unmatched(held) => about("exocet-unmatched", held),
    }
}
