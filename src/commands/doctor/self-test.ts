import { DEFAULT_TIMEOUT_SECONDS } from '../../engine/trial.ts';
import { buildGraph } from '../../model/calls.ts';
import { deathText } from '../../model/death.ts';
import { graphFromEdges } from '../../model/graph/graph.ts';
import type { Observation } from '../../model/observation.ts';
import { call, type Program } from '../../model/program.ts';
import { cName } from '../../model/routines/index.ts';
import type { Subject } from '../../subjects/common/subject.ts';

const PATH = graphFromEdges(3, [
  [0, 1],
  [1, 2],
]);

const SOUND: Program = [...buildGraph(PATH), call('graphCheck')];
/** Every release writes to the structure that it is told to initialise. */
const NULL_POINTER: Program = [call('graphInit', { graph: null })];

/** Runs a case that must pass and one that must crash, as a search would. Gives what went wrong, if anything did. */
export async function selfTest(subject: Subject, target: number): Promise<string | undefined> {
  const session = subject.open();
  try {
    for (const program of [SOUND, NULL_POINTER, SOUND]) {
      const seen = await session.execute(program, target, DEFAULT_TIMEOUT_SECONDS);
      const what = troubleIn(seen);
      if (program === SOUND && what) return `a path of three vertices does not pass: ${what}`;
      if (program === NULL_POINTER && (seen.kind !== 'crashed' || seen.routine !== 'graphInit'))
        return `a null pointer is not seen as a crash in SCOTCH_graphInit: ${what ?? 'the call returned'}`;
    }
    return undefined;
  } finally {
    session.close();
  }
}

function troubleIn(seen: Observation): string | undefined {
  if (seen.kind === 'unsupported') return seen.reason;
  if (seen.kind !== 'returned') return deathText(seen);
  return seen.failed && `${cName(seen.failed.routine)} returned ${seen.failed.status}`;
}
