import { resolve } from 'node:path';
import { ranksOf } from '../../model/distribution.ts';
import { edgeCount, vertexCount } from '../../model/graph/graph.ts';
import type { Suite } from '../../property/suite.ts';
import type { BorrowedSession, ProcessState, TaskEnd } from '../../subjects/common/subject.ts';
import { UserError } from '../../support/user-error.ts';
import type { TestBed } from '../trial.ts';
import { type Batch, type BatchCases, type BatchEnd, casesOf, type Execute, searchBatch } from './batch.ts';
import { readAhead } from './read-ahead.ts';
import { Tally } from './tally.ts';

/** Generated graphs have up to about this many cells for each vertex. */
const CELLS_PER_VERTEX = 50;
/** Two arcs with loads, in a case that passes the graph twice. */
const CELLS_PER_EDGE = 8;

/** `ranks`: the counts of MPI ranks on which cases ran. */
type Searched = BatchEnd & { readonly tally: Tally; readonly ranks?: ReadonlySet<number> };

/** `tainted`: the process had run a failing case before, which may be what made the suspect fail. */
export type BatchResult = Searched & { readonly tainted: boolean };

/** Runs the search loop on a subject: inside its process where that is possible, and otherwise in this one. */
export async function runBatch({ subject, suite }: TestBed, batch: Batch, hangSeconds: number): Promise<BatchResult> {
  const session = subject.borrow(batch.touched !== undefined);
  let state: ProcessState = 'failed';
  try {
    const end =
      session.runTask && suite.module
        ? endOf(
            await session.runTask({ module: modulesOf(suite), input: batch, cells: cellsIn(batch) }, hangSeconds),
            batch,
          )
        : await searchHere(casesOf(suite, batch), session, hangSeconds);
    // A case that a known defect touches may spoil memory without failing.
    const tainted = batch.touched !== undefined || end.tally.taints > 0 || session.isTainted?.() === true;
    if (!end.suspect) state = tainted ? 'tainted' : 'clean';
    return { ...end, tainted };
  } finally {
    session.giveBack(state);
  }
}

/** The worker's entry point reads this list. */
export function modulesOf({ module, propertyFiles = [] }: Suite): string {
  return JSON.stringify([module, ...propertyFiles.map((file) => resolve(file))]);
}

function endOf({ outcome, progress, throwIfShortage }: TaskEnd, { property }: Batch): Searched {
  const end = outcome.kind === 'answered' ? (outcome.answer as BatchEnd | null) : { suspect: outcome };
  if (!end) throw new UserError(`The module of the suite has no property ${property}.`, 'Export the same suite there.');
  if (end.suspect) throwIfShortage(end.suspect);
  return { ...end, tally: new Tally(progress) };
}

async function searchHere(cases: BatchCases, session: BorrowedSession, hangSeconds: number): Promise<Searched> {
  const tally = new Tally(new Int32Array(Tally.cellsFor(cases.waivers.length)));
  const ahead = session.executeAll && readAhead(cases, (programs) => session.executeAll!(programs, hangSeconds));
  const ranks = new Set<number>();
  const executeOne: Execute = async (program, target, watched) => {
    const observation = await session.execute(program, target, hangSeconds, watched);
    const count = observation.kind === 'unsupported' ? 0 : ranksOf(program);
    if (count > 0) ranks.add(count);
    return observation;
  };
  const execute = ahead?.execute ?? executeOne;
  return { ...(await searchBatch(ahead?.cases ?? cases, execute, tally).finally(ahead?.settle)), tally, ranks };
}

function cellsIn({ graph, maxVertices }: Batch): number {
  return graph
    ? CELLS_PER_VERTEX * vertexCount(graph) + CELLS_PER_EDGE * edgeCount(graph)
    : CELLS_PER_VERTEX * maxVertices;
}
