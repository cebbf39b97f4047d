use crate::call::Call;
use crate::expect::assertions;
use serde_json::Value;
use std::collections::BTreeSet;

const HEAD: &str = r#"// Put this in tests/ of a package that depends on the crate `scotch`, or run it as a program.
#![allow(unused)]
use scotch::{graph::Data, Architecture, Graph, Num, Strategy};

// The crate has no way to seed Scotch.
extern "C" {
    fn SCOTCH_randomSeed(seed: Num);
    fn SCOTCH_randomReset();
}

#[test]
fn case() {
    main().unwrap();
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    std::env::set_var("SCOTCH_PTHREAD_NUMBER", "1");
"#;

/// A test that makes the same calls, and fails until the fault is mended.
pub fn source(request: &Value) -> String {
    let calls = &Call::all_of(request);
    let assertions = assertions(request, calls);
    let steps = calls.iter().enumerate().flat_map(|(at, call)| {
        let due = assertions.iter().filter(move |(place, _)| *place == at).map(|(_, text)| text.clone());
        [statements(call)].into_iter().chain(due)
    });
    let strategies: BTreeSet<_> = calls.iter().map(|call| name(call, "strategy")).collect();
    let declarations =
        (strategies.iter().filter(|name| !name.is_empty())).map(|name| format!("let mut {name} = Strategy::new();"));
    let body = declarations.chain(steps).collect::<Vec<_>>().join("\n");
    let indented: String = body.lines().map(|line| format!("    {line}\n")).collect();
    format!("{HEAD}{indented}    Ok(())\n}}\n")
}

fn statements(call: &Call) -> String {
    let [graph, arch, strategy, mapping] = ["graph", "arch", "strategy", "mapping"].map(|object| name(call, object));
    let [base, count] = ["base", "partCount"].map(|number| call.num(number));
    let write = format!("std::fs::write(\"input.txt\", {:?})?;", call.text("file"));
    let parts = match call.array("parts") {
        [] => format!("vec![Num::MIN; {graph}.size().0 as usize]"),
        given => format!("vec!{given:?}"),
    };
    let filling = |action: String| format!("let mut parts = {parts};\n{action}?;");
    let planned = format!("{graph}.mapping({mapping}_arch, &mut {mapping}_parts)");
    match call.routine {
        "randomSeed" => format!("unsafe {{ SCOTCH_randomSeed({}) }};", call.num("seed")),
        "randomReset" => "unsafe { SCOTCH_randomReset() };".into(),
        "graphBuild" => {
            // On the heap, since set_base writes to them.
            let rest = ["ends", "vertexLoads", "labels", "arcs", "arcLoads"].map(|name| call.array(name));
            let arrays = [call.starts()].into_iter().chain(rest).map(|cells| format!("vec!{cells:?}"));
            format!(
                "let [starts, ends, loads, labels, arcs, arc_loads]: [Vec<Num>; 6] =\n    [{}];\n\
                 let mut {graph} = Graph::build(&Data::new({base}, &starts, &ends, &loads, &labels, &arcs, &arc_loads))?;",
                arrays.collect::<Vec<_>>().join(", ")
            )
        }
        "graphLoad" => format!("{write}\nlet mut {graph} = Graph::from_file(\"input.txt\", {base})?;"),
        "graphBase" => format!("let returned = {graph}.set_base({base});"),
        "graphCheck" => format!("let returned = Num::from({graph}.check().is_err());"),
        "graphSize" => format!("{graph}.size();"),
        "graphData" => format!("{graph}.data();"),
        "archCmplt" => format!("let {arch} = Architecture::complete({});", call.num("size")),
        "archLoad" => format!("{write}\nlet {arch} = Architecture::from_file(\"input.txt\")?;"),
        "stratGraphPartOvl" => {
            format!("{strategy}.graph_part_ovl(std::ffi::CString::new({:?})?)?;", call.text("source"))
        }
        "graphPartOvl" => filling(format!("{graph}.part_ovl({count}, &mut {strategy}, &mut parts)")),
        "graphPart" => {
            filling(format!("{graph}.mapping(&Architecture::complete({count}), &mut parts).compute(&mut {strategy})"))
        }
        "graphMap" => filling(format!("{graph}.mapping(&{arch}, &mut parts).compute(&mut {strategy})")),
        "graphMapInit" => format!("let ({mapping}_arch, mut {mapping}_parts) = (&{arch}, {parts});"),
        "graphMapCompute" => {
            format!("{planned}.compute(&mut {strategy})?;")
        }
        "graphMapSave" => format!("{planned}.write_to_file(\"output.txt\")?;"),
        other => format!("compile_error!({:?});", format!("the crate has no {other}")),
    }
}

pub fn name(call: &Call, parameter: &str) -> String {
    call.text(parameter).replace(|letter: char| !letter.is_ascii_alphanumeric(), "_")
}
