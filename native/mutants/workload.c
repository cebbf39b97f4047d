/* What solvers ask of Scotch, in plain C. It decides which mutants are harmful: see scripts/mutants/harm.ts.
   Usage: workload ROUND SECONDS. ROUND chooses Scotch's random streams. A job that computes for SECONDS is a hang.
   It prints "job FAMILY" before each job, then "measure NAME VALUE", and last "end" with how it ended, unless it crashed. */
#include <math.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include <scotch.h>

static void end(const char *line) { _exit(write(1, line, strlen(line)) < 0); }

static void call(int status) {
  if (status != 0) end("end error\n");
}

static void require(int holds) {
  if (!holds) end("end invalid\n");
}

static void hang(int signal) { end("end hang\n"); }

#include "meshes.h"

#include "measures.h"

static const Shape GRID = {36, 30, 1, 1}, CUBE = {11, 10, 9, 1, .base = 1}, SYSTEM = {8, 7, 6, 3},
                   TRIANGLES = {40, 30, 1, 1, .irregular = 1}, LOADED = {32, 28, 1, 1, .irregular = 1, .loaded = 1, .base = 1},
                   /* The default strategy coarsens for all parts at once only above 10,000 vertices. */
                   LARGE = {120, 100, 1, 1, .irregular = 1};

/* No strategy is built, so that Scotch chooses its own. */
#define UNSET -1

static int stream, seconds;
static Mesh mesh;
static SCOTCH_Strat strategy;

static void begin(const char *family, Shape shape) {
  printf("job %s\n", family);
  /* Processor time, so that a busy machine makes no hang. The alarm is for a deadlock. */
  setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = seconds}, NULL);
  alarm(100 * seconds);
  SCOTCH_randomSeed(scrambled(++stream) >> 2);
  SCOTCH_randomReset();
  buildMesh(&mesh, shape);
  call(SCOTCH_stratInit(&strategy));
}

static void finish(void) {
  SCOTCH_stratExit(&strategy);
  freeMesh(&mesh);
}

/* An entry that Scotch leaves unwritten is then invalid. */
static SCOTCH_Num *output(void) {
  size_t bytes = (mesh.count + 1) * sizeof(SCOTCH_Num);
  return memset(malloc(bytes), 0x80, bytes);
}

static void share(Shape shape, int parts, Machine machine, int flags) {
  begin(machine == COMPLETE ? "partition" : "mapping", shape);
  SCOTCH_Num *partOf = output();
  if (flags != UNSET) call(SCOTCH_stratGraphMapBuild(&strategy, flags, parts, 0.03));
  if (machine == COMPLETE) call(SCOTCH_graphPart(&mesh.graph, parts, &strategy, partOf));
  else {
    SCOTCH_Arch target;
    call(SCOTCH_archInit(&target));
    call(machine == HYPERCUBE ? SCOTCH_archHcub(&target, __builtin_ctz(parts)) : SCOTCH_archMesh2(&target, 4, parts / 4));
    call(SCOTCH_graphMap(&mesh.graph, &target, &strategy, partOf));
    SCOTCH_archExit(&target);
  }
  measureParts(&mesh, partOf, parts, machine);
  free(partOf);
  finish();
}

static void order(Shape shape, int flags) {
  begin("ordering", shape);
  SCOTCH_Num *rankOf = output(), *vertexAt = output(), *ranges = output(), *parents = output(), blocks = 0;
  if (flags != UNSET) call(SCOTCH_stratGraphOrderBuild(&strategy, flags, 0, 0.2));
  call(SCOTCH_graphOrder(&mesh.graph, &strategy, rankOf, vertexAt, &blocks, ranges, parents));
  checkBlocks(&mesh, blocks, ranges, parents);
  measureFactor(&mesh, rankOf, vertexAt);
  free(rankOf), free(vertexAt), free(ranges), free(parents);
  finish();
}

int main(int count, char **words) {
  if (count != 3) return 2;
  stream = 1000 * atoi(words[1]);
  seconds = atoi(words[2]);
  setvbuf(stdout, NULL, _IOLBF, 0);
  signal(SIGPROF, hang), signal(SIGALRM, hang);
  setrlimit(RLIMIT_AS, &(struct rlimit){1 << 30, 1 << 30});
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});

  const Shape small[] = {GRID, CUBE, SYSTEM, TRIANGLES, LOADED};
  for (int at = 0; at < 5; at++) {
    share(small[at], 5 + 3 * at, COMPLETE, UNSET);
    order(small[at], UNSET);
    share(small[at], at % 2 ? 8 : 12, at % 2 ? HYPERCUBE : GRID_4_WIDE, UNSET);
  }
  share(TRIANGLES, 8, COMPLETE, SCOTCH_STRATQUALITY);
  share(CUBE, 16, COMPLETE, SCOTCH_STRATSPEED);
  share(LOADED, 6, COMPLETE, SCOTCH_STRATBALANCE);
  share(TRIANGLES, 16, HYPERCUBE, SCOTCH_STRATSPEED);
  share(CUBE, 8, GRID_4_WIDE, SCOTCH_STRATRECURSIVE);
  order(CUBE, SCOTCH_STRATQUALITY);
  order(TRIANGLES, SCOTCH_STRATSPEED);
  share(LARGE, 16, COMPLETE, UNSET);
  order(LARGE, UNSET);
  puts("end done");
  return 0;
}
