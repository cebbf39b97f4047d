use scotch::Num;
use serde_json::Value;
use std::collections::HashMap;

const OPTIONAL: [&str; 4] = ["ends", "vertexLoads", "labels", "arcLoads"];

/// One call of a case. It owns its arrays, since a `scotch::Graph` borrows them.
pub struct Call<'a> {
    pub routine: &'a str,
    args: &'a Value,
    arrays: HashMap<&'a str, Vec<Num>>,
}

impl<'a> Call<'a> {
    pub fn all_of(case: &'a Value) -> Vec<Self> {
        case["calls"].as_array().into_iter().flatten().map(Self::new).collect()
    }

    fn new(call: &'a Value) -> Self {
        let args = &call["args"];
        let arrays = (args.as_object().into_iter().flatten())
            .filter_map(|(name, value)| Some((name.as_str(), value.as_array()?.iter().map(to_num).collect())))
            .collect();
        Self { routine: call["routine"].as_str().unwrap_or_default(), args, arrays }
    }

    pub fn num(&self, name: &str) -> Num {
        to_num(&self.args[name])
    }

    pub fn text(&self, name: &str) -> &'a str {
        self.args[name].as_str().unwrap_or_default()
    }

    /// The crate writes an absent array as an empty slice.
    pub fn array(&self, name: &str) -> &[Num] {
        self.arrays.get(name).map_or(&[], Vec::as_slice)
    }

    /// With `ends`, the crate takes exactly one start for each vertex.
    pub fn starts(&self) -> &[Num] {
        let length = self.num("vertexCount") as usize + usize::from(self.array("ends").is_empty());
        self.array("starts").get(..length).unwrap_or(self.array("starts"))
    }

    /// Why the crate has no way to make this call.
    pub fn obstacle(&self) -> Option<&'static str> {
        match self.routine {
            "graphLoad" if self.num("flags") != 0 => Some("Graph::from_file takes no flags"),
            "graphBuild" if self.num("arcCount") != self.arcs_in_lists() => Some("Graph::build takes no arc count"),
            "graphBuild" if OPTIONAL.iter().any(|name| self.arrays.get(name).is_some_and(Vec::is_empty)) => {
                Some("the crate takes an empty array for an absent one")
            }
            _ => None,
        }
    }

    fn arcs_in_lists(&self) -> Num {
        match self.array("ends") {
            [] => self.array("arcs").len() as Num,
            ends => ends.iter().zip(self.starts()).map(|(end, start)| end - start).sum(),
        }
    }
}

fn to_num(value: &Value) -> Num {
    value.as_i64().unwrap_or_default() as Num
}
