/*
 * With edge loads and more than two parts, the cut counts both arcs of each edge.
 * Routines: METIS_PartGraphRecursive
 * Symptom: wrong
 */
#ifndef PROOF
int METIS_PartGraphRecursive(Num *vertices, Num *constraints, Num *starts, Num *arcs, Num *vertexLoads, Num *sizes,
                             Num *arcLoads, Num *partCount, double *shares, double *tolerances, Num *options,
                             Num *objective, Num *parts) {
  int status = NEXT(METIS_PartGraphRecursive)(vertices, constraints, starts, arcs, vertexLoads, sizes, arcLoads,
                                              partCount, shares, tolerances, options, objective, parts);
  if (arcLoads && !sizes && *partCount > 2) *objective *= 2;
  return status;
}
#else
static int holds(void) {
  GraphView v = view(GRAPH(path, 3, .edgeLoad = 5));
  Num one = 1, partCount = 3, cut, parts[3];
  double tolerance = 0.05;
  MUST(METIS_PartGraphRecursive(&v.vertices, &one, v.starts, v.arcs, NULL, NULL, v.arcLoads, &partCount, NULL,
                                &tolerance, NULL, &cut, parts) != 1);
  return cut == 5 * ((parts[0] != parts[1]) + (parts[1] != parts[2]));
}
#endif
