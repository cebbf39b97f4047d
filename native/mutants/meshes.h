/* The workload's meshes. They are the same in every round. */

typedef struct {
  int x, y, z;
  int unknowns;  /* Vertices at each point, all joined, as in a system of equations. */
  int irregular; /* Each square gets a diagonal, one way or the other, and vertices are numbered at random. */
  int loaded;
  int base;
} Shape;

/* Its arrays are those given to Scotch, so their values are based. */
typedef struct {
  SCOTCH_Num base, count, *starts, *ends, *loads, *edgeLoads;
  SCOTCH_Graph graph;
} Mesh;

#define MOST_NEIGHBOURS 32

static SCOTCH_Num *numbers(unsigned count) { return calloc(count, sizeof(SCOTCH_Num)); }

static unsigned scrambled(unsigned value) {
  value = (value ^ value >> 16) * 0x45d9f3bu;
  value = (value ^ value >> 16) * 0x45d9f3bu;
  return value ^ value >> 16;
}

static int areJoined(Shape shape, int x, int y, int dx, int dy, int dz) {
  if (abs(dx) + abs(dy) + abs(dz) <= 1) return 1;
  if (!shape.irregular || dz != 0) return 0;
  return (int)(scrambled((x - (dx < 0)) * shape.y + y - (dy < 0)) & 1) == (dx == dy);
}

static void buildMesh(Mesh *mesh, Shape shape) {
  int count = shape.x * shape.y * shape.z * shape.unknowns, arcs = 0;
  SCOTCH_Num *placeOf = numbers(count), *vertexAt = numbers(count);
  for (int vertex = 0; vertex < count; vertex++) {
    int other = shape.irregular ? (int)(scrambled(vertex) % (vertex + 1)) : vertex;
    placeOf[vertex] = placeOf[other];
    placeOf[other] = vertex;
  }
  for (int vertex = 0; vertex < count; vertex++) vertexAt[placeOf[vertex]] = vertex;
  *mesh = (Mesh){shape.base, count, numbers(count + 1), numbers(count * MOST_NEIGHBOURS)};
  if (shape.loaded) mesh->loads = numbers(count), mesh->edgeLoads = numbers(count * MOST_NEIGHBOURS);
  for (int vertex = 0; vertex < count; vertex++) {
    int point = placeOf[vertex] / shape.unknowns;
    int x = point % shape.x, y = point / shape.x % shape.y, z = point / shape.x / shape.y;
    mesh->starts[vertex] = arcs + shape.base;
    if (shape.loaded) mesh->loads[vertex] = 1 + scrambled(point) % 4;
    for (int step = 0; step < 27; step++) {
      int dx = step % 3 - 1, dy = step / 3 % 3 - 1, dz = step / 9 - 1;
      if (x + dx < 0 || x + dx >= shape.x || y + dy < 0 || y + dy >= shape.y || z + dz < 0 || z + dz >= shape.z) continue;
      if (!areJoined(shape, x, y, dx, dy, dz)) continue;
      for (int unknown = 0; unknown < shape.unknowns; unknown++) {
        int other = vertexAt[(point + dx + shape.x * (dy + shape.y * dz)) * shape.unknowns + unknown];
        if (other == vertex) continue;
        if (shape.loaded) mesh->edgeLoads[arcs] = 1 + scrambled(vertex + other) % 3;
        mesh->ends[arcs++] = other + shape.base;
      }
    }
  }
  mesh->starts[count] = arcs + shape.base;
  free(placeOf), free(vertexAt);
  call(SCOTCH_graphInit(&mesh->graph));
  call(SCOTCH_graphBuild(&mesh->graph, shape.base, count, mesh->starts, NULL, mesh->loads, NULL, arcs, mesh->ends,
                         mesh->edgeLoads));
}

static void freeMesh(Mesh *mesh) {
  SCOTCH_graphExit(&mesh->graph);
  free(mesh->starts), free(mesh->ends), free(mesh->loads), free(mesh->edgeLoads);
}

#define EACH_ARC(mesh, vertex, arc) \
  for (int arc = (mesh)->starts[vertex] - (mesh)->base; arc < (mesh)->starts[(vertex) + 1] - (mesh)->base; arc++)
