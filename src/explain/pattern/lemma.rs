//! The line with which a net uses a tridagon or an exocet that its step has already set out.

use whydoku_grid::CandidateSet;
use whydoku_techniques::step::pattern::exocet::{Argument, Exocet, Finding};
use whydoku_techniques::step::pattern::forcing::{Cause, Scene, inference_marks};
use whydoku_techniques::step::{Deduction, Fact, Pattern};

use super::exocet::clause;
use crate::explain::{Piece, Voice, piece};

/// The line for `inner`, if it is the use of a lemma.
pub(super) fn line(inner: &Deduction, scene: &Scene<'_>, voice: Voice) -> Option<Piece> {
    let Deduction { pattern, effect, .. } = inner;
    let (placed, removed) = (effect.placements, effect.eliminations);
    let explained = |gone: CandidateSet, statement: &dyn Fn(Piece) -> Piece| {
        let losses = scene.causes(scene.lost(gone));
        let list = Piece::joined(losses.iter().map(|loss| cause(loss, voice)), "; ");
        let causes = if losses.is_empty() { list } else { piece!(voice, "lemma-causes", list) };
        let never_open = Fact::Gone(gone - scene.lost(gone));
        statement(causes)
            .stating([never_open])
            .showing(&inference_marks(placed.iter().next(), &losses))
    };
    let line = match pattern {
        Pattern::Guarded(guarded) => explained(guarded.guardians - placed, &|causes| {
            let id = if placed.is_empty() { "lemma-no-guardian" } else { "lemma-last-guardian" };
            piece!(voice, id, cell = placed.cells(), digit = placed.digits(), causes)
        }),
        Pattern::Exocet(Exocet { junior, argument: Argument::Findings(findings), .. }) => {
            let finding = Finding { effect: *effect, ..*findings.first()? };
            explained(finding.missing(junior), &|causes| {
                let reason = clause(junior, &finding, causes, voice);
                let id = if removed.is_empty() { "lemma-statement" } else { "exocet-finding" };
                piece!(voice, id, reason, removed)
            })
        }
        _ => return None,
    };
    Some(line.finds_true(placed).finds_false(removed))
}

fn cause(&Cause { by, victims }: &Cause, voice: Voice) -> Piece {
    match by {
        Some(by) => piece!(voice, "lemma-cause", by, victims),
        None => piece!(voice, "lemma-struck", victims),
    }
}
