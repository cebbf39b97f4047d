import { expect, test } from 'vitest';
import { Atlas } from '../../../src/engine/guided/atlas.ts';
import { joinCoverage } from '../../../src/engine/guided/coverage.ts';
import { Guide } from '../../../src/engine/guided/guide.ts';
import { coverageLines } from '../../../src/render/coverage.ts';

const BLOCKS = [0, 1, 2].map((at) => ({ slot: 8 * at, function: `f${at}`, file: 'a.c', lines: [at], choices: [] }));

/** A guide, and a function that runs its next wave, in which one case reaches `edges`. */
function guideOn(atlas: Atlas) {
  const guide = new Guide({ atlas, corpus: undefined, width: 1 });
  const [, lane] = guide.lanes([], { maxVertices: 9 }, Number.POSITIVE_INFINITY);
  const wave = (...edges: number[]) => {
    const gains = [{ inputs: { seed: 0 }, cost: 1, edges: Uint32Array.from(edges) }];
    lane.next(0, { used: 0, left: 1 }).learn([{ spent: new Float32Array(), gains, survivors: new Map() }]);
  };
  return { guide, wave };
}

test('a property gets more time while it finds edges that no other has, and while it reaches a change', () => {
  const atlas = new Atlas(BLOCKS, [{ file: 'a.c', line: 2, function: 'f2' }]);
  const [first, second] = [guideOn(atlas), guideOn(atlas)];
  first.wave(0);
  second.wave(0);
  expect(first.guide.weight).toBeGreaterThan(second.guide.weight);
  first.wave(0);
  expect(first.guide.weight).toBe(second.guide.weight);
  first.wave(8);
  second.wave(8);
  for (let idle = 0; idle < 5; idle++) first.wave(0);
  expect([first.guide.weight, second.guide.weight]).toEqual([6, 6]);
});

test('a line of merged shards ran if it did in any, and the others are listed', () => {
  const shard = (edges: number, missed: number[]) => ({
    target: '7.0.3/64',
    build: 'one',
    edges,
    files: [{ file: 'a.c', lines: 10, missed }],
    timeline: [{ seconds: 5, lines: 10 - missed.length, edges }],
    changed: {
      since: 'HEAD',
      lines: 6,
      missed: missed.map((line) => ({ file: 'a.c', line, function: 'f' })),
      untraced: [{ file: 'a.h', line: 1, function: '' }],
    },
  });
  expect(joinCoverage([shard(7, [1]), { ...shard(9, [2]), build: 'another tree' }])).toHaveLength(2);
  const coverage = joinCoverage([shard(7, [1, 2, 3, 5, 6]), shard(9, [2, 3, 4, 6])]);
  expect(coverageLines({ coverage })).toEqual([
    '7.0.3/64: 7 of 10 lines ran (70%), and 9 edges. Since HEAD, 3 of 6 changed lines ran; 1 more cannot be traced.',
    '  not run: a.c:2-3, 6 (f)',
  ]);
});
