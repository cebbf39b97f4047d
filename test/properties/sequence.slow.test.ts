import { expect, test } from 'vitest';
import { conservation } from '../../properties/sequence/conservation.ts';
import { exclusivity } from '../../properties/sequence/exclusivity.ts';
import { orderOfCalls } from '../../properties/sequence/order.ts';
import { afterColoring, planted } from '../commands/run/fixtures/planted.ts';
import { cliReport } from '../helpers/cli.ts';

const LEAK = afterColoring('void *volatile lost = malloc(100); (void)lost;');

/** Once graphStat has been called, and until a graph is built, colors come out shifted. */
const MEMORY_OF_A_CALL = `
  static int shift;
  void SCOTCH_graphStat(const SCOTCH_Graph *g, SCOTCH_Num *a, SCOTCH_Num *b, SCOTCH_Num *c, double *d, double *e,
                        SCOTCH_Num *f, SCOTCH_Num *h, double *i, double *j, SCOTCH_Num *k, SCOTCH_Num *l,
                        SCOTCH_Num *m, double *n, double *o) {
    REAL(graphStat)(g, a, b, c, d, e, f, h, i, j, k, l, m, n, o);
    shift = 1;
  }
  int SCOTCH_graphBuild(SCOTCH_Graph *g, SCOTCH_Num base, SCOTCH_Num count, const SCOTCH_Num *a, const SCOTCH_Num *b,
                        const SCOTCH_Num *c, const SCOTCH_Num *d, SCOTCH_Num arcCount, const SCOTCH_Num *e,
                        const SCOTCH_Num *f) {
    shift = 0;
    return REAL(graphBuild)(g, base, count, a, b, c, d, arcCount, e, f);
  }
  ${afterColoring('colors[0] += shift;')}`;

test.for([
  { id: conservation.id, fault: LEAK, clause: 'all-freed', action: 'graphColor' },
  { id: orderOfCalls.id, fault: MEMORY_OF_A_CALL, clause: 'same-after-reset', action: 'graphStat' },
  { id: exclusivity.id, fault: MEMORY_OF_A_CALL, clause: 'undisturbed', action: 'graphStat' },
])('$id catches a planted fault, and drops every step but $action', async ({ id, fault, clause, action }, context) => {
  const search = ['--only', id, '--runs', '600', '--max-vertices', '4', '--seed', '1', '--jobs', '1'];
  const { exitCode, report } = await cliReport(['--target', await planted(context, fault), ...search]);
  const findings = report.findings.filter(({ status }) => status === 'new');
  expect(exitCode).toBe(1);
  expect(findings).toMatchObject([{ clause, routine: 'SCOTCH_graphColor', case: { inputs: { steps: [{ action }] } } }]);
});
