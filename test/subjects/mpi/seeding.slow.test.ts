import { expect, test } from 'vitest';
import { distributedPartition } from '../../../properties/distributed/partition.ts';
import { withSubjects } from '../../../src/subjects/open.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';

const inputs = {
  graph: { base: 0, neighbours: Array.from({ length: 40 }, (_, vertex) => [(vertex + 39) % 40, (vertex + 1) % 40]) },
  distribution: { ranks: 1 },
  partCount: 5,
  routine: 'dgraphPart',
  strategy: { kind: 'default' },
};

test("a case's seed reaches PT-Scotch's own generator, whatever the job ran before", async (context) => {
  optionalTool(context, 'mpirun');
  optionalTool(context, 'apt');
  const parts = await withSubjects(['mpi:debian'], {}, async ({ subjects }) => {
    const session = subjects[0].open();
    const seen = [];
    for (const seed of [1000, 77777, 1000]) {
      const { values } = await session.execute(distributedPartition.program({ ...inputs, seed }), 0, 5);
      seen.push(values['rank0.parts']);
    }
    return seen;
  });
  expect(parts[1]).not.toEqual(parts[0]);
  expect(parts[2]).toEqual(parts[0]);
});
