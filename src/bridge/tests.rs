use serde_json::{Value, json};
use whydoku_testing::seeded;

use crate::testing::random_puzzle;

pub(super) fn ask(question: Value) -> Value {
    let reply: Value = serde_json::from_str(&super::answer(&question.to_string())).unwrap();
    assert_eq!(reply["error"], Value::Null, "{question}");
    reply["ok"].clone()
}

#[test]
fn the_package_verifies_its_own_trace_and_refuses_bad_requests() {
    let (puzzle, solution) = random_puzzle(&mut seeded(4));
    let call =
        |name: &str, input: String| ask(json!({ "package": { "name": name, "input": input } }));
    let trace = call("trace", puzzle.to_string());
    assert_eq!(trace["solution"], solution.to_string());
    assert_eq!(call("verify", trace.to_string())["valid"], true);
    let unknown_option = json!({ "package": { "name": "hint", "options": { "levle": 1 } } });
    for request in ["", "{}", &unknown_option.to_string()] {
        let reply: Value = serde_json::from_str(&super::answer(request)).unwrap();
        assert!(reply["error"].is_string() && reply.get("ok").is_none(), "{request}");
    }
}
