import type { Observation } from '../case/observation.ts';
import type { Program } from '../case/program.ts';
import { execute, type Setting } from '../ffi/execute.ts';
import { makeDisposable, mapFile } from '../ffi/libc.ts';
import { Library } from '../ffi/library.ts';
import type { Batch, BatchEnd } from '../search/batch.ts';
import { Tally } from '../search/tally.ts';
import { NOTE, type Reply, type Request } from './protocol.ts';

// The only process in which Scotch runs. The supervisor expects it to die at any moment.

makeDisposable();
const note = mapFile(NOTE.descriptor, NOTE.cells);
let libraries: Library[] = [];

process.on('disconnect', () => process.exit());
process.on('message', async (request: Request) => {
  const reply = await answer(request).then(
    (value): Reply => ({ kind: 'answer', answer: value }),
    (error: Error): Reply => ({ kind: 'error', error }),
  );
  process.send?.(reply);
});

async function answer(request: Request): Promise<unknown> {
  switch (request.kind) {
    case 'load':
      libraries = request.libraries.map((files) => new Library(files));
      return libraries.map(({ facts }) => facts);
    case 'execute':
      return execute(request.program, settingFor(request.target, 'each-call'));
    case 'search':
      return search(request.batch);
  }
}

async function search(batch: Batch): Promise<BatchEnd> {
  // Loaded on demand: a worker that only confirms one case starts much faster without the generators.
  const [{ catalogue }, { searchBatch }] = await Promise.all([
    import('../../properties/index.ts'),
    import('../search/batch.ts'),
  ]);
  const property = catalogue.find(({ id }) => id === batch.property)!;
  return searchBatch(property, batch, executeQuickly, new Tally(note.subarray(NOTE.tally)));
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
