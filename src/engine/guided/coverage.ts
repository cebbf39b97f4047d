import { type Block, type ChangedLines, EDGES_PER_BLOCK } from '../../model/blocks.ts';
import { type Coverage, linesOf } from '../../model/coverage.ts';
import { groupedBy } from '../../support/grouped.ts';

/** By file, whether each line that has code has run. A line that is compiled several times counts once. */
type Lines = Map<string, Map<number, boolean>>;

/** `reached` has a mark for each edge of `blocks`. */
export function coverageOf(
  blocks: readonly Block[],
  reached: Uint8Array,
  changed?: ChangedLines,
): Pick<Coverage, 'edges' | 'files' | 'changed'> {
  const lines: Lines = new Map();
  for (const block of blocks) {
    if (!lines.has(block.file)) lines.set(block.file, new Map());
    for (const line of block.lines) lines.get(block.file)!.set(line, false);
  }
  for (const block of blocksThatRan(blocks, reached))
    for (const line of block.lines) lines.get(block.file)!.set(line, true);
  const files = [...lines.keys()].sort().map((file) => {
    const ofFile = [...lines.get(file)!];
    const missed = ofFile.flatMap(([line, hasRun]) => (hasRun ? [] : [line])).sort((left, right) => left - right);
    return { file, lines: ofFile.length, missed };
  });
  const edges = reached.reduce((sum, mark) => sum + mark, 0);
  return { edges, files, ...(changed && { changed: changedCoverage(changed, lines) }) };
}

export function blocksThatRan(blocks: readonly Block[], reached: Uint8Array): Block[] {
  return blocks.filter((_, number) =>
    reached.subarray(EDGES_PER_BLOCK * number, EDGES_PER_BLOCK * (number + 1)).includes(1),
  );
}

function changedCoverage({ since, lines: changed }: ChangedLines, lines: Lines): Coverage['changed'] {
  const having = (state: boolean | undefined) =>
    changed.filter(({ file, line }) => lines.get(file)?.get(line) === state);
  const untraced = having(undefined);
  return { since, lines: changed.length - untraced.length, missed: having(false), untraced };
}

/** That of several shards as one. A line ran if it did in any. Reports name no edges, so those are the best shard's. */
export function joinCoverage(all: readonly Coverage[]): Coverage[] {
  return groupedBy(all, keyOf).map((shards) => {
    if (shards.length === 1) return shards[0]!;
    const best = shards.reduce((most, other) => (other.edges > most.edges ? other : most));
    const missedIn = shards.map(({ files }) => new Map(files.map(({ file, missed }) => [file, new Set(missed)])));
    const isMissed = (file: string, line: number) => missedIn.every((missed) => missed.get(file)?.has(line) ?? true);
    const files = best.files.map((one) => ({ ...one, missed: one.missed.filter((line) => isMissed(one.file, line)) }));
    const { changed, timeline, edges } = best;
    const seconds = Math.max(0, ...shards.flatMap((shard) => shard.timeline.map((point) => point.seconds)));
    return {
      ...shards[0]!,
      edges,
      files,
      timeline: [...timeline, { seconds, lines: linesOf({ files }).ran, edges }],
      ...(changed && {
        changed: { ...changed, missed: changed.missed.filter(({ file, line }) => isMissed(file, line)) },
      }),
    };
  });
}

/** The coverage of a night, with what its shards ran of the same builds. */
export function withShards(own: readonly Coverage[], ofShards: readonly Coverage[]): Coverage[] {
  return own.flatMap((one) => joinCoverage([one, ...ofShards.filter((other) => keyOf(other) === keyOf(one))]));
}

/** Two trees of one release have the same target id, and their lines have nothing to do with each other. */
function keyOf({ build, changed }: Coverage): string {
  return JSON.stringify([build, changed?.since, changed?.lines]);
}
