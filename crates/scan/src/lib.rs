//! Reads a position from a photograph or a screenshot. `docs/pictures.md` tells how.

mod decode;
mod digits;
mod faint;
mod geometry;
mod givens;
mod locate;
mod marks;
mod network;
mod patch;
mod picture;
mod settle;
mod style;

pub use decode::{MOST_BYTES, SIGNATURE_BYTES, is_picture};
use digits::{Look, MARKED, is_digit};
use locate::Mesh;
use patch::StraightGrid;
use picture::Picture;
use whydoku_grid::{CellSet, DigitSet, Digits};

/// How many grids are read before the picture is given up. An empty table may come first.
const MOST_GRIDS: usize = 3;
/// A grid with fewer clear digits is not a Sudoku.
const FEWEST_DIGITS: usize = 4;

/// Why a picture cannot be read. `whydoku::ScanError` describes each case, and has its words.
#[derive(Debug)]
pub enum Obstacle {
    UnknownFormat,
    Damaged,
    FileTooLarge { limit: usize },
    TooManyPixels { limit: usize },
    NoGrid,
    OtherSize { columns: usize, rows: usize },
    NoDigits,
}

/// What a picture of a Sudoku shows.
#[derive(Clone, Debug)]
pub struct Transcript {
    pub givens: Digits,
    pub placed: Digits,
    /// An app's pencil marks.
    pub marks: [Option<DigitSet>; 81],
    pub doubtful: CellSet,
    /// False if all the digits look alike.
    pub tells_givens: bool,
    /// Whether the givens, as read, have exactly one solution.
    pub is_proper: bool,
    /// The cells whose handwritten notes were left out.
    pub notes: CellSet,
    straight: Picture,
}

impl Transcript {
    /// Reads the bytes of a JPEG, PNG, WebP or GIF file.
    pub fn of_file(bytes: &[u8]) -> Result<Self, Obstacle> {
        Self::of(&decode::decode(bytes)?)
    }

    /// Reads pixels, row by row, each as red, green, blue and alpha.
    pub fn of_rgba(width: usize, height: usize, pixels: &[u8]) -> Result<Self, Obstacle> {
        if width.checked_mul(height).and_then(|count| count.checked_mul(4)) != Some(pixels.len()) {
            return Err(Obstacle::Damaged);
        }
        Self::of(&Picture::from_samples((width, height), 4, pixels))
    }

    /// The grid alone, upright and square, without the margin around it.
    pub fn straightened(&self) -> impl Iterator<Item = [u8; 3]> {
        let inside = patch::MARGIN..patch::BOARD - patch::MARGIN;
        inside.clone().flat_map(move |y| inside.clone().map(move |x| self.straight.at(x, y)))
    }

    fn of(picture: &Picture) -> Result<Self, Obstacle> {
        let meshes = locate::grids(picture.grey())?;
        let scan = meshes.iter().take(MOST_GRIDS).find_map(|mesh| Self::of_grid(picture, mesh));
        scan.ok_or(Obstacle::NoDigits)
    }

    fn of_grid(picture: &Picture, mesh: &Mesh) -> Option<Self> {
        let mut straight = patch::straighten(picture, mesh);
        for _ in 0..digits::turns_needed(&StraightGrid::new(&straight)) {
            straight = straight.turned();
        }
        let board = StraightGrid::new(&straight);
        let mut looks: Vec<Look> = (0..81).map(|cell| digits::look(&board, cell)).collect();
        faint::discount(&mut looks, &board);
        let clear = looks.iter().filter(|it| is_digit(it.likeliest()) && it.confidence() > 0.9);
        if clear.count() < FEWEST_DIGITS {
            return None;
        }
        let all = settle::puzzle(&std::array::from_fn(|it| looks[it].likeliest()), CellSet::ALL);
        let givens = givens::tell(&all, &looks, &straight);
        let settled = settle::settle(&looks, &givens);
        let digits_in = |cells| settle::puzzle(&settled.contents, cells);

        let marked = CellSet::ALL.filter(|cell| settled.contents[cell.index()] == MARKED);
        // A board's marks are all of one kind, so the cells vote.
        let by_hand: f32 = marked.iter().map(|cell| looks[cell.index()].by_hand).sum();
        let notes = if by_hand > 0.0 { marked } else { CellSet::EMPTY };
        let (mut doubtful, mut marks) = (settled.doubtful, [None; 81]);
        for (cell, own, is_clear) in marks::read(&board, marked - notes, &digits_in(CellSet::ALL)) {
            marks[cell.index()] = (!own.is_empty()).then_some(own);
            if !is_clear {
                doubtful.insert(cell);
            }
        }
        let (tells_givens, is_proper) = (givens.are_told, settled.is_proper);
        let (givens, placed) = (digits_in(settled.givens), digits_in(!settled.givens));
        Some(Self { givens, placed, marks, doubtful, tells_givens, is_proper, notes, straight })
    }
}
