import type { TestContext } from 'vitest';
import { withColoringDefect } from '../../helpers/releases.ts';
import { planted } from '../run/fixtures/planted.ts';

/** The build that `planted` wraps. */
export const soundBuild = () => withColoringDefect('debian');

/** A build that runs `statements` after each real `graphPart`. They see its arguments, and the graph as `v`. */
export function afterPartition(context: TestContext, statements: string): Promise<string> {
  return planted(
    context,
    `#include <time.h>
    int SCOTCH_graphPart(SCOTCH_Graph *graph, const SCOTCH_Num partCount, SCOTCH_Strat *strategy, SCOTCH_Num *parts) {
      GraphView v = view(graph);
      int status = REAL(graphPart)(graph, partCount, strategy, parts);
      ${statements}
      return status;
    }`,
  );
}

/** From 150 vertices on, some of them swap parts. That keeps the partition valid and about as balanced. */
export const SWAP_PARTS = `
  for (Num at = 0; v.vertices >= 150 && at < v.vertices / 2; at += 9) {
    Num other = v.vertices - 1 - at, part = parts[at];
    parts[at] = parts[other], parts[other] = part;
  }`;

/** A sound build that only draws other random numbers. */
export function reseeded(context: TestContext): Promise<string> {
  return planted(context, 'void SCOTCH_randomSeed(SCOTCH_Num seed) { REAL(randomSeed)(seed ^ 0x2545f491); }');
}

/** The arguments of a short comparison of `partition/complete`. */
export async function comparing(target: string, ...more: string[]): Promise<string[]> {
  const brief = ['--only', 'partition/complete', '--runs', '12', '--max-vertices', '400', '--seed', '1', '--jobs', '1'];
  return ['compare', '--baseline', await soundBuild(), '--target', target, ...brief, ...more];
}
