import { conservation, type Leak, leaksOf } from '../../properties/sequence/conservation.ts';
import { type History, jobOf } from '../../properties/sequence/steps.ts';
import { isTarget } from '../../properties/tasks/graph.ts';
import { archText, cutShort, meshText, pairsText, STRATEGY_TEXTS, strategySource } from '../../properties/tasks/texts.ts';
import { type Outputs, excuse, type Trigger, type Triggers } from '../../src/property/index.ts';
import { hasGappedEdgeLoads, mayDecomposeDeeply, UNSAFE_TO_RELEASE } from './mapping-architectures.ts';
import { mayEmptyLargerSide } from './partition.ts';
import { avoidAction } from './sequence-steps.ts';
import { borrowedStrategyTriggers, mapsUntied, usesRefiner } from './sequence-strategies.ts';
import { endsInSubStrategy } from './strategy.ts';

type LeakTest = (leak: Leak, history: History, outputs: Outputs) => boolean;

const MESH_HEADER_WORDS = 7;

const parsers = Object.keys(STRATEGY_TEXTS) as (keyof typeof STRATEGY_TEXTS)[];

export const sequenceTriggers: Triggers = {
  ...borrowedStrategyTriggers,
  'arch-build-deep-tree': avoidAction(
    'archBuild0',
    (job) => isTarget(job) && mayDecomposeDeeply(job.graph.vertexLoads),
  ),
  'arch-build-base': avoidAction('archBuild0', (job) => isTarget(job) && job.graph.base === 1),
  'arch-build-gapped-loads': avoidAction('archBuild0', (job) => isTarget(job) && hasGappedEdgeLoads(job.graph)),
  'arch-load-bad-file': avoidAction('archLoad of a cut text', (job) =>
    UNSAFE_TO_RELEASE.test(wordsIn(cutShort(archText(job), job.amount))[0]!),
  ),
  // The arrays are allocated once the header is read.
  'mesh-load-failure-freed-twice': avoidAction('meshLoad of a cut text', ({ graph, amount }) => {
    const text = meshText(graph);
    const kept = wordsIn(cutShort(text, amount)).length;
    return kept >= MESH_HEADER_WORDS && kept < wordsIn(text).length;
  }),
  // Only the last rank can be cut to another number.
  'order-load-repeated-rank': avoidAction('graphOrderLoad of a cut text', ({ graph, amount }) => {
    const [whole, kept] = [wordsIn(pairsText(graph)), wordsIn(cutShort(pairsText(graph), amount))];
    return !graph.labels && kept.length === whole.length && kept.at(-1) !== whole.at(-1);
  }),
  'overlap-empty-side': avoidAction('graphPartOvl', ({ graph, amount }) =>
    mayEmptyLargerSide({ graph, partCount: amount + 1 }),
  ),
  'strategy-nested-syntax-error': parsers.flatMap((parser) =>
    avoidAction(`${parser} of a cut text`, ({ amount }) =>
      endsInSubStrategy(cutShort(strategySource(parser, amount), amount)),
    ),
  ),
  // The grammar has no rule that frees what lies on the parser's stack when it gives up.
  'strategy-syntax-error-leaks': excuseLeak(isRefusedParse),
  'arch-load-failure-leaks': excuseLeak(isRefusedWeights),
  'map-untied-leaks-domains': excuseLeak(isUntiedMapping),
  'map-refiner-leaks-strategy': excuseLeak(isRefinement),
};

/** Each leak of a case is a failure of its own, which names its account. */
function excuseLeak(explains: LeakTest): Trigger[] {
  return [
    excuse(conservation, ['all-freed'], (history, outputs, { facts }) =>
      leaksOf(history, outputs).some((leak) => leak.account === facts.output && explains(leak, history, outputs)),
    ),
  ];
}

function isRefusedParse({ account, step }: Leak, _: History, outputs: Outputs): boolean {
  const parses = parsers.some((parser) => step.action === `${parser} of a cut text`);
  return parses && outputs.number(account.replace('.leak', '.status')) !== 0;
}

function isRefusedWeights({ step }: Leak, history: History): boolean {
  return step.action === 'archLoad of a cut text' && archText(jobOf(step, history)).startsWith('cmpltw');
}

function isUntiedMapping({ step }: Leak, history: History): boolean {
  return mapsUntied(step, history);
}

function isRefinement({ step }: Leak, history: History): boolean {
  return usesRefiner(step, history);
}

function wordsIn(text: string): string[] {
  return text.trim().split(/\s+/);
}
