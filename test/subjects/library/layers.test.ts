import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { declaredExports } from '../../../properties/abi/exports.ts';
import { metisOrdering } from '../../../properties/metis/ordering.ts';
import { tryFresh } from '../../../src/engine/trial.ts';
import { call } from '../../../src/model/program.ts';
import { withSubjects } from '../../../src/subjects/open.ts';
import { obtain } from '../../../src/targets/obtain.ts';
import { planted } from '../../commands/run/fixtures/planted.ts';
import { scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';
import { releaseOf, withColoringDefect } from '../../helpers/releases.ts';

const graph = { base: 0, neighbours: [[1], [0, 2], [1]] };
const ordering = { property: metisOrdering, inputs: { graph, options: 'null', seed: 0 }, target: 0, hangSeconds: 10 };
const exporting = { ...ordering, property: declaredExports, inputs: { seed: 0 } };

// Debian's two widths have one SONAME, and so do their layers.
test.for(['debian', 'default'])(
  'each METIS layer of %s calls the libscotch of its own width',
  async (spec, context) => {
    optionalTool(context, 'apt');
    if ((await releaseOf(spec)).startsWith('6.'))
      context.skip('Scotch 6 has no SCOTCH_randomVal to tell the libraries apart by');
    const ring = Array.from({ length: 40 }, (_, at) => [(at + 1) % 40, (at + 39) % 40]).flat();
    const shared = { vertexCount: [40], starts: Array.from({ length: 41 }, (_, at) => 2 * at), arcs: ring };
    const absent = { vertexLoads: null, arcLoads: null, options: null, partCount: [4] };
    const layerCalls = [
      call('metis3PartGraphKway', { ...shared, ...absent, loadFlags: [0], base: [0] }),
      call('metis5PartGraphKway', {
        ...shared,
        ...absent,
        constraintCount: [1],
        sizes: null,
        partShares: null,
        tolerances: [0.05],
      }),
    ];
    // Partitioning draws from the random generator of whichever library does the work.
    const both = (make) => [make({}), make({ library: 'other' })];
    const seed = both((options) => call('randomSeed', { seed: 1000 }, options));
    const draw = both((options) => call('randomVal', { limit: 1e9 }, { ...options, result: options.library ?? 'own' }));
    await withSubjects([spec], {}, async ({ subjects: [subject] }) => {
      expect(subject.targets.map(({ width }) => width)).toEqual([32, 64]);
      const session = subject.open();
      for (const target of [0, 1]) {
        const { values: untouched } = await session.execute([...seed, ...draw], target, 10);
        // Debian's libscotchmetisv3 is built with the interface of METIS 5.
        for (const layerCall of layerCalls.slice(spec === 'debian' ? 1 : 0)) {
          const { values } = await session.execute([...seed, layerCall, ...draw], target, 10);
          expect(new Set(values.parts)).toEqual(new Set([0, 1, 2, 3]));
          expect(values.own).not.toBe(untouched.own);
          expect(values.other).toBe(untouched.other);
        }
      }
    });
  },
);

test('a wrapper has the exports, the header and the layers of the Scotch behind it', async (context) => {
  optionalTool(context, 'apt');
  optionalTool(context, 'cc');
  const source = 'int SCOTCH_graphOrderCompute(SCOTCH_Graph *g, SCOTCH_Ordering *o, SCOTCH_Strat *s) { return 1; }';
  const unplanted = await withSubjects([await withColoringDefect('debian')], {}, async ({ subjects: [subject] }) =>
    (await tryFresh(subject, exporting)).evidence.map(({ failure }) => ({ failure })),
  );
  await withSubjects([await planted(context, source)], {}, async ({ subjects: [subject] }) => {
    expect(await tryFresh(subject, exporting)).toMatchObject({
      observation: { kind: 'returned' },
      evidence: unplanted,
    });
    expect((await tryFresh(subject, ordering)).observation.failed).toEqual({ routine: 'metis5NodeND', status: -4 });
  });
});

test('a library without a header or a layer says which it lacks', async (context) => {
  optionalTool(context, 'apt');
  const copy = join(scratchFolder(), 'libscotch.so');
  copyFileSync((await obtain('default')).libraries[0].path, copy);
  await withSubjects([copy], {}, async ({ subjects: [subject] }) => {
    expect((await tryFresh(subject, exporting)).observation.reason).toContain('no scotch.h');
    expect((await tryFresh(subject, ordering)).observation.reason).toContain('the interface of METIS 5');
  });
});
