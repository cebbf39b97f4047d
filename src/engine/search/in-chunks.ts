import type { Observation } from '../../model/observation.ts';
import { type Program, programCells } from '../../model/program.ts';
import type { Property } from '../../property/property.ts';
import { type Batch, type BatchEnd, casesOf, type Drawn, searchBatch, skipper } from './batch.ts';
import { Tally } from './tally.ts';

const CHUNK = 128;
/** A chunk travels as one line, so large cases end it early. */
const CHUNK_CELLS = 200_000;

/**
 * Observations of the first programs. They may end early at a death.
 * It is called again before it has answered, and need not run programs that wait behind a death.
 */
export type ExecuteAll = (programs: readonly Program[]) => Promise<Observation[]>;

/** Searches a subject of one target that is cheaper to ask for many cases at once. It runs a chunk while we judge the last. */
export async function searchInChunks(
  property: Property,
  batch: Batch,
  executeAll: ExecuteAll,
): Promise<BatchEnd & { tally: Tally }> {
  const [draw, skips] = [casesOf(property, batch), skipper(property, batch)];
  const drawn: Drawn[] = [];
  const sent: Promise<Observation[]>[] = [];
  let ready: Observation[] = [];
  let next = batch.from;

  const sendChunk = () => {
    const programs: Program[] = [];
    const end = Math.min(batch.to, next + CHUNK);
    for (let cells = 0; next < end && cells <= CHUNK_CELLS; next++) {
      const one = draw(next);
      drawn.push(one);
      cells += programCells(one.program);
      if (!skips(one.inputs, next, 0)) programs.push(one.program);
    }
    if (programs.length === 0) return;
    const running = executeAll(programs);
    // An error counts when the search gets to this chunk.
    running.catch(() => undefined);
    sent.push(running);
  };
  const nextCase = () => {
    if (drawn.length === 0) sendChunk();
    return drawn.shift()!;
  };
  const receive = async () => {
    sendChunk();
    ready = (await sent.shift()!).reverse();
    return ready.pop()!;
  };

  const tally = new Tally(new Int32Array(Tally.cellsFor(1)));
  try {
    return { ...(await searchBatch(property, batch, () => ready.pop() ?? receive(), tally, nextCase)), tally };
  } finally {
    await Promise.allSettled(sent);
  }
}
