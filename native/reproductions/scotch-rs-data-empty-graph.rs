//! Graph::data gives an empty graph neither a verttab nor a vendtab, so it has -1 vertices.
use scotch::{graph::Data, Graph};

fn main() {
    let data = Data::new(0, &[0], &[], &[], &[], &[], &[]);
    assert_eq!(Graph::build(&data).unwrap().data().vertnbr(), 0);
}
