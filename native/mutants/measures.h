/* Checks each result, and prints its measures. None of this calls Scotch. */

typedef enum { COMPLETE, HYPERCUBE, GRID_4_WIDE } Machine;

static int distance(Machine machine, int one, int other) {
  if (machine == HYPERCUBE) return __builtin_popcount(one ^ other);
  if (machine == GRID_4_WIDE) return abs(one % 4 - other % 4) + abs(one / 4 - other / 4);
  return one != other;
}

static void measureParts(const Mesh *mesh, const SCOTCH_Num *partOf, int parts, Machine machine) {
  SCOTCH_Num *loads = numbers(parts);
  double cost = 0, total = 0, heaviest = 0;
  for (int vertex = 0; vertex < mesh->count; vertex++) require(partOf[vertex] >= 0 && partOf[vertex] < parts);
  for (int vertex = 0; vertex < mesh->count; vertex++) {
    loads[partOf[vertex]] += mesh->loads ? mesh->loads[vertex] : 1;
    EACH_ARC(mesh, vertex, arc)
      cost += (mesh->edgeLoads ? mesh->edgeLoads[arc] : 1) *
              distance(machine, partOf[vertex], partOf[mesh->ends[arc] - mesh->base]);
  }
  for (int part = 0; part < parts; part++) total += loads[part], heaviest = fmax(heaviest, loads[part]);
  /* No cut at all must not make a ratio of zero. */
  printf("measure %s %.0f\n", machine == COMPLETE ? "cut" : "cost", fmax(cost / 2, 1));
  printf("measure imbalance %f\n", heaviest * parts / total);
  free(loads);
}

static void checkBlocks(const Mesh *mesh, SCOTCH_Num blocks, const SCOTCH_Num *ranges, const SCOTCH_Num *parents) {
  require(blocks >= 1 && blocks <= mesh->count);
  require(ranges[0] == mesh->base && ranges[blocks] == mesh->count + mesh->base);
  for (int block = 0; block < blocks; block++) {
    require(ranges[block] < ranges[block + 1]);
    require(parents[block] == -1 || (parents[block] > block + mesh->base && parents[block] < blocks + mesh->base));
  }
}

/* Each row of the Cholesky factor is a subtree of the elimination tree. Walking them counts the columns. */
static void measureFactor(const Mesh *mesh, const SCOTCH_Num *rankOf, const SCOTCH_Num *vertexAt) {
  int count = mesh->count, base = mesh->base;
  for (int vertex = 0; vertex < count; vertex++)
    require(rankOf[vertex] >= base && rankOf[vertex] < count + base && vertexAt[rankOf[vertex] - base] == vertex + base);
  SCOTCH_Num *parent = numbers(count), *lastRow = numbers(count), *below = numbers(count);
  for (int row = 0; row < count; row++) {
    lastRow[row] = row;
    EACH_ARC(mesh, vertexAt[row] - base, arc)
      for (int column = rankOf[mesh->ends[arc] - base] - base; column < row && lastRow[column] != row;
           column = parent[column]) {
        if (below[column]++ == 0) parent[column] = row;
        lastRow[column] = row;
      }
  }
  double nonzeros = 0, operations = 0;
  for (int column = 0; column < count; column++)
    nonzeros += below[column] + 1, operations += pow(below[column] + 1, 2);
  printf("measure nonzeros %.0f\nmeasure operations %.0f\n", nonzeros, operations);
  free(parent), free(lastRow), free(below);
}
