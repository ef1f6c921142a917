//! A run of moves, and the ways to make a finished one cheaper.

use std::rc::Rc;

use whydoku_grid::Grid;

use super::survey::{Move, Survey};

/// Moves in order, with the basics understood between them.
#[derive(Clone, Default)]
pub(super) struct Route {
    pub(super) moves: Vec<Rc<Move>>,
    pub(super) cost: usize,
}

impl Route {
    pub(super) fn of(moves: Vec<Rc<Move>>) -> Self {
        Self { cost: moves.iter().map(|one| one.cost).sum(), moves }
    }

    pub(super) fn then(&self, next: &Rc<Move>) -> Self {
        Self::of(self.moves.iter().chain([next]).cloned().collect())
    }
}

impl Survey<'_> {
    /// Makes those of `moves` that fit the board when their turn comes. Returns them, and where they lead.
    pub(super) fn play(&mut self, mut grid: Grid, moves: &[Rc<Move>]) -> (Vec<Rc<Move>>, Grid) {
        let mut played = Vec::new();
        for next in moves {
            if let Some(step) = next.on(&grid) {
                grid = self.after(&grid, &step.deduction.effect);
                played.push(next.clone());
            }
        }
        (played, grid)
    }

    /// The route without the moves that it reaches the target just as well without.
    pub(super) fn trimmed(&mut self, start: &Grid, route: Route) -> Route {
        let (mut grid, mut kept, mut rest) = (start.clone(), Vec::new(), route.moves);
        while let Some(others) = rest.get(1..) {
            let (played, end) = self.play(grid.clone(), others);
            if self.target.is_reached(&end) {
                rest = played;
            } else {
                grid = self.play(grid, &rest[..1]).1;
                kept.push(rest.remove(0));
            }
        }
        Route::of(kept)
    }

    /// The route without the moves that cost more than they save, until `budget` is spent.
    ///
    /// A later move may lean on a removal only because it happened to be there. So each move is
    /// left out in turn, and those that needed it are argued afresh.
    pub(super) fn reworked(&mut self, start: &Grid, mut route: Route, budget: usize) -> Route {
        let mut spared = route.moves.len();
        while spared > 0 && self.work < budget {
            spared -= 1;
            let (opening, rest) = route.moves.split_at(spared);
            let grid = self.play(start.clone(), opening).1;
            let limit = rest.iter().map(|one| one.cost).sum();
            if let Some(ending) = self.mended(grid, &rest[1..], limit) {
                route = Route::of([opening, &ending].concat());
            }
        }
        route
    }

    /// Moves with the results of `moves` that reach the target for less than `limit`.
    fn mended(
        &mut self,
        mut grid: Grid,
        moves: &[Rc<Move>],
        limit: usize,
    ) -> Option<Vec<Rc<Move>>> {
        let (mut ending, mut cost) = (Vec::new(), moves.iter().map(|one| one.cost).sum::<usize>());
        for planned in moves {
            let next = match planned.on(&grid) {
                Some(_) => planned.clone(),
                None => self.substitute(&grid, planned)?,
            };
            cost = cost - planned.cost + next.cost;
            if cost >= limit {
                return None;
            }
            grid = self.play(grid, std::slice::from_ref(&next)).1;
            ending.push(next);
        }
        self.target.is_reached(&grid).then_some(ending)
    }
}
