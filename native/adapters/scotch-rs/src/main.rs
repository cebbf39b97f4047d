//! The adapter of the crate `scotch`. docs/adapters.md describes the protocol.

mod call;
mod expect;
mod reproduce;
mod run;

use call::Call;
use serde_json::{json, Value};
use std::error::Error;
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", hello());
    for line in io::stdin().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        if let Some(case) = request.get("reproduce") {
            let source = reproduce::source(case);
            println!("{}", json!({ "id": case["id"], "source": source }));
        }
        for case in request["cases"].as_array().into_iter().flatten() {
            let mut reply = run::case(&Call::all_of(case));
            reply["id"] = case["id"].clone();
            println!("{reply}");
        }
    }
    Ok(())
}

fn hello() -> Value {
    json!({
        "protocol": 1,
        "name": "scotch-rs",
        "version": env::var("SCOTCH_RS_VERSION").unwrap_or("unknown".into()),
        "width": scotch::Num::BITS,
        "routines": run::ROUTINES,
        "features": ["base-1", "gaps", "vertex-loads", "edge-loads", "labels", "empty"],
        "library": loaded_library(),
        "language": "rust",
    })
}

fn loaded_library() -> Option<String> {
    let maps = fs::read_to_string("/proc/self/maps").ok()?;
    let mut paths = maps.lines().filter_map(|line| line.get(line.find('/')?..));
    let is_scotch = |name: &str| name.starts_with("libscotch.") || name.starts_with("libscotch-");
    paths.find(|path| path.rsplit('/').next().is_some_and(is_scotch)).map(String::from)
}
