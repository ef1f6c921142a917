//! Describes the page's calls.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::Value;

use crate::api::{Context, Result, page};
use crate::explain::Voice;

/// The page's calls, and the types that they use.
pub struct PageCatalogue {
    /// Has the definitions of the questions and of the answers. It describes both as they are
    /// written, so the page must give every field of a question.
    pub types: SchemaGenerator,
    /// In the order of the list in `api::page`.
    pub calls: Vec<PageSignature>,
}

/// What one call of the page takes and gives.
pub struct PageSignature {
    /// The name that the page asks by.
    pub name: &'static str,
    /// The schema of its question, or `None` if it takes the bytes of a file.
    pub question: Option<Value>,
    /// The schema of its answer.
    pub answer: Value,
}

impl PageCatalogue {
    /// Everything that the page may ask.
    pub fn of_page() -> Self {
        let types = SchemaSettings::draft2020_12().for_serialize().into_generator();
        let mut catalogue = Self { types, calls: Vec::new() };
        page::describe_calls(&mut catalogue);
        catalogue
    }

    pub(in crate::api) fn add<Question: JsonSchema, Answer: JsonSchema>(
        &mut self,
        name: &'static str,
        _: fn(Question, &Context) -> Result<Answer>,
    ) {
        let question = Some(self.schema_of::<Question>());
        let answer = self.schema_of::<Answer>();
        self.calls.push(PageSignature { name, question, answer });
    }

    pub(in crate::api) fn add_for_file<Answer: JsonSchema>(
        &mut self,
        name: &'static str,
        _: fn(&[u8], Voice) -> Result<Answer>,
    ) {
        let answer = self.schema_of::<Answer>();
        self.calls.push(PageSignature { name, question: None, answer });
    }

    fn schema_of<Type: JsonSchema>(&mut self) -> Value {
        self.types.subschema_for::<Type>().to_value()
    }
}
