//! What an exploration derived, and the part of it on which one node rests.

use std::ops::Range;
use std::rc::Rc;

use whydoku_grid::ConstraintId;

use super::graph::CandidateGraph;
use super::inner::InnerChain;
use super::node::{Id, SeNode};
use super::patterns::InnerPattern;
use super::remaining::Premise;

/// Why a node holds.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    Assumed,
    /// Off, since that rival is on.
    Rival(Id),
    /// On, since the constraint's other members are off.
    Last(ConstraintId),
    /// Off, by the trail's lemma of that number.
    Lemma(usize),
}

/// A candidate's state and its [`Reason`] in 16 bits, to keep the inner loop in the cache.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct State(u16);

impl State {
    pub(super) const UNKNOWN: Self = Self(0);
    const ON: u16 = 1 << 15;
    const OFF: u16 = 1 << 14;
    const ASSUMED: u16 = 1 << 13;
    const LEMMA: u16 = 1 << 12;

    pub(super) const fn assumed(on: bool) -> Self {
        Self(Self::ASSUMED | if on { Self::ON } else { Self::OFF })
    }

    pub(super) const fn rival_of(id: Id) -> Self {
        Self(Self::OFF | id)
    }

    pub(super) const fn last_in(constraint: ConstraintId) -> Self {
        Self(Self::ON | constraint.index() as u16)
    }

    pub(super) const fn by_lemma(number: usize) -> Self {
        Self(Self::OFF | Self::LEMMA | number as u16)
    }

    pub(super) const fn is_on(self) -> bool {
        self.0 & Self::ON != 0
    }

    pub(super) const fn is_off(self) -> bool {
        self.0 & Self::OFF != 0
    }

    /// The state, without a reason, if both have it.
    pub(super) const fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0 & (Self::ON | Self::OFF))
    }

    pub(super) const fn reason(self) -> Reason {
        let value = self.0 & (Self::LEMMA - 1);
        if self.0 & Self::ASSUMED != 0 {
            Reason::Assumed
        } else if self.is_on() {
            Reason::Last(ConstraintId::from_index(value as usize))
        } else if self.0 & Self::LEMMA != 0 {
            Reason::Lemma(value as usize)
        } else {
            Reason::Rival(value)
        }
    }
}

/// A node with its reason.
#[derive(Clone, Copy)]
pub(super) struct Fact {
    pub(super) id: Id,
    pub(super) state: State,
}

impl Fact {
    pub(super) const fn node(self) -> SeNode {
        SeNode { id: self.id, on: self.state.is_on() }
    }
}

/// A deduction on the working grid that got a stalled exploration going again.
#[derive(Clone)]
pub(super) struct Lemma {
    pub(super) help: Help,
    /// How many on-nodes were known at the stall.
    pub(super) ons_before: usize,
}

#[derive(Clone)]
pub(super) enum Help {
    Pattern(InnerPattern),
    Chain(Rc<InnerChain>),
}

impl Lemma {
    pub(super) fn premises(&self) -> &[Premise] {
        match &self.help {
            Help::Pattern(pattern) => pattern.premises(),
            Help::Chain(chain) => &chain.premises,
        }
    }
}

/// The nodes that follow from one assumption, up to the first contradiction.
#[derive(Clone, Copy)]
pub(super) struct Trail<'a> {
    /// By candidate.
    pub(super) states: &'a [State],
    /// In the order of derivation.
    pub(super) ons: &'a [Id],
    pub(super) offs: &'a [Id],
    pub(super) lemmas: &'a [Lemma],
    /// The node that was derived although its opposite was known.
    pub(super) clash: Option<Fact>,
}

impl Trail<'_> {
    pub(super) fn fact(&self, id: Id) -> Fact {
        Fact { id, state: self.states[usize::from(id)] }
    }

    /// The on-nodes, then the off-nodes, each in the order of derivation.
    pub(super) fn nodes(&self) -> impl Iterator<Item = SeNode> {
        let ons = self.ons.iter().copied().map(SeNode::on);
        ons.chain(self.offs.iter().copied().map(SeNode::off))
    }
}

