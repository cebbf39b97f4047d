import { DEFAULT_TIMEOUT_SECONDS, tryFresh } from '../../engine/trial.ts';
import type { CaseInputs } from '../../inputs/record.ts';
import type { Check } from '../../model/diagnosis.ts';
import type { Failure } from '../../model/failure.ts';
import type { Observation, Returned } from '../../model/observation.ts';
import type { Program } from '../../model/program.ts';
import { smallCases } from '../../property/cases.ts';
import { judge } from '../../property/judge.ts';
import type { Property } from '../../property/property.ts';
import { differenceFrom } from '../../property/same-as-library.ts';
import { type Suite, waiverFor } from '../../property/suite.ts';
import { loadKnownDefects } from '../../store/known-defects.ts';
import type { Adapters } from '../../subjects/binding/adapters.ts';
import type { BindingSubject } from '../../subjects/binding/binding-subject.ts';
import { Conversation } from '../../subjects/binding/conversation.ts';
import type { Feature, Hello } from '../../subjects/binding/protocol.ts';
import { toWire } from '../../subjects/binding/to-wire.ts';
import { groupedBy } from '../../support/grouped.ts';
import { count, some } from '../../support/words.ts';
import { OutputNames } from './outputs.ts';

const SAMPLE = { cases: 100, maxVertices: 16 };

interface Sample {
  readonly property: Property;
  readonly inputs: CaseInputs;
  readonly program: Program;
  readonly features: readonly Feature[];
}

interface Tried extends Sample {
  readonly observation: Observation;
  /** A failure that the library does not account for. */
  readonly fault: Failure | undefined;
}

/** Runs a few real cases of each property, leaving out those that trigger a known defect. */
export async function checkSamples(
  subject: BindingSubject,
  adapters: Adapters,
  properties: readonly Property[],
  suite: Suite,
) {
  const names = new OutputNames();
  const conversation = new Conversation(adapters, (one, reply) => names.note(one, reply));
  const defects = loadKnownDefects(suite)
    .filter(({ record: { binding } }) => binding === undefined || binding === adapters.hello.name)
    .map(({ record }) => record.name);
  const tried: Tried[] = [];
  for (const property of properties) {
    const waiver = waiverFor(suite, property, defects);
    const samples = samplesOf(property, adapters.hello).filter(({ inputs }) => !waiver.touches(inputs));
    const programs = samples.map(({ program }) => program);
    const seen = await subject.executeAll(conversation, programs, DEFAULT_TIMEOUT_SECONDS);
    for (const [at, observation] of seen.entries()) {
      const sample = samples[at]!;
      const [failure] = waiver.unexplained(sample.inputs, observation, judge(property, sample.inputs, observation));
      const fault = failure && !(await failsDirectly(subject, sample)) ? failure : undefined;
      tried.push({ ...sample, observation, fault });
    }
  }
  if (properties.length === 0) return [];
  const ran = tried.filter(({ observation }) => observation.kind !== 'unsupported');
  if (ran.length === 0) return [...names.checks(), refusedAll(tried)];
  const later = [
    ...(await checkRepeats(ran, conversation, adapters.hello)),
    ...(await checkSource(ran[0]!, conversation, adapters.hello)),
  ];
  return [
    ...names.checks(),
    ...checkFaults(ran, subject.direct !== undefined),
    ...checkFeatures(tried, adapters.hello),
    ...later,
  ];
}

function samplesOf(property: Property, hello: Hello): Sample[] {
  return [...smallCases(property, SAMPLE, { ways: hello.ways })].flatMap((inputs) => {
    const program = property.program(inputs);
    const wired = toWire(program, hello);
    return wired.kind === 'wired' ? [{ property, inputs, program, features: wired.features }] : [];
  });
}

async function failsDirectly({ direct }: BindingSubject, sample: Sample): Promise<boolean> {
  const trial = direct && (await tryFresh(direct, { ...sample, target: 0, hangSeconds: DEFAULT_TIMEOUT_SECONDS }));
  return trial !== undefined && trial.evidence.length > 0;
}

function refusedAll(tried: readonly Tried[]): Check {
  const first = tried[0]?.observation;
  const detail = `no case could be judged${first?.kind === 'unsupported' ? `: ${first.reason}` : ''}`;
  return { name: 'cases', status: 'problem', detail, fix: 'Run the calls, and give their outputs.' };
}

