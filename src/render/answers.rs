//! The public forms of each answer: plain text and JSON.

use super::{Envelope, Json, Told};
use crate::diagnose::Situation;
use crate::explain::Voice;
use crate::rate::se::SeTrace;
use crate::solve::{Hint, Trace, Why};

macro_rules! answers {
    ($($type:ident $command:literal),*) => {$(
        impl $type {
            /// The whole answer in plain text.
            pub fn explain(&self, voice: Voice) -> String {
                self.story(voice).text()
            }

            #[doc = concat!("The object that `whydoku ", $command, " --json` prints.")]
            pub fn to_json(&self, voice: Voice) -> String {
                Envelope::new(self.json(voice)).text()
            }
        }
    )*};
}

answers!(Hint "hint", Trace "trace", SeTrace "trace --profile se", Why "why", Situation "check");
