//! `--batch`: one JSON request a line in, one answer a line out.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::console::{Console, print_json};
use crate::failure::{Failure, Result};

pub fn serve<Request: DeserializeOwned>(
    console: &mut Console,
    answer: impl Fn(Request) -> Result<Value>,
) -> Result {
    while let Some(line) = console.read_line()? {
        let request = line.map_err(Failure::usage).and_then(|line| {
            serde_json::from_str(&line)
                .map_err(|error| Failure::Usage(format!("that is not a request: {error}")))
        });
        print_json(
            &request
                .and_then(&answer)
                .unwrap_or_else(|failure| json!({ "error": failure.to_string() })),
        )?;
    }
    Ok(())
}
