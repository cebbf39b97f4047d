use crate::call::Call;
use crate::reproduce::name;
use serde_json::Value;

/// The assertions of a reproducer, each with the place of the call that it follows.
pub fn assertions(request: &Value, calls: &[Call]) -> Vec<(usize, String)> {
    let claim = request["claim"].as_str().unwrap_or_default();
    let expectations = request["expect"].as_array().into_iter().flatten();
    expectations
        .filter_map(|expectation| condition(expectation, calls))
        .map(|(at, condition)| (at, format!("assert!({condition}, \"{{}}\", {claim:?});")))
        .collect()
}

fn condition(expectation: &Value, calls: &[Call]) -> Option<(usize, String)> {
    // Of several outputs that must not all come again, the last is the result.
    let last = |member: &str| expectation[member].as_array().and_then(|all| all.last());
    let (at, found) = output(last("of").unwrap_or(&expectation["of"]), calls)?;
    let text = match expectation["kind"].as_str()? {
        "range" => {
            format!("{found}.iter().all(|cell| ({}..{}).contains(cell))", expectation["min"], expectation["below"])
        }
        "equal" => format!("{found} == {}", literal(&expectation["value"])),
        "unlike" => format!("{found} != {}", literal(last("values")?)),
        _ => return None,
    };
    Some((at, text))
}

/// An expression for an output. All numbers are in slices, and an absent array is an empty one.
fn output(reference: &Value, calls: &[Call]) -> Option<(usize, String)> {
    let at = reference["call"].as_u64()? as usize;
    let (call, wanted) = (&calls[at], reference["output"].as_str()?);
    let graph = name(call, "graph");
    let data = |field: &str| format!("{graph}.data().{field}");
    let text = match (call.routine, wanted) {
        ("graphMapInit", _) => return Some((calls.len() - 1, format!("{}_parts", name(call, "mapping")))),
        (_, "parts") => "parts".into(),
        (_, "return") => "[returned]".into(),
        (_, "file") => "std::fs::read_to_string(\"output.txt\")?".into(),
        ("graphData", "vertexCount") => format!("[{}]", data("vertnbr()")),
        (_, "vertexCount") => format!("[{graph}.size().0]"),
        (_, "arcCount") => format!("[{graph}.size().1]"),
        (_, "base") => format!("[{}]", data("baseval")),
        (_, "starts") => format!("{}[..{graph}.size().0 as usize]", data("verttab")),
        (_, "ends") => format!("(if {0}.is_empty() {{ &{1}[1..] }} else {{ {0} }})", data("vendtab"), data("verttab")),
        (_, "vertexLoads") => data("velotab"),
        (_, "labels") => data("vlbltab"),
        (_, "arcs") => data("edgetab"),
        (_, "arcLoads") => data("edlotab"),
        _ => return None,
    };
    Some((at, text))
}

fn literal(value: &Value) -> String {
    let cell = |one: &Value| one.as_i64().map_or("Num::MIN".into(), |number| number.to_string());
    let cells: Vec<String> = match value {
        Value::String(text) => return format!("{text:?}"),
        Value::Array(all) => all.iter().map(cell).collect(),
        Value::Null => Vec::new(),
        number => vec![cell(number)],
    };
    format!("([{}] as [Num; {}])", cells.join(", "), cells.len())
}
