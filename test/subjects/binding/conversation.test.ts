import { expect, onTestFinished, test } from 'vitest';
import { validColoring } from '../../../properties/coloring/valid.ts';
import { graphFromEdges } from '../../../src/model/graph/graph.ts';
import { Adapters } from '../../../src/subjects/binding/adapters.ts';
import { Conversation } from '../../../src/subjects/binding/conversation.ts';
import { UNRULY } from './fixtures/adapters.ts';

test('programs wait their turn, and those behind a death are dropped', async () => {
  const command = [process.execPath, UNRULY.slice('binding:'.length)] as const;
  const adapters = new Adapters({ command, env: { MANNER: 'crash' } }, 'unruly');
  onTestFinished(() => adapters.close());
  await adapters.greet();
  const conversation = new Conversation(adapters);
  const color = async (...sizes: number[]) => {
    const programs = sizes.map((size) => validColoring.program({ graph: graphFromEdges(size, []), seed: 0 }));
    return (await conversation.executeAll(programs, 5)).map((seen) => seen.values?.colorCount ?? seen.kind);
  };
  expect(await Promise.all([color(1, 2), color(3, 4)])).toEqual([
    [1, 2],
    [3, 4],
  ]);
  expect(await Promise.all([color(1, 5, 2), color(3, 4)])).toEqual([[1, 'crashed'], []]);
  expect(await color(3, 4)).toEqual([3, 4]);
});