/** Without a library to compare with, a fault may be the library's, so it is only a warning. */
function checkFaults(ran: readonly Tried[], isCertain: boolean): Check[] {
  const failed = ran.filter(({ fault }) => fault);
  const faulty = groupedBy(failed, ({ fault }) => fault!.routine);
  if (faulty.length === 0)
    return [{ name: 'cases', status: 'ok', detail: `${count(ran.length, 'case')} show no fault of its own` }];
  return faulty.map((cases) => {
    const { property, fault } = cases.toSorted((left, right) => left.features.length - right.features.length)[0]!;
    const shared = cases[0]!.features.filter((feature) => cases.every(({ features }) => features.includes(feature)));
    const when = shared.length > 0 ? `, all with the feature ${shared.join(' and ')}` : '';
    return {
      name: 'cases',
      status: isCertain ? 'problem' : 'warning',
      detail: `${fault!.routine} fails in ${count(cases.length, 'case')}${when}\nexpected ${fault!.expected}; observed ${fault!.observed}`,
      fix: `Mend the adapter or the binding${when && ', or leave the feature out'}. A run with --only ${property.id} gives the smallest case.`,
    };
  });
}

function checkFeatures(tried: readonly Tried[], { features }: Hello): Check[] {
  const uses = features.map((feature) => ({
    feature,
    cases: tried.filter((one) => one.features.includes(feature as Feature)),
  }));
  const isRun = ({ observation }: Tried) => observation.kind !== 'unsupported';
  const refused = uses.filter(({ cases }) => cases.length > 0 && !cases.some(isRun));
  const working = uses.filter(({ cases }) => cases.some(isRun) && !cases.some(({ fault }) => fault));
  const names = working.map(({ feature }) => feature);
  const detail = `these work: ${some(names, 10, ', ')}`;
  return [
    ...(working.length > 0 ? [{ name: 'features', status: 'ok', detail } as const] : []),
    ...refused.map(
      ({ feature }): Check => ({
        name: 'features',
        status: 'warning',
        detail: `it declares ${feature}, and runs no case that has it`,
        fix: 'Leave the feature out.',
      }),
    ),
  ];
}

/** Runs the same cases backwards in a new process, since a finding is only confirmed if it repeats there. */
async function checkRepeats(ran: readonly Tried[], conversation: Conversation, hello: Hello): Promise<Check[]> {
  const steady = ran.filter(
    ({ observation, fault }) => !fault && observation.kind === 'returned' && !observation.failed,
  );
  const again = groupedBy(steady, ({ property }) => property.id)
    .flatMap((cases) => cases.slice(0, SAMPLE.cases / 5))
    .reverse();
  conversation.close();
  const programs = again.map(({ program }) => program);
  const seen = await conversation.executeAll(programs, DEFAULT_TIMEOUT_SECONDS);
  const differs = (second: Observation, at: number) => {
    const first = again[at]!.observation as Returned;
    // Cells that Scotch leaves unwritten may hold anything, and only a direct call shows which those are.
    return (
      second.kind !== 'returned' ||
      (differenceFrom(first.direct ?? first, second) !== undefined &&
        !(first.direct && differenceFrom(first.direct, first)))
    );
  };
  const unsteady = again[seen.findIndex(differs)];
  if (!unsteady) return [{ name: 'repeats', status: 'ok', detail: 'the same case gives the same result' }];
  const isSeeded = hello.routines.includes('randomSeed');
  const detail = `a case of ${unsteady.property.id} gives another result the second time, so findings may be flaky`;
  const fix = isSeeded ? 'Keep nothing from one case to the next, and run one thread.' : 'Add the routine randomSeed.';
  return [{ name: 'repeats', status: 'warning', detail, fix }];
}

async function checkSource({ program }: Tried, conversation: Conversation, { language }: Hello): Promise<Check[]> {
  const name = 'reproducer';
  if (await conversation.source(program, { claim: 'The calls return.', expect: [] }, DEFAULT_TIMEOUT_SECONDS))
    return [{ name, status: 'ok', detail: `it writes ${language}` }];
  const fix = 'Give a "language", and answer "reproduce" with a "source".';
  const detail = "findings will have no program in the binding's language";
  return [{ name, status: language ? 'problem' : 'warning', detail, fix }];
}
