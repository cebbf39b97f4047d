use crate::call::Call;
use scotch::graph::Data;
use scotch::{Architecture, Graph, Num, Strategy};
use serde_json::{json, Value};
use std::collections::HashMap;
use std::error::Error;
use std::ffi::CString;
use std::fs::{self, File};
use std::os::fd::{AsRawFd, FromRawFd};
use std::panic::{catch_unwind, AssertUnwindSafe};

pub const ROUTINES: [&str; 17] = [
    "randomSeed",
    "randomReset",
    "graphBuild",
    "graphLoad",
    "graphBase",
    "graphCheck",
    "graphSize",
    "graphData",
    "archCmplt",
    "archLoad",
    "stratGraphPartOvl",
    "graphPart",
    "graphPartOvl",
    "graphMap",
    "graphMapInit",
    "graphMapCompute",
    "graphMapSave",
];

// The crate cannot seed Scotch. Seeding it from outside lets results be compared with direct calls.
extern "C" {
    fn SCOTCH_randomSeed(seed: Num);
    fn SCOTCH_randomReset();
    fn memfd_create(name: *const std::ffi::c_char, flags: u32) -> i32;
}

/// The reply to a case. An `Err` and a panic are both the binding's way to fail.
pub fn case(calls: &[Call]) -> Value {
    if let Some(reason) = calls.iter().find_map(Call::obstacle) {
        return json!({ "unsupported": reason });
    }
    let mut world = World::default();
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        calls.iter().try_for_each(|call| world.perform(call).map(|result| world.results.push(result)))
    }));
    let error = match outcome {
        Ok(ended) => ended.err().map(|error| error.to_string()),
        Err(panic) => Some(format!("panic: {}", panic.downcast_ref::<String>().map_or("", String::as_str))),
    };
    json!({ "results": world.results, "error": error })
}

#[derive(Default)]
struct World<'a> {
    graphs: HashMap<&'a str, Graph<'a>>,
    architectures: HashMap<&'a str, Architecture>,
    strategies: HashMap<&'a str, Strategy>,
    mappings: HashMap<&'a str, Planned<'a>>,
    results: Vec<Value>,
}

/// A `Mapping` borrows its graph exclusively, so one is made of these for each use.
struct Planned<'a> {
    architecture: &'a str,
    parts: Vec<Num>,
    /// The place in the results of the call that gave the array.
    result: usize,
}

impl<'a> World<'a> {
    fn perform(&mut self, call: &'a Call) -> Result<Value, Box<dyn Error>> {
        match call.routine {
            // SAFETY: neither routine takes a pointer, and there is one thread.
            "randomSeed" => unsafe { SCOTCH_randomSeed(call.num("seed")) },
            "randomReset" => unsafe { SCOTCH_randomReset() },
            "graphBuild" => {
                let [ends, loads, labels, arcs, arc_loads] =
                    ["ends", "vertexLoads", "labels", "arcs", "arcLoads"].map(|name| call.array(name));
                let data = Data::new(call.num("base"), call.starts(), ends, loads, labels, arcs, arc_loads);
                self.graphs.insert(call.text("graph"), Graph::build(&data)?);
            }
            "graphLoad" => {
                let (_file, path) = file_with(call.text("file"))?;
                self.graphs.insert(call.text("graph"), Graph::from_file(path, call.num("base"))?);
            }
            "archCmplt" => {
                self.architectures.insert(call.text("arch"), Architecture::complete(call.num("size")));
            }
            "archLoad" => {
                let (_file, path) = file_with(call.text("file"))?;
                self.architectures.insert(call.text("arch"), Architecture::from_file(path)?);
            }
            "stratGraphPartOvl" => {
                let strategy = self.strategies.entry(call.text("strategy")).or_default();
                strategy.graph_part_ovl(CString::new(call.text("source"))?)?;
            }
            _ => return self.perform_on_graph(call),
        }
        Ok(Value::Null)
    }

    fn perform_on_graph(&mut self, call: &'a Call) -> Result<Value, Box<dyn Error>> {
        let graph = self.graphs.get_mut(call.text("graph")).ok_or("the graph was never built")?;
        let strategy = self.strategies.entry(call.text("strategy")).or_default();
        let (vertex_count, arc_count) = graph.size();
        let mut parts = call.array("parts").to_vec();
        parts.resize(vertex_count as usize, Num::MIN);
        match call.routine {
            "graphBase" => return Ok(json!({ "return": graph.set_base(call.num("base")) })),
            "graphCheck" => return Ok(json!({ "return": i32::from(graph.check().is_err()) })),
            "graphSize" => return Ok(json!({ "vertexCount": vertex_count, "arcCount": arc_count })),
            "graphData" => return Ok(describe(&graph.data(), arc_count)),
            "graphPartOvl" => graph.part_ovl(call.num("partCount"), strategy, &mut parts)?,
            "graphPart" => {
                graph.mapping(&Architecture::complete(call.num("partCount")), &mut parts).compute(strategy)?;
            }
            "graphMap" => {
                graph.mapping(&self.architectures[call.text("arch")], &mut parts).compute(strategy)?;
            }
            "graphMapInit" => {
                let planned =
                    Planned { architecture: call.text("arch"), parts: parts.clone(), result: self.results.len() };
                self.mappings.insert(call.text("mapping"), planned);
            }
            _ => {
                let planned = self.mappings.get_mut(call.text("mapping")).ok_or("the mapping was never made")?;
                let mut mapping = graph.mapping(&self.architectures[planned.architecture], &mut planned.parts);
                if call.routine == "graphMapSave" {
                    let (_file, path) = file_with("")?;
                    mapping.write_to_file(&path)?;
                    return Ok(json!({ "file": fs::read_to_string(path)? }));
                }
                mapping.compute(strategy)?;
                drop(mapping);
                self.results[planned.result] = written(&planned.parts);
                return Ok(Value::Null);
            }
        }
        Ok(written(&parts))
    }
}

fn written(parts: &[Num]) -> Value {
    json!({ "parts": parts.iter().map(|&part| (part != Num::MIN).then_some(part)).collect::<Vec<_>>() })
}

fn describe(data: &Data, arc_count: Num) -> Value {
    let optional = |cells: &[Num]| if cells.is_empty() { Value::Null } else { json!(cells) };
    json!({
        "base": data.baseval,
        "vertexCount": data.vertnbr(),
        "starts": if data.vendtab.is_empty() { data.verttab.split_last().map_or(&[][..], |(_, rest)| rest) } else { data.verttab },
        "ends": if data.vendtab.is_empty() { data.verttab.get(1..).unwrap_or_default() } else { data.vendtab },
        "vertexLoads": optional(data.velotab),
        "labels": optional(data.vlbltab),
        "arcCount": arc_count,
        "arcs": data.edgetab,
        "arcLoads": optional(data.edlotab),
    })
}

/// A file in memory, which a crash cannot leave behind, and a path that opens it.
fn file_with(text: &str) -> std::io::Result<(File, String)> {
    // SAFETY: the name ends with a zero byte.
    let descriptor = unsafe { memfd_create(c"case".as_ptr(), 0) };
    if descriptor < 0 {
        return Err(std::io::Error::last_os_error());
    }
    // SAFETY: the descriptor is open, and has no other owner.
    let file = unsafe { File::from_raw_fd(descriptor) };
    let path = format!("/proc/self/fd/{}", file.as_raw_fd());
    fs::write(&path, text)?;
    Ok((file, path))
}
