"""Context.bind_mesh calls SCOTCH_meshBind, and bind_dgraph SCOTCH_dgraphBind. Scotch has neither."""

import scotchpy

scotchpy.Context().bind_mesh(scotchpy.Mesh(), scotchpy.Mesh())
