//! Finds the puzzles in nested lists and objects, by their shape and by the keys beside them.
//!
//! A search gives up when it is past [`limits::JSON_PUZZLES`], which its caller then reports.

use super::{grid, record};
use crate::format::entry::{Found, label};
use crate::format::names::{self, Role};
use crate::format::values::JsonNode;
use crate::format::{Entry, ReadCause, game, limits};

/// A puzzle, with what it takes to join it to another part of its game.
struct Find<'a> {
    found: Found,
    /// What its key says, or the key of a list that holds it, such as `savedGames`.
    role: Role,
    /// The id of its record. In a record of progress, that of the puzzle.
    id: Option<&'a str>,
    is_reference: bool,
}

impl<'a> Find<'a> {
    fn bare(found: Found) -> Self {
        Self { found, role: Role::Other, id: None, is_reference: false }
    }

    /// A reference such as `puzzleId` comes before the record's own id.
    fn in_record(found: Found, role: Role, record: &'a JsonNode) -> Self {
        let is_reference = |member: &JsonNode| member.key().is_some_and(names::is_reference);
        let ids = record.members().iter().filter(|member| member.key().is_some_and(names::is_id));
        let id = ids.max_by_key(|member| is_reference(member));
        Self {
            found,
            role,
            id: id.and_then(JsonNode::text),
            is_reference: id.is_some_and(is_reference),
        }
    }

    /// How strongly it claims to be progress. It can continue only what has a weaker claim.
    fn claim(&self) -> u8 {
        match self.role {
            Role::Current => 3,
            Role::Board => 1 + u8::from(self.is_reference),
            _ => 0,
        }
    }
}

/// The puzzles of a document. One with no puzzle is an error if it is an object or spans lines;
/// a bare list in one line may be a row of a grid.
pub(super) fn document(root: &JsonNode, spans_lines: bool) -> Vec<Found> {
    let finds = search(root, true);
    if finds.is_empty() && (spans_lines || root.is_object()) {
        return vec![Err(root.error(ReadCause::NoPuzzle))];
    }
    finds.into_iter().map(|find| find.found).collect()
}

/// The puzzles among some members of a long list or object.
pub(super) fn part(part: &JsonNode, follows_puzzles: bool) -> Vec<Found> {
    let finds = match part.is_object() {
        true => search_object(part),
        false => search_list(part.members(), follows_puzzles),
    };
    finds.into_iter().map(|find| find.found).collect()
}

fn search(node: &JsonNode, is_due: bool) -> Vec<Find<'_>> {
    match grid::read(node, is_due) {
        Some(found) => vec![Find::bare(found)],
        None if node.is_object() => search_object(node),
        None => search_list(node.members(), false),
    }
}

/// An item without a puzzle is an error if most items have one, or if it has the key for one.
fn search_list(items: &[JsonNode], follows_puzzles: bool) -> Vec<Find<'_>> {
    let mut held = 0;
    let search_within_limit = |item| {
        let finds = (held <= limits::JSON_PUZZLES).then(|| search(item, false))?;
        held += finds.len();
        Some(finds)
    };
    let each: Vec<Vec<Find>> = items.iter().map_while(search_within_limit).collect();
    let lacking = each.iter().filter(|finds| finds.is_empty()).count();
    let are_all_due = follows_puzzles || 2 * lacking < items.len();
    let is_due = |item: &JsonNode| {
        let has_key = || item.members().iter().any(|member| member.role().names_puzzle());
        are_all_due || lacking < items.len() && has_key()
    };
    let mut finds = Vec::new();
    for (item, own) in items.iter().zip(each) {
        if own.is_empty() && is_due(item) && finds.len() <= limits::JSON_PUZZLES {
            finds.push(Find::bare(Err(item.error(ReadCause::NoPuzzle))));
        }
        finds.extend(own);
    }
    finds
}

fn search_object(object: &JsonNode) -> Vec<Find<'_>> {
    if let Some((role, found)) = record::read(object) {
        return vec![Find::in_record(found, role, object)];
    }
    let own_label = record::own_label(object);
    let mut finds = Vec::new();
    for member in object.members().iter().filter(|member| member.role() != Role::Solution) {
        let start = finds.len();
        match grid::read(member, false) {
            // A record may say where it is from.
            Some(Err(error))
                if error.cause == ReadCause::Link && names::is_source(member.key()) => {}
            Some(found) => {
                let label = own_label.clone().or(label(member.key()));
                let found = found.map(|entry| entry.labelled(label));
                finds.push(Find::in_record(found, member.role(), object));
            }
            None => finds.extend(search(member, false)),
        }
        if member.role() == Role::Current {
            finds[start..].iter_mut().for_each(|find| find.role = Role::Current);
        }
        if finds.len() > limits::JSON_PUZZLES {
            return finds;
        }
    }
    let is_due = |member: &&JsonNode| {
        member.role() >= Role::Givens
            && member.role() < Role::Start
            && member.key().is_some_and(names::is_usual_name)
            && member.text().is_some()
    };
    if let Some(member) = object.members().iter().find(is_due).filter(|_| finds.is_empty()) {
        finds.push(Find::bare(Err(member.error(ReadCause::NoPuzzle))));
    }
    joined(finds)
}

/// An app's backup may keep its puzzles in one list and the player's progress in another. Each game
/// then takes the place of its puzzle.
fn joined(finds: Vec<Find>) -> Vec<Find> {
    let weakest = finds.iter().map(Find::claim).min().unwrap_or(0);
    if finds.iter().all(|find| find.claim() == weakest) {
        return finds;
    }
    let mut games: Vec<Vec<Found>> = finds.iter().map(|_| Vec::new()).collect();
    let mut is_replaced = vec![false; finds.len()];
    for (index, progress) in finds.iter().enumerate().filter(|(_, it)| it.claim() > weakest) {
        if let Some((at, game)) = game_of(progress, &finds) {
            games[at].push(game);
            (is_replaced[at], is_replaced[index]) = (true, true);
        }
    }
    let mut joined = Vec::new();
    for ((find, games), is_replaced) in finds.into_iter().zip(games).zip(is_replaced) {
        joined.extend(games.into_iter().map(Find::bare));
        joined.extend((!is_replaced).then_some(find));
    }
    joined
}

/// Where the puzzle that `progress` continues is, and the game that the two make.
fn game_of(progress: &Find, finds: &[Find]) -> Option<(usize, Found)> {
    let later = progress.found.as_ref().ok()?;
    let board = later.position.board();
    let shares_id = |start: &Find| progress.id.is_some() && start.id == progress.id;
    let is_continued = |start: &Find| {
        start.found.as_ref().is_ok_and(|start| {
            let givens = &start.position.givens;
            game::has_grown(givens.digits(), &board)
                || *givens.digits() == board && progress.role == Role::Current
        })
    };
    let starts = || finds.iter().enumerate().filter(|(_, find)| find.claim() < progress.claim());
    let (at, start) = starts()
        .find(|(_, start)| {
            shares_id(start) && (progress.role == Role::Current || is_continued(start))
        })
        .or_else(|| starts().find(|(_, start)| is_continued(start)))?;
    let game = start.found.clone().and_then(|start| {
        let position = game::played(&start.position.givens, &later.position);
        let position = position.map_err(|cause| cause.at(later.line, 1))?;
        Ok(Entry { position, notice: later.notice.clone(), ..start })
    });
    Some((at, game))
}
