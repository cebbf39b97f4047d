/* Turns files of counters (see counters.c) into gcov's own. */
void addCounters(const char *path);

int main(int count, char **paths) {
  for (int at = 1; at < count; at++) addCounters(paths[at]);
  return 0;
}
