import { conservation, leaksOf } from '../../properties/sequence/conservation.ts';
import { exclusivity } from '../../properties/sequence/exclusivity.ts';
import { orderOfCalls } from '../../properties/sequence/order.ts';
import { type History, jobOf } from '../../properties/sequence/steps.ts';
import { isTarget } from '../../properties/tasks/graph.ts';
import type { Job } from '../../properties/tasks/task.ts';
import { archText, cutShort, meshText, STRATEGY_TEXTS, strategySource } from '../../properties/tasks/texts.ts';
import { avoid, excuse, type Trigger, type Triggers } from '../../src/known/trigger.ts';
import type { Property } from '../../src/property/property.ts';
import { hasGappedEdgeLoads, UNSAFE_TO_RELEASE } from './mapping-architectures.ts';
import { endsInSubStrategy } from './strategy.ts';

const MESH_HEADER_WORDS = 7;

const programs: readonly Property<History>[] = [orderOfCalls, exclusivity, conservation];
const parsers = Object.keys(STRATEGY_TEXTS) as (keyof typeof STRATEGY_TEXTS)[];

export const sequenceTriggers: Triggers = {
  'arch-build-base': avoidStep('archBuild0', (job) => isTarget(job) && job.graph.base === 1),
  'arch-build-gapped-loads': avoidStep('archBuild0', (job) => isTarget(job) && hasGappedEdgeLoads(job.graph)),
  'arch-load-bad-file': avoidStep('archLoad of a cut text', (job) =>
    UNSAFE_TO_RELEASE.test(wordsIn(cutShort(archText(job), job.amount))[0]!),
  ),
  // The arrays are allocated once the header is read.
  'mesh-load-failure-freed-twice': avoidStep('meshLoad of a cut text', ({ graph, amount }) => {
    const text = meshText(graph);
    const kept = wordsIn(cutShort(text, amount)).length;
    return kept >= MESH_HEADER_WORDS && kept < wordsIn(text).length;
  }),
  'strategy-nested-syntax-error': parsers.flatMap((parser) =>
    avoidStep(`${parser} of a cut text`, ({ amount }) =>
      endsInSubStrategy(cutShort(strategySource(parser, amount), amount)),
    ),
  ),
  // The grammar has no rule that frees what lies on the parser's stack when it gives up.
  'strategy-syntax-error-leaks': [
    excuse(conservation, ['all-freed'], (history, outputs) =>
      leaksOf(history, outputs).every(
        ({ account, step }) =>
          parsers.some((parser) => step.action === `${parser} of a cut text`) &&
          outputs.number(account.replace('.leak', '.status')) !== 0,
      ),
    ),
  ],
};

function avoidStep(action: string, test: (job: Job) => boolean): Trigger[] {
  return programs.map((program) =>
    avoid(program, (history) => history.steps.some((step) => step.action === action && test(jobOf(step, history)))),
  );
}

function wordsIn(text: string): string[] {
  return text.trim().split(/\s+/);
}
