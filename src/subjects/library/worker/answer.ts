import type { Batch, BatchEnd } from '../../../engine/search/batch.ts';
import { Tally } from '../../../engine/search/tally.ts';
import { edgeCount, vertexCount } from '../../../model/graph/graph.ts';
import type { Observation } from '../../../model/observation.ts';
import { memoryFor, type Program, programCells } from '../../../model/program.ts';
import { MIB } from '../../../support/limits.ts';
import { allowMemory } from '../ffi/disposable.ts';
import { execute, type Setting } from '../ffi/execute.ts';
import { mapFile } from '../ffi/libc.ts';
import { Library } from '../ffi/library.ts';
import { DESCRIPTORS, NOTE, type Request } from './protocol.ts';

/** Generated graphs have up to about this many cells for each vertex. */
const CELLS_PER_VERTEX = 50;
/** Two arcs with loads, in a case that passes the graph twice. */
const CELLS_PER_EDGE = 8;
/** More than Scotch and our own copies take. With this much left, a failure is not for want of memory. */
const BYTES_PER_CELL = 200;

const note = mapFile(DESCRIPTORS.note, NOTE.cells);
let libraries: Library[] = [];
let search: ((batch: Batch) => Promise<BatchEnd>) | undefined;

export async function answer(request: Request): Promise<unknown> {
  switch (request.kind) {
    case 'load':
      libraries = request.libraries.map((files) => new Library(files));
      return libraries.map(({ facts }) => facts);
    case 'execute':
      allowFor(programCells(request.program));
      return execute(request.program, settingFor(request.target, 'each-call'));
    case 'executeAll':
      // No cell takes less than two characters.
      allowFor(request.programs.length / 2);
      return (JSON.parse(request.programs) as Program[]).map((program) => execute(program, settingFor(0, 'once')));
    case 'search':
      await prepareSearch();
      allowFor(cellsIn(request.batch));
      return search!(request.batch);
  }
}

/** On assertion: a process that only replays cases starts much faster without the generators. */
export async function prepareSearch(): Promise<void> {
  if (search) return;
  const [{ catalogue }, { searchBatch }] = await Promise.all([
    import('../../../../properties/index.ts'),
    import('../../../engine/search/batch.ts'),
  ]);
  search = (batch) => {
    const property = catalogue.find(({ id }) => id === batch.property)!;
    return searchBatch(property, batch, executeQuickly, new Tally(note.subarray(NOTE.tally)));
  };
}

function cellsIn({ graph, maxVertices }: Batch): number {
  return graph
    ? CELLS_PER_VERTEX * vertexCount(graph) + CELLS_PER_EDGE * edgeCount(graph)
    : CELLS_PER_VERTEX * maxVertices;
}

function allowFor(cells: number): void {
  const left = allowMemory(memoryFor(cells));
  if (left < Math.min(memoryFor(cells), memoryFor(0) + BYTES_PER_CELL * cells)) note[NOTE.scarceMemory] = left / MIB;
}

function executeQuickly(program: Program, target: number): Observation {
  const observation = execute(program, settingFor(target, 'once'));
  if (observation.kind !== 'returned' || observation.damage.length === 0) return observation;
  const again = execute(program, settingFor(target, 'each-call'));
  return again.kind === 'returned' && again.damage.length > 0 ? again : observation;
}

function settingFor(target: number, inspect: Setting['inspect']): Setting {
  return { library: libraries[target]!, other: libraries[1 - target], watcher: noteCall, inspect };
}

function noteCall(routine: number): void {
  note[NOTE.beat]!++;
  note[NOTE.routine] = routine + 1;
}
