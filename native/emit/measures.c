/* How the program of a loss measures a result. Blank lines part the measures, and a comment names each.
   They see the graph as count, first, next, load and weight, and `result` counted from 0. Each adds to `figure`. */

/* cut */
for (long vertex = 0; vertex < count; vertex++)
  for (long arc = first[vertex]; arc < first[vertex + 1]; arc++)
    if (result[vertex] != result[next[arc]]) figure += weight(arc) / 2.0;

/* cost */
for (long vertex = 0; vertex < count; vertex++)
  for (long arc = first[vertex]; arc < first[vertex + 1]; arc++)
    figure += weight(arc) * distances[result[vertex] * partCount + result[next[arc]]] / 2.0;

/* volume */
for (long vertex = 0; vertex < count; vertex++)
  for (long arc = first[vertex]; arc < first[vertex + 1]; arc++) {
    int isNew = result[next[arc]] != result[vertex];
    for (long earlier = first[vertex]; isNew && earlier < arc; earlier++) isNew = result[next[earlier]] != result[next[arc]];
    figure += isNew;
  }

/* separator */
for (long vertex = 0; vertex < count; vertex++) figure += result[vertex] < 0 ? load(vertex) : 0;

/* migration */
for (long vertex = 0; vertex < count; vertex++) figure += result[vertex] != before[vertex] ? load(vertex) : 0;

/* imbalance */
double all = 0;
for (long part = 0; part < partCount; part++) {
  double held = 0;
  for (long vertex = 0; vertex < count; vertex++) {
    int counts = result[vertex] == part;
    for (long arc = first[vertex]; result[vertex] < 0 && arc < first[vertex + 1]; arc++) counts |= result[next[arc]] == part;
    held += counts ? load(vertex) : 0;
  }
  all += held, figure = fmax(figure, held);
}
figure *= partCount / all;

/* nonzeros operations */
long *vertexAt = calloc(4 * count, sizeof(long)), *parent = vertexAt + count, *seen = parent + count, *below = seen + count;
for (long vertex = 0; vertex < count; vertex++) vertexAt[result[vertex]] = vertex;
for (long row = 0; row < count; row++) {
  parent[row] = -1, seen[row] = row;
  for (long arc = first[vertexAt[row]]; arc < first[vertexAt[row] + 1]; arc++)
    for (long column = result[next[arc]]; column < row && seen[column] != row; column = parent[column]) {
      if (parent[column] < 0) parent[column] = row;
      seen[column] = row, below[column] += load(vertexAt[row]);
    }
}
for (long column = 0; column < count; column++)
  for (long own = 1; own <= load(vertexAt[column]); own++) figure += pow(below[column] + own, power);
free(vertexAt);
