import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import type { TestContext } from 'vitest';
import { obtainParallel } from '../../../src/targets/mpi/obtain.ts';
import { scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';

/** The spec of a PT-Scotch whose `dgraphCheck` first runs `fault`, which sees `rank`, `ranks` and `vertices`. */
export async function plantedInCheck(context: TestContext, fault: string): Promise<string> {
  const mpicc = optionalTool(context, 'mpicc');
  optionalTool(context, 'apt');
  const { layers, header } = (await obtainParallel('debian', {})).builds[0].library;
  const folder = scratchFolder();
  const [source, library] = ['fault.c', 'libptscotch.so'].map((name) => join(folder, name));
  writeFileSync(
    source,
    `#define _GNU_SOURCE
    #include <dlfcn.h>
    #include <mpi.h>
    #include <signal.h>
    #include <stdint.h>
    #include <stdio.h>
    #include <stdlib.h>
    #include <unistd.h>
    #include <ptscotch.h>
    int SCOTCH_dgraphCheck(const SCOTCH_Dgraph *graph) {
      int rank, ranks;
      SCOTCH_Num vertices;
      MPI_Comm_rank(MPI_COMM_WORLD, &rank);
      MPI_Comm_size(MPI_COMM_WORLD, &ranks);
      SCOTCH_dgraphSize(graph, &vertices, NULL, NULL, NULL);
      ${fault}
      return ((__typeof__(&SCOTCH_dgraphCheck))dlsym(RTLD_NEXT, "SCOTCH_dgraphCheck"))(graph);
    }`,
  );
  const links = ['-Wl,--no-as-needed', layers.parallel, '-Xlinker', '-rpath', '-Xlinker', dirname(layers.parallel)];
  await execa(mpicc, ['-shared', '-fPIC', '-I', dirname(header), source, '-o', library, ...links]);
  return `mpi:${library}`;
}

/** The processes whose environment holds `mark`: a command's launchers and ranks, wherever they were reparented. */
export function processesMarked(mark: string): string[] {
  return readdirSync('/proc').filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/environ`, 'latin1').includes(mark);
    } catch {
      return false;
    }
  });
}
