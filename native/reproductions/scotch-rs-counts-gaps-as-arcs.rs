//! Graph::build gives Scotch the length of edgetab as the number of arcs, gaps included.
use scotch::{graph::Data, Graph};

fn main() {
    let data = Data::new(0, &[0, 2], &[1, 3], &[], &[], &[1, 0, 0], &[]);
    let graph = Graph::build(&data).unwrap();
    assert_eq!(graph.size(), (2, 2));
    graph.check().unwrap();
}
