//! Graph::data gives edlotab one cell for each vertex, where it has one for each arc.
use scotch::{graph::Data, Graph};

fn main() {
    let data = Data::new(
        0,
        &[0, 1, 3, 4],
        &[],
        &[],
        &[],
        &[1, 0, 2, 1],
        &[5, 5, 7, 7],
    );
    assert_eq!(Graph::build(&data).unwrap().data().edlotab, [5, 5, 7, 7]);
}
