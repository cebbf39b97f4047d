import { setImmediate, setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { validColoring } from '../../../properties/coloring/valid.ts';
import { graphFromEdges } from '../../../src/model/graph/graph.ts';
import { Adapters } from '../../../src/subjects/binding/adapters.ts';
import { Conversation } from '../../../src/subjects/binding/conversation.ts';
import { UNRULY } from './fixtures/adapters.ts';

/** Gives a function that colors graphs of some sizes, in one request to an adapter of that manner. */
async function coloringBy(MANNER: string, hangSeconds: number) {
  const command = [process.execPath, UNRULY.slice('binding:'.length)] as const;
  const adapters = new Adapters({ command, env: { MANNER } }, 'unruly');
  onTestFinished(() => adapters.close());
  await adapters.greet();
  const conversation = new Conversation(adapters);
  return async (...sizes: number[]) => {
    const programs = sizes.map((size) => validColoring.program({ graph: graphFromEdges(size, []), seed: 0 }));
    return (await conversation.executeAll(programs, hangSeconds)).map((seen) => seen.values?.colorCount ?? seen.kind);
  };
}

test('programs wait their turn, and those behind a death are dropped', async () => {
  const color = await coloringBy('crash', 5);
  expect(await Promise.all([color(1, 2), color(3, 4)])).toEqual([
    [1, 2],
    [3, 4],
  ]);
  expect(await Promise.all([color(1, 5, 2), color(3, 4)])).toEqual([[1, 'crashed'], []]);
  expect(await color(3, 4)).toEqual([3, 4]);
});

test('a late reply that comes while the supervisor is busy is not taken for one that was left out', async () => {
  const color = await coloringBy('slow', 0.5);
  const seen = color(2);
  await setTimeout(150);
  // From here the event loop goes to its timers before it reads the reply.
  await setImmediate();
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2000);
  expect(await seen).toEqual([expect.toBeOneOf(['hung', 2])]);
});
