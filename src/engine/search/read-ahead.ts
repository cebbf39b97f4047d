import type { Observation } from '../../model/observation.ts';
import { type Program, programCells } from '../../model/program.ts';
import { type BatchCases, type DrawnCase, type Execute, positionAt } from './batch.ts';

const CHUNK = 128;
/** A chunk travels as one line, so large cases end it early. */
const CHUNK_CELLS = 200_000;

/**
 * Feeds the search loop from a subject of one target that takes many programs at once.
 * The subject runs one chunk while the loop judges the one before. `settle` waits for chunks that were never used.
 */
export function readAhead(
  cases: BatchCases,
  executeAll: (programs: readonly Program[]) => Promise<Observation[]>,
): { cases: BatchCases; execute: Execute; settle(): Promise<unknown> } {
  const drawn: DrawnCase[] = [];
  const sent: Promise<Observation[]>[] = [];
  let ready: Observation[] = [];
  let next = cases.batch.from;

  const sendChunk = () => {
    const programs: Program[] = [];
    const end = Math.min(cases.batch.to, next + CHUNK);
    for (let cells = 0; next < end && cells <= CHUNK_CELLS; next++) {
      const index = positionAt(cases.batch, next);
      const one = cases.caseAt(index);
      drawn.push(one);
      cells += programCells(one.program);
      if (!cases.skips(one.inputs, index, 0)) programs.push(one.program);
    }
    if (programs.length === 0) return;
    const running = executeAll(programs);
    // An error is thrown when the search gets to this chunk.
    running.catch(() => undefined);
    sent.push(running);
  };
  const caseAt = () => {
    if (drawn.length === 0) sendChunk();
    return drawn.shift()!;
  };
  const receive = async () => {
    sendChunk();
    ready = (await sent.shift()!).reverse();
    return ready.pop()!;
  };
  return {
    cases: { ...cases, caseAt },
    execute: () => ready.pop() ?? receive(),
    settle: () => Promise.allSettled(sent),
  };
}
