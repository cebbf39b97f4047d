import type { Observation } from '../case/observation.ts';
import { type Program, programCells } from '../case/program.ts';
import type { Property } from '../property/property.ts';
import { type Batch, type BatchEnd, searchBatch } from './batch.ts';
import { Tally } from './tally.ts';

const CHUNK = 64;
/** A chunk travels as one line, so large cases end it early. */
const CHUNK_CELLS = 200_000;
const ENOUGH: Observation = { kind: 'crashed', how: '' };
const NOT_NOW: Observation = { kind: 'unsupported', reason: '', byDesign: true };

/** Observations of the first programs, at least one. They may end early at a death. */
export type ExecuteAll = (programs: readonly Program[]) => Promise<Observation[]>;

/** Searches a subject of one target that is cheaper to ask for many cases at once. A dry run tells which will be asked for. */
export async function searchInChunks(
  property: Property,
  batch: Batch,
  executeAll: ExecuteAll,
): Promise<BatchEnd & { tally: Tally }> {
  const tallyFor = () => new Tally(new Int32Array(Tally.cellsFor(1)));
  const tally = tallyFor();
  const ready: Observation[] = [];
  const fetch = async () => {
    const from = batch.from + tally.position;
    const programs: Program[] = [];
    const chunk = { ...batch, from, to: Math.min(batch.to, from + CHUNK), deadline: Number.POSITIVE_INFINITY };
    let cells = 0;
    const note = (program: Program) => {
      programs.push(program);
      cells += programCells(program);
      return cells > CHUNK_CELLS ? ENOUGH : NOT_NOW;
    };
    await searchBatch(property, chunk, note, tallyFor());
    ready.push(...(await executeAll(programs)).reverse());
    return ready.pop()!;
  };
  return { ...(await searchBatch(property, batch, () => ready.pop() ?? fetch(), tally)), tally };
}
