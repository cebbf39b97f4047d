import type { Observation } from '../../../model/observation.ts';
import { memoryFor, type Program, programCells } from '../../../model/program.ts';
import { MIB } from '../../../support/limits.ts';
import type { TaskRunner } from '../../common/subject.ts';
import { allowMemory, isAllowanceKept } from '../ffi/allowance.ts';
import { Counters } from '../ffi/counters.ts';
import { execute, type Setting } from '../ffi/execute.ts';
import { mapFile } from '../ffi/libc.ts';
import { Library } from '../ffi/library.ts';
import { packed, unpacked, withArguments, withValues } from './packed.ts';
import { followOutput } from './printed.ts';
import { DESCRIPTORS, NOTE, type Request } from './protocol.ts';

/** More than Scotch and our own copies take. With this much left, lack of memory cannot explain a failure. */
const BYTES_PER_CELL = 200;

const note = mapFile(DESCRIPTORS.note, NOTE.cells);
let libraries: Library[] = [];
let counters: Counters | undefined;
const runners = new Map<string, TaskRunner>();

export type TaskLoader = (module: string) => Promise<TaskRunner>;

export async function answer(request: Request, loadTask: TaskLoader): Promise<unknown> {
  const runnerOf = async (module: string) => {
    if (!runners.has(module)) runners.set(module, await loadTask(module));
    return runners.get(module)!;
  };
  switch (request.kind) {
    case 'load':
      counters = Counters.before(request.libraries);
      libraries = request.libraries.map((files) => new Library(files));
      // What ran while they were loaded belongs to no case.
      counters?.take();
      return libraries.map(({ facts }) => facts);
    case 'execute': {
      const program = withArguments(request.program, unpacked);
      allowFor(programCells(program));
      const observation = counted(execute(program, settingFor(request.target, 'each-call')), request.target);
      note[NOTE.keptMemory] = Number(isAllowanceKept());
      return withValues(observation, packed);
    }
    case 'executeAll':
      // No cell takes less than two characters.
      allowFor(request.programs.length / 2);
      return (JSON.parse(request.programs) as Program[]).map((program) => execute(program, settingFor(0, 'once')));
    case 'prepare':
      return void (await runnerOf(request.module));
    case 'task': {
      const runner = await runnerOf(request.task.module);
      allowFor(request.task.cells);
      return runner(request.task.input, withMessages(executeQuickly), note.subarray(NOTE.progress));
    }
  }
}

function allowFor(cells: number): void {
  const left = allowMemory(memoryFor(cells));
  if (left < Math.min(memoryFor(cells), memoryFor(0) + BYTES_PER_CELL * cells)) note[NOTE.scarceMemory] = left / MIB;
}

/** A trigger may read what a case printed, and the supervisor cannot tell the cases of a task apart. */
function withMessages(run: typeof executeQuickly): typeof executeQuickly {
  const newLines = followOutput();
  return (program, target, watched) => {
    const observation = run(program, target, watched);
    const messages = newLines();
    return messages && observation.kind === 'returned' ? { ...observation, messages } : observation;
  };
}

function executeQuickly(program: Program, target: number, watched?: number): Observation {
  if (watched !== undefined) counters?.watch(watched);
  const observation = counted(execute(program, settingFor(target, 'once')), target);
  if (observation.kind !== 'returned' || observation.damage.length === 0) return observation;
  const again = counted(execute(program, settingFor(target, 'each-call')), target);
  return again.kind === 'returned' && again.damage.length > 0 ? again : observation;
}

/** A case on one width may call the other too, so the counters are emptied after every case. */
function counted(observation: Observation, target: number): Observation {
  const ran = counters?.take();
  return ran && observation.kind === 'returned' && libraries[target]!.files.probes
    ? { ...observation, ran }
    : observation;
}

function settingFor(target: number, inspect: Setting['inspect']): Setting {
  return { library: libraries[target]!, other: libraries[1 - target], watcher: noteCall, inspect };
}

function noteCall(routine: number): void {
  note[NOTE.heartbeat]!++;
  note[NOTE.routine] = routine + 1;
}