struct Stored {
    states: Range<usize>,
    ons: Range<usize>,
    offs: Range<usize>,
    lemmas: Range<usize>,
    clash: Option<Fact>,
}

/// The trails of a position by assumption, packed together to spare allocations.
pub(super) struct Trails {
    /// By assumption, the place of its trail in `stored`.
    places: Vec<Option<u16>>,
    stored: Vec<Stored>,
    states: Vec<State>,
    ids: Vec<Id>,
    lemmas: Vec<Lemma>,
}

impl Trails {
    pub(super) fn new(graph: &CandidateGraph) -> Self {
        let places = vec![None; 2 * graph.len()];
        Self { places, stored: Vec::new(), states: Vec::new(), ids: Vec::new(), lemmas: Vec::new() }
    }

    fn slot(start: SeNode) -> usize {
        2 * usize::from(start.id) + usize::from(start.on)
    }

    pub(super) fn insert(&mut self, start: SeNode, trail: Trail) {
        fn append<T: Clone>(store: &mut Vec<T>, items: &[T]) -> Range<usize> {
            store.extend_from_slice(items);
            store.len() - items.len()..store.len()
        }
        if self.stored.is_empty() {
            // A row that explores at all explores most assumptions, and growing would copy them.
            self.states.reserve(self.places.len() * trail.states.len());
            self.ids.reserve(self.places.len() * trail.states.len() / 2);
        }
        self.places[Self::slot(start)] = Some(self.stored.len() as u16);
        self.stored.push(Stored {
            states: append(&mut self.states, trail.states),
            ons: append(&mut self.ids, trail.ons),
            offs: append(&mut self.ids, trail.offs),
            lemmas: append(&mut self.lemmas, trail.lemmas),
            clash: trail.clash,
        });
    }

    pub(super) fn has(&self, start: SeNode) -> bool {
        self.places[Self::slot(start)].is_some()
    }

    #[inline]
    pub(super) fn get(&self, start: SeNode) -> Trail<'_> {
        let place = self.places[Self::slot(start)].expect("explored before it is read");
        let stored = &self.stored[usize::from(place)];
        Trail {
            states: &self.states[stored.states.clone()],
            ons: &self.ids[stored.ons.clone()],
            offs: &self.ids[stored.offs.clone()],
            lemmas: &self.lemmas[stored.lemmas.clone()],
            clash: stored.clash,
        }
    }
}

/// Collects the derivation of a node.
pub(super) struct Ancestry {
    facts: Vec<Fact>,
    /// By candidate, the last round that met it.
    met: Vec<u32>,
    round: u32,
}

impl Ancestry {
    pub(super) fn new(graph: &CandidateGraph) -> Self {
        Self { facts: Vec::new(), met: vec![0; graph.len()], round: 0 }
    }

    /// `end` and every node that it rests on. Once it has more than `limit`, it stops short.
    pub(super) fn of(
        &mut self,
        graph: &CandidateGraph,
        trail: &Trail,
        end: Fact,
        limit: u32,
    ) -> &[Fact] {
        self.round += 1;
        self.facts.clear();
        self.facts.push(end);
        let mut next = 0;
        while next < self.facts.len() && self.facts.len() <= limit as usize {
            let Fact { id, state } = self.facts[next];
            match state.reason() {
                Reason::Assumed => {}
                Reason::Rival(rival) => self.meet(trail, rival),
                Reason::Last(constraint) => {
                    let others = graph.members(constraint).filter(|&other| other != id);
                    others.for_each(|other| self.meet(trail, other));
                }
                Reason::Lemma(number) => {
                    for &Premise { constraint, kept } in trail.lemmas[number].premises() {
                        graph.among(constraint, !kept).for_each(|gone| self.meet(trail, gone));
                    }
                }
            }
            next += 1;
        }
        &self.facts
    }

    fn meet(&mut self, trail: &Trail, id: Id) {
        if std::mem::replace(&mut self.met[usize::from(id)], self.round) != self.round {
            self.facts.push(trail.fact(id));
        }
    }
}
