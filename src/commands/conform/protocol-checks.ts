import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { deathText } from '../../model/death.ts';
import type { Check } from '../../model/diagnosis.ts';
import type { Answer } from '../../subjects/binding/adapter-process.ts';
import type { Adapters } from '../../subjects/binding/adapters.ts';
import type { WireCase } from '../../subjects/binding/protocol.ts';
import type { LibrarySubject } from '../../subjects/library/library-subject.ts';

const SECONDS = 3;

export async function checkBatch(adapters: Adapters): Promise<Check[]> {
  const { replies, death } = await askOnce(
    adapters,
    [41, 7, 1000].map((id) => ({ id, calls: [] })),
  );
  if (!death) return [{ name: 'batches', status: 'ok', detail: 'each case gets a reply with its id, in order' }];
  const detail = `after ${replies.length} replies to 3 cases: ${deathText(death)}`;
  return [{ name: 'batches', status: 'problem', detail, fix: 'Print one line for each item of "cases".' }];
}

/** A routine that does not exist is the one call that fails safely in every binding. */
export async function checkException(adapters: Adapters): Promise<Check[]> {
  const { replies, death } = await askOnce(adapters, [
    { id: 1, calls: [{ routine: 'noSuchRoutine', args: {} }] },
    { id: 2, calls: [] },
  ]);
  if (!death && ((replies[0]!.error && replies[0]!.results) || replies[0]!.unsupported))
    return [{ name: 'exceptions', status: 'ok', detail: 'a call that fails is reported, and the next case runs' }];
  const outcome = death ? `ends it (${deathText(death)})` : `gets ${JSON.stringify(replies[0]).slice(0, 200)}`;
  const fix = 'Catch what each case throws, and reply {"id": …, "results": [those so far], "error": "the message"}.';
  return [{ name: 'exceptions', status: 'problem', detail: `a call of an unknown routine ${outcome}`, fix }];
}

/** Blame is only right if the library that the adapter names is the one that it runs. */
export async function checkLibrary(adapters: Adapters, direct: LibrarySubject | string): Promise<Check[]> {
  const { library, routines } = adapters.hello;
  const name = 'library';
  const fix =
    'Set "library" to the full path of the libscotch that the binding loads, and "width" to its integer size.';
  if (typeof direct === 'string')
    return [{ name, status: library ? 'problem' : 'warning', detail: `blame will be unknown: ${direct}`, fix }];
  const adapter = await adapters.start();
  const loaded = scotchLibrariesOf(adapter.pid);
  adapter.close();
  if (loaded.length > 0 && !loaded.includes(realpathSync(direct.targets[0]!.path)))
    return [{ name, status: 'problem', detail: `it names ${library}, but has loaded ${loaded.join(', ')}`, fix }];
  if (routines.includes('randomSeed')) return [{ name, status: 'ok', detail: `results are compared with ${library}` }];
  const detail = 'faults that leave results valid, such as dropped loads, will not be seen';
  return [{ name, status: 'warning', detail, fix: 'Add the routines randomSeed and randomReset.' }];
}

async function askOnce(adapters: Adapters, cases: readonly WireCase[]): Promise<Answer> {
  const adapter = await adapters.start();
  return adapter.ask({ cases }, SECONDS).finally(() => adapter.close());
}

function scotchLibrariesOf(pid: number | undefined): string[] {
  const file = `/proc/${pid}/maps`;
  const maps = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return [...new Set(maps.match(/\/.*\/libscotch(?!err|metis)[^/\n]*$/gm))];
}
