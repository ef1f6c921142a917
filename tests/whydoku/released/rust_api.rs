//! Every public item of release 0.1.0. What breaks a caller fails to compile here.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use whydoku::*;

/// Each item has the type that is written after it.
macro_rules! typed {
    ($($item:expr => $type:ty;)*) => { $(const _: fn() = || { let _: $type = $item; };)* };
}

/// Each type has the traits that are written after it.
macro_rules! bound {
    ($($($type:ty),+ => $bounds:tt)*) => { $($(bound!(@one $type, $bounds);)+)* };
    (@one $type:ty, { $($bounds:tt)* }) => {
        const _: fn() = || {
            fn has<T: $($bounds)*>() {}
            has::<$type>();
        };
    };
}

type Bytes = &'static [u8];

typed! {
    solve_all => fn(&[Puzzle], u64) -> Vec<Tally>;
    verify => fn(&str) -> Result<Verified, VerifyError>;
    Tally::count => fn(&Tally) -> u64;
    Tally::guesses => fn(&Tally) -> u64;
    Tally::solution => fn(&Tally) -> Option<Solution>;
    |it| [it.steps, it.assuming_unique, it.choices] => fn(Verified) -> [usize; 3];
    Verified::explain => fn(&Verified, Voice) -> String;
    VerifyError::explain => fn(&VerifyError, Voice) -> String;
    VerifyError::is_unreadable => fn(&VerifyError) -> bool;
    VerifyError::step => fn(&VerifyError) -> Option<usize>;

    const { Digit::new(1) } => Option<Digit>;
    const { Digit::new(1).unwrap().get() } => u8;
    Digit::all().clone().next_back() => Option<Digit>;
    const { Cell::new(1, 1) } => Option<Cell>;
    Cell::all().clone().next_back() => Option<Cell>;
    const { CELL.index() } => usize;
    const { [CELL.row(), CELL.column(), CELL.block()] } => [House; 3];
    const { (CELL.row().kind(), CELL.row().number()) } => (HouseKind, u8);
    Candidate::new => fn(Cell, Digit) -> Candidate;
    |cell, digit| Candidate { cell, digit } => fn(Cell, Digit) -> Candidate;
    const { Puzzle::EMPTY.digit(CELL) } => Option<Digit>;
    Puzzle::set => fn(&mut Puzzle, Cell, Option<Digit>);
    Puzzle::EMPTY.givens().next() => Option<Candidate>;
    Puzzle::shuffled => fn(&Puzzle, u64) -> Puzzle;
    Solution::digit => fn(&Solution, Cell) -> Digit;
    Position::puzzle => fn(&Position) -> &Puzzle;
    Position::digit => fn(&Position, Cell) -> Option<Digit>;
    |it, cell| it.marks(cell).next() => fn(&Position, Cell) -> Option<Digit>;
    Position::with_marks => fn(Position, Marks) -> Position;
    Position::with_givens => fn(&Position, &Puzzle) -> Result<Position, GivensMismatch>;
    |it| it.cell => fn(GivensMismatch) -> Cell;

    Situation::of => fn(&Position) -> Situation;
    Situation::puzzle => fn(&Situation) -> Puzzle;
    Situation::solutions => fn(&Situation) -> SolutionCount;
    Situation::solution => fn(&Situation) -> Option<Solution>;
    Situation::mistakes => fn(&Situation) -> &[Mistake];
    Situation::marks => fn(&Situation) -> Option<Marks>;
    [Situation::explain, Situation::to_json] => [fn(&Situation, Voice) -> String; 2];
    Mistake::cell => fn(&Mistake) -> Cell;
    Mistake::digit => fn(&Mistake) -> Digit;
    Mistake::kind => fn(&Mistake) -> MistakeKind;
    Mistake::explain => fn(&Mistake, Voice) -> String;

    Language::ALL => &'static [Language];
    const { Language::English.code() } => &'static str;
    Language::from_locale => fn(&str) -> Option<Language>;
    Voice::new => fn(Language) -> Voice;
    Voice::with_notation => fn(Voice, Notation) -> Voice;

    |it| (it.line, it.label, it.position) => fn(Entry) -> (usize, Option<String>, Position);
    |it| (it.line, it.column, it.cause) => fn(ReadError) -> (usize, usize, ReadCause);
    ReadError::explain => fn(&ReadError, Voice) -> String;
    Reader::new => fn(Bytes) -> Reader<Bytes>;
    Format::ALL => &'static [Format];
    Writer::new => fn(Vec<u8>, Format) -> Writer<Vec<u8>>;
    Writer::write => fn(&mut Writer<Vec<u8>>, &Entry) -> io::Result<()>;
    Writer::finish => fn(Writer<Vec<u8>>) -> io::Result<Vec<u8>>;

    Generator::new => fn() -> Generator;
    Generator::solver => fn(Generator, Solver) -> Generator;
    Generator::grade => fn(Generator, Grade) -> Generator;
    Generator::technique => fn(Generator, Technique) -> Generator;
    Generator::er => fn(Generator, RangeInclusive<u8>) -> Generator;
    Generator::minutes => fn(Generator, RangeInclusive<f64>) -> Generator;
    Generator::symmetry => fn(Generator, Symmetry) -> Generator;
    Generator::new().pattern([CELL]).pattern(Cell::all()) => Generator;
    Generator::generate => fn(&Generator, u64, u64) -> Result<Puzzle, GenerateError>;
    GenerateError::explain => fn(&GenerateError, Voice) -> String;
    Symmetry::ALL => &'static [Symmetry];
    const { Symmetry::None.id() } => &'static str;

    Solver::new => fn() -> Solver;
    Solver::only([Technique::XWing]).without(vec![Technique::XWing]) => Solver;
    Solver::without_uniqueness => fn(Solver) -> Solver;
    Solver::techniques => fn(&Solver) -> &[Technique];
    Solver::hint => fn(&Solver, &Position, &HintRequest) -> Hint;
    Solver::trace => fn(&Solver, &Position) -> Trace;
    Solver::trace_se => fn(&Solver, &Position) -> SeTrace;
    Solver::why => fn(&Solver, &Position, Cell, Option<Digit>) -> Why;
    Solver::rate => fn(&Solver, &Position) -> Option<Rating>;
    Level::new => fn(u8) -> Option<Level>;
    HintRequest::new => fn() -> HintRequest;
    HintRequest::level => fn(HintRequest, Level) -> HintRequest;
    HintRequest::technique => fn(HintRequest, Technique) -> HintRequest;
    [HintRequest::all, HintRequest::to_digit] => [fn(HintRequest) -> HintRequest; 2];
    Hint::situation => fn(&Hint) -> &Situation;
    Hint::steps => fn(&Hint) -> &[Step];
    Hint::are_alternatives => fn(&Hint) -> bool;
    [Hint::explain, Hint::to_json] => [fn(&Hint, Voice) -> String; 2];
    Trace::situation => fn(&Trace) -> &Situation;
    Trace::steps => fn(&Trace) -> &[Step];
    Trace::solution => fn(&Trace) -> Option<Solution>;
    Trace::by_logic => fn(&Trace) -> bool;
    [Trace::explain, Trace::to_json] => [fn(&Trace, Voice) -> String; 2];
    Why::situation => fn(&Why) -> &Situation;
    Why::steps => fn(&Why) -> &[Step];
    [Why::explain, Why::to_json] => [fn(&Why, Voice) -> String; 2];

    SeTrace::trace => fn(&SeTrace) -> &Trace;
    SeTrace::difficulty => fn(&SeTrace, usize) -> Option<u8>;
    SeTrace::rating => fn(&SeTrace) -> Option<SeRating>;
    SeTrace::is_standard => fn(&SeTrace) -> bool;
    [SeTrace::explain, SeTrace::to_json] => [fn(&SeTrace, Voice) -> String; 2];
    |it| [it.er, it.ep, it.ed] => fn(SeRating) -> [u8; 3];
    Rating::grade => fn(&Rating) -> Grade;
    Rating::hardest => fn(&Rating) -> Option<Technique>;
    Rating::techniques => fn(&Rating) -> &[(Technique, usize)];
    Rating::bottleneck => fn(&Rating) -> Option<&Step>;
    Rating::se => fn(&Rating) -> SeRating;
    Rating::minutes => fn(&Rating) -> f64;
    Rating::explain => fn(&Rating, Voice) -> String;

    Step::technique => fn(&Step) -> Technique;
    [Step::placements, Step::eliminations] => [fn(&Step) -> Vec<Candidate>; 2];
    Step::assumes_unique => fn(&Step) -> bool;
    Step::position => fn(&Step) -> Position;
    Step::explain => fn(&Step, Voice) -> String;
    Step::explain_up_to => fn(&Step, Level, Voice) -> String;
    Step::eureka => fn(&Step, Voice) -> Option<String>;
    Grade::ALL => &'static [Grade];
    const { Grade::Easy.id() } => &'static str;
    Grade::name => fn(Grade, Voice) -> String;
    Family::ALL => &'static [Family];
    const { Family::Fish.id() } => &'static str;
    Technique::ALL => &'static [Technique];
    const { (X_WING.id(), X_WING.family()) } => (&'static str, Family);
    const { (X_WING.grade(), X_WING.assumes_unique()) } => (Grade, bool);
    Technique::name => fn(Technique, Voice) -> String;
    Technique::lesson => fn(Technique, Language) -> &'static str;
    Technique::practice => fn(Technique, u64) -> Position;
}

const CELL: Cell = Cell::new(1, 1).unwrap();
const X_WING: Technique = Technique::XWing;

bound! {
    Candidate, Cell, Digit, Family, Grade, House, HouseKind, Level, Puzzle, SeRating, Solution,
    Technique => { Copy + Debug + Ord + Hash + Send + Sync }
    Format, Language, Marks, MistakeKind, Notation, SolutionCount, Symmetry, Voice
        => { Copy + Debug + Eq + Hash + Send + Sync }
    GenerateError, Mistake, Verified => { Copy + Debug + Eq + Send + Sync }
    Entry, HintRequest, Position, ReadCause, Solver => { Clone + Debug + Eq + Send + Sync }
    Hint, Rating, SeTrace, Situation, Step, Trace, Why
        => { Clone + Debug + Send + Sync + UnwindSafe + RefUnwindSafe }
    GenerateError, GivensMismatch, ParseCellError, ReadError, UnknownGrade, UnknownSymmetry,
    UnknownTechnique, VerifyError => { Error + Clone + Eq + Send + Sync }
    Generator, HintRequest, Language, Level, Notation, SeRating, Solver, Symmetry, Tally, Verified,
    Voice => { Default }
    Cell, Digit, Grade, House, Position, Puzzle, ReadCause, SeRating, Solution, Symmetry, Technique
        => { Display }
    House, MistakeKind, Puzzle, Rating, SeRating, Solution => { Serialize }
    Candidate, Cell, Digit, Grade, SolutionCount, Technique => { Serialize + DeserializeOwned }
    Tally => { Copy + Debug + Send + Sync }
    Generator => { Clone + Debug + PartialEq + Send + Sync }
    Position => { FromStr<Err = ReadError> + From<Puzzle> }
    Puzzle => { FromStr<Err = ReadError> + FromIterator<Candidate> }
    Cell => { FromStr<Err = ParseCellError> }
    Grade => { FromStr<Err = UnknownGrade> }
    Symmetry => { FromStr<Err = UnknownSymmetry> }
    Technique => { FromStr<Err = UnknownTechnique> }
    Entry => { From<Position> }
    Reader<Bytes> => { Iterator<Item = Result<Entry, ReadError>> + Send }
}

/// These are the enums that a caller may match without a wildcard.
const _: fn(HouseKind, SolutionCount) = |kind, count| {
    let (HouseKind::Row | HouseKind::Column | HouseKind::Box) = kind;
    let (SolutionCount::None | SolutionCount::One | SolutionCount::Many) = count;
};

macro_rules! variants {
    ($($type:ident: $($variant:ident)+;)*) => { $($(const _: $type = $type::$variant;)+)* };
}

variants! {
    Format: Line Position Grid PencilMarks Sdk Ss OpenSudoku Hodoku SudokuWiki Json Csv;
    GenerateError: EmptyRange NoSuchRating NotFound;
    Grade: Beginner Easy Medium Hard Expert Master Extreme;
    Language: English Russian;
    Level: Where Technique Pattern Result;
    Marks: Full Partial;
    MistakeKind: WrongDigit StruckCandidate ImpossibleMark;
    Notation: RowColumn LetterNumber;
    ReadCause: Empty NotText NoPuzzle CommentedOut SecondPuzzle Rounded Candidates ChangedGivens
        Link Malformed;
    Symmetry: None Rotate180 Rotate90 Mirror Flip Diagonal Full;
}

typed! {
    [ReadCause::Io, ReadCause::NotACell, ReadCause::NotACandidate, ReadCause::Unclosed]
        => [fn(String) -> ReadCause; 4];
    [ReadCause::CellCount, ReadCause::RowLength, ReadCause::RowCount, ReadCause::OtherSize]
        => [fn(usize) -> ReadCause; 4];
    [ReadCause::LeadingZeros, ReadCause::LineTooLong] => [fn(usize) -> ReadCause; 2];
    [ReadCause::DocumentTooLarge, ReadCause::TooDeep] => [fn(usize) -> ReadCause; 2];
    ReadCause::WrongCount { stated: 1_usize, found: 2_usize } => ReadCause;
    GenerateError::RatingOutsideGrade { grade: Grade::Easy } => GenerateError;
    GenerateError::TechniqueOutsideGrade { technique: X_WING } => GenerateError;
    GenerateError::TechniqueLeftOut { technique: X_WING } => GenerateError;
    GenerateError::PatternSize { givens: 1_usize } => GenerateError;
    GenerateError::PatternGap { lines: [CELL.row(); 2] } => GenerateError;
}

#[test]
fn techniques_and_families_keep_their_names_and_ids() {
    macro_rules! ids {
        ($type:ident: $($variant:ident $id:literal,)*) => {
            $(assert_eq!($type::$variant.id(), $id);)*
        };
    }
    ids! { Family:
        Singles "singles", Intersections "intersections", Subsets "subsets", Fish "fish",
        OneDigit "one-digit", Wings "wings", Colouring "colouring", Uniqueness "uniqueness",
        Chains "chains", AlmostLockedSets "almost-locked-sets", Forcing "forcing",
        LastResorts "last-resorts",
    }
    ids! { Technique:
        FullHouse "full-house", HiddenSingle "hidden-single", NakedSingle "naked-single",
        Pointing "pointing", Claiming "claiming", NakedPair "naked-pair",
        NakedTriple "naked-triple", NakedQuad "naked-quad", HiddenPair "hidden-pair",
        HiddenTriple "hidden-triple", HiddenQuad "hidden-quad", XWing "x-wing",
        Swordfish "swordfish", Jellyfish "jellyfish", FinnedXWing "finned-x-wing",
        FinnedSwordfish "finned-swordfish", FinnedJellyfish "finned-jellyfish",
        SashimiXWing "sashimi-x-wing", SashimiSwordfish "sashimi-swordfish",
        SashimiJellyfish "sashimi-jellyfish", FrankenXWing "franken-x-wing",
        FrankenSwordfish "franken-swordfish", FrankenJellyfish "franken-jellyfish",
        FinnedFrankenXWing "finned-franken-x-wing",
        FinnedFrankenSwordfish "finned-franken-swordfish",
        FinnedFrankenJellyfish "finned-franken-jellyfish", MutantXWing "mutant-x-wing",
        MutantSwordfish "mutant-swordfish", MutantJellyfish "mutant-jellyfish",
        FinnedMutantXWing "finned-mutant-x-wing", FinnedMutantSwordfish "finned-mutant-swordfish",
        FinnedMutantJellyfish "finned-mutant-jellyfish", Skyscraper "skyscraper",
        TwoStringKite "two-string-kite", TurbotFish "turbot-fish",
        EmptyRectangle "empty-rectangle", XyWing "xy-wing", XyzWing "xyz-wing", WWing "w-wing",
        WxyzWing "wxyz-wing", SimpleColors "simple-colors", MultiColors "multi-colors",
        Medusa "medusa", UniqueRectangle1 "unique-rectangle-1",
        UniqueRectangle2 "unique-rectangle-2", UniqueRectangle3 "unique-rectangle-3",
        UniqueRectangle4 "unique-rectangle-4", UniqueRectangle5 "unique-rectangle-5",
        UniqueRectangle6 "unique-rectangle-6", HiddenRectangle "hidden-rectangle",
        AvoidableRectangle1 "avoidable-rectangle-1", AvoidableRectangle2 "avoidable-rectangle-2",
        UniqueLoop "unique-loop", Bug1 "bug-1", Bug2 "bug-2", Bug3 "bug-3", Bug4 "bug-4",
        RemotePair "remote-pair", XChain "x-chain", XyChain "xy-chain",
        ContinuousLoop "continuous-loop", DiscontinuousLoop "discontinuous-loop", Aic "aic",
        GroupedContinuousLoop "grouped-continuous-loop",
        GroupedDiscontinuousLoop "grouped-discontinuous-loop", GroupedAic "grouped-aic",
        AlsXz "als-xz", AlsXyWing "als-xy-wing", AlsChain "als-chain",
        DeathBlossom "death-blossom", SueDeCoq "sue-de-coq", AlignedExclusion "aligned-exclusion",
        Nishio "nishio", CellForcingChain "cell-forcing-chain",
        HouseForcingChain "house-forcing-chain", ForcingNet "forcing-net",
        NestedForcingNet "nested-forcing-net", Template "template", Backtracking "backtracking",
    }
}
