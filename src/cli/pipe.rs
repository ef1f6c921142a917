//! Input that arrives bit by bit. Its writer may be a program that waits for each answer, so a
//! command must know when reading on would mean waiting.

use std::cell::RefCell;
use std::io::{self, Cursor, ErrorKind, Read};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::source::Source;

/// What a pipe holds on Linux.
const CHUNK_BYTES: usize = 64 << 10;
const CHUNKS_AHEAD: usize = 64;
/// So much at once comes from a program that is copying a file.
const BLOCK_BYTES: usize = 8000;

/// What comes of a stream next.
pub(super) enum Arrival<Item> {
    Item(Item),
    /// Nothing for now. Every answer so far must go out before the stream is asked again.
    Pause,
}

impl<Item> Arrival<Item> {
    pub(super) fn map<Other>(self, change: impl FnOnce(Item) -> Other) -> Arrival<Other> {
        self.item().map(change).map_or(Arrival::Pause, Arrival::Item)
    }

    pub(super) fn item(self) -> Option<Item> {
        match self {
            Self::Item(item) => Some(item),
            Self::Pause => None,
        }
    }
}

/// When a command answers.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    /// When the input has ended.
    AtTheEnd,
    /// At each pause. Where more is likely to follow, a silence is one only if it lasts this long.
    Live(Duration),
}

impl Pace {
    /// Text is laid out one way for a single puzzle and another for many, so it is worth waiting
    /// longer to see which it is.
    pub(super) fn live(is_json: bool) -> Self {
        Self::Live(Duration::from_millis(if is_json { 20 } else { 200 }))
    }
}

/// Watches a source for pauses. A file has none.
#[derive(Default)]
pub(super) struct Watch {
    pipe: Option<Pipe>,
    patience: Duration,
    /// How many items have been made of the source.
    items: usize,
    /// Whether there has been a pause since the first of them.
    has_paused: bool,
    /// Whether the present silence has been told of.
    is_told: bool,
}

impl Watch {
    /// The bytes of `source`, and the watch on them.
    pub(super) fn over(source: Source, pace: Pace) -> (Box<dyn Read>, Self) {
        let (Pace::Live(patience), true) = (pace, source.may_pause) else {
            return (source.bytes, Self::default());
        };
        let pipe = Pipe::from(source.bytes);
        (Box::new(pipe.clone()), Self { pipe: Some(pipe), patience, ..Self::default() })
    }

    /// Whether bytes keep coming, so that a read would return at once.
    pub(super) fn is_flowing(&self) -> bool {
        !self.is_told && self.pipe.as_ref().is_none_or(|pipe| pipe.has_bytes_within(Duration::ZERO))
    }

    /// To be asked before each read. It is true once for each silence, and the read after that waits.
    pub(super) fn falls_silent(&mut self) -> bool {
        let Some(pipe) = &self.pipe else { return false };
        let is_start = self.items < 2 && !self.has_paused;
        let wait = if is_start || pipe.brought_a_block() { self.patience } else { Duration::ZERO };
        self.is_told = !self.is_told && !pipe.has_bytes_within(wait);
        self.is_told
    }

    /// Takes note of what has been made of the source.
    pub(super) fn note<Item>(&mut self, arrival: &Arrival<Item>) {
        match arrival {
            Arrival::Item(_) => self.items += 1,
            Arrival::Pause => self.has_paused = self.items > 0,
        }
    }
}

/// Bytes that a thread of their own reads ahead, which is how any system can wait with a limit.
#[derive(Clone)]
struct Pipe(Rc<RefCell<Inbox>>);

struct Inbox {
    chunks: Receiver<io::Result<Vec<u8>>>,
    current: Cursor<Vec<u8>>,
    failure: Option<io::Error>,
}

impl From<Box<dyn Read + Send>> for Pipe {
    fn from(mut bytes: Box<dyn Read + Send>) -> Self {
        let (sender, chunks) = mpsc::sync_channel(CHUNKS_AHEAD);
        thread::spawn(move || {
            let mut buffer = vec![0; CHUNK_BYTES];
            loop {
                match bytes.read(&mut buffer) {
                    Ok(0) => break,
                    Ok(count) if sender.send(Ok(buffer[..count].to_vec())).is_err() => break,
                    Ok(_) => {}
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    Err(error) => break drop(sender.send(Err(error))),
                }
            }
        });
        Self(Rc::new(RefCell::new(Inbox { chunks, current: Cursor::default(), failure: None })))
    }
}

impl Pipe {
    /// The end of the input, or an error, counts as bytes too.
    fn has_bytes_within(&self, wait: Duration) -> bool {
        let inbox = &mut *self.0.borrow_mut();
        if inbox.current.position() == inbox.current.get_ref().len() as u64 {
            match inbox.chunks.recv_timeout(wait) {
                Ok(Ok(chunk)) => inbox.current = Cursor::new(chunk),
                Ok(Err(error)) => inbox.failure = Some(error),
                Err(reason) => return reason == RecvTimeoutError::Disconnected,
            }
        }
        true
    }

    fn brought_a_block(&self) -> bool {
        self.0.borrow().current.get_ref().len() >= BLOCK_BYTES
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.has_bytes_within(Duration::MAX);
        let inbox = &mut *self.0.borrow_mut();
        inbox.failure.take().map_or_else(|| inbox.current.read(buffer), Err)
    }
}
