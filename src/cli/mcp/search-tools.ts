import * as v from 'valibot';
import { compare } from '../../commands/compare.ts';
import { replay } from '../../commands/replay.ts';
import { run } from '../../commands/run.ts';
import { BOUNDS } from '../../engine/settings.ts';
import { wholeNumber } from '../../inputs/input.ts';
import { NO_COLORS } from '../../render/style.ts';
import { compareText } from '../../render/text/comparison.ts';
import builtIn from '../../suite.ts';
import { summaryOf, summarySchema } from './summary.ts';
import { defineTool, described, optional, SHARED, text, texts, type Workplace } from './tool.ts';

const USUAL_SECONDS = 30;
const MOST_SECONDS = 3600;

const SAMPLING = {
  seed: optional(wholeNumber(...BOUNDS.seed), 'The same seed, runs and targets give the same findings.'),
  runs: optional(wholeNumber(...BOUNDS.runs), 'Cases per property and target.'),
  maxVertices: optional(wholeNumber(...BOUNDS.maxVertices), 'The largest graph to generate.'),
  graph: optional(texts, 'Graph files to use in place of generated graphs: Scotch, Chaco/METIS or Matrix Market.'),
  detail: SHARED.detail,
};

const searching = v.strictObject({
  targets: SHARED.targets,
  only: SHARED.only,
  seconds: optional(
    v.pipe(v.number(), v.minValue(0.1), v.maxValue(MOST_SECONDS)),
    `The time budget. By default, ${USUAL_SECONDS}.`,
  ),
  ...SAMPLING,
  strategy: optional(text, 'Hold this strategy string, or "default", in every case.'),
  parts: optional(wholeNumber(...BOUNDS.parts), 'Hold this part count in every case.'),
  known: optional(v.boolean(), 'false: use no known defect, stored replay or corpus, so that all findings are new.'),
  guided: optional(
    v.boolean(),
    'Steer the search by what a source target executes, and say which of its changed lines ran.',
  ),
  failFast: optional(v.boolean(), 'Stop once the first new finding is shrunk.'),
});

async function searched(
  { targets, graph, detail, seconds = USUAL_SECONDS, ...rest }: v.InferOutput<typeof searching>,
  place: Workplace,
) {
  const { within, store } = place;
  const confined = {
    targets: targets?.map((spec) => within.target(spec)),
    graph: graph?.map((file) => within.path(file)),
  };
  return summaryOf(await run({ ...rest, ...confined, seconds, replaysAreFree: true, store }, place), detail);
}

export const search = defineTool({
  description:
    'Searches for broken promises within a time budget, and shrinks and stores each. It reports progress, and can be cancelled.',
  input: v.strictObject({ ...searching.entries, properties: SHARED.properties }),
  output: summarySchema,
  modules: ({ properties }) => properties,
  work: ({ properties: _, ...input }, place) => searched(input, place),
});

export const runProperties = defineTool({
  description: [
    'Runs the properties that a JavaScript or TypeScript module exports, and gives the minimal case of the first that fails.',
    "The module imports from 'scotch-check', and needs nothing installed. For example:",
    "import { buildGraph, call, checkRange, defineProperty, graphInput } from 'scotch-check';",
    "export default defineProperty({ id: 'mine/colors', summary: '…', routine: 'graphColor', inputs: { graph: graphInput() },",
    "  calls: ({ graph }) => [...buildGraph(graph), call('graphColor', { flags: 0 })],",
    "  clauses: { few: { basis: 'implied', promise: '…', check: (inputs, outputs) => checkRange('colors', outputs.array('colors'), 0, 3) } } });",
    'A check gives nothing, or { expected, observed }. docs/library.md in the package lists the inputs and checkers.',
  ].join('\n'),
  input: v.strictObject({ file: described(text, 'The module.'), ...searching.entries }),
  output: summarySchema,
  modules: ({ file }) => [file],
  work({ file: _, ...input }, place) {
    const own = place.suite.properties.slice(builtIn.properties.length);
    const runs = input.seconds === undefined ? Math.max(...own.map((one) => one.runs)) : undefined;
    return searched({ only: own.map(({ id }) => id), failFast: true, ...(runs && { runs }), ...input }, place);
  },
});

export const findingInput = {
  seed: described(text, "A finding's seed, a replay file, or the name of a known defect."),
  targets: SHARED.targets,
  properties: optional(texts, 'The module of its property, if that is not built in.'),
};

export const replayFinding = defineTool({
  description: 'Runs a finding again, on any target.',
  readOnly: true,
  input: v.strictObject({ ...findingInput, detail: SHARED.detail }),
  output: summarySchema,
  modules: ({ properties }) => properties,
  async work({ seed, targets, detail }, place) {
    const { within, store } = place;
    const report = await replay(
      within.seed(seed),
      { targets: targets?.map((spec) => within.target(spec)), store },
      place,
    );
    return summaryOf(report, detail, true);
  },
});

export const compareBuilds = defineTool({
  description:
    'Runs the same cases on two builds, and reports where the target is worse in quality or time. A whole one takes minutes.',
  input: v.strictObject({
    baseline: described(text, 'The spec of the build to measure against.'),
    target: described(text, 'The spec of the build under test.'),
    only: SHARED.only,
    ...SAMPLING,
  }),
  output: v.object({
    ...summarySchema.entries,
    table: described(v.string(), 'The ratios, as the command prints them.'),
  }),
  async work({ baseline, target, graph, detail, ...rest }, place) {
    const { within, store } = place;
    const confined = {
      baseline: within.target(baseline),
      target: within.target(target),
      graph: graph?.map((file) => within.path(file)),
    };
    const report = await compare({ ...rest, ...confined, store }, place);
    return { ...summaryOf(report, detail), table: compareText(report, { colors: NO_COLORS, replay: undefined }) };
  },
});
