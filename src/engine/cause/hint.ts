import { basename } from 'node:path';
import { childOf } from '../../inputs/arbitrary.ts';
import { DEFAULT_MAX_VERTICES, OUTSIZED } from '../../inputs/input.ts';
import type { CaseInputs } from '../../inputs/record.ts';
import { type Block, blockOf, type Ran } from '../../model/blocks.ts';
import { failAlike } from '../../model/failure.ts';
import type { Finding, SuspectFunction } from '../../model/finding.ts';
import type { Property } from '../../property/property.ts';
import { waiverFor } from '../../property/suite.ts';
import type { Instrumented, Subject } from '../../subjects/common/subject.ts';
import { groupedBy } from '../../support/grouped.ts';
import { caseOf } from '../findings.ts';
import { inTime, type SiblingBed } from '../siblings.ts';
import { TIMEOUT_SHARE, tryIn } from '../trial.ts';

/** How many neighbours are tried: of those that the shrink passed over at its end, and of children. */
const NEIGHBOURS = { simpler: 100, children: 300 };
/** Each costs a new worker, or a timeout. */
const MOST_DEATHS = 8;
const MOST_FUNCTIONS = 3;

/** How many of the cases that failed alike, and of those that passed, ran each block. */
type Spectrum = Record<'failing' | 'passing', { cases: number; readonly byBlock: Map<number, number> }>;

/** The findings, where each wrong answer that is `wanted` and has source at hand names its most suspect functions. */
export async function withHints(
  findings: readonly Finding[],
  subjects: readonly Subject[],
  bed: Omit<SiblingBed, 'subject'>,
  isWanted: (finding: Finding) => boolean,
): Promise<Finding[]> {
  const hinted: Finding[] = [];
  for (const finding of findings) {
    const { symptom, shrunk, intermittent, size } = finding;
    const isFit = symptom === 'wrong' && shrunk && !intermittent && size.vertices <= OUTSIZED.most;
    const own = isFit && isWanted(finding) && caseOf(finding, subjects, bed.suite);
    const build = own && (await inTime({ ...bed, subject: own.subject }, own.subject.instrumented?.()));
    const suspectFunctions = own && typeof build === 'object' ? await contrast(finding, own, build, bed) : [];
    hinted.push(suspectFunctions.length > 0 ? { ...finding, suspectFunctions } : finding);
  }
  return hinted;
}

async function contrast(
  finding: Finding,
  { property, inputs }: { readonly property: Property; readonly inputs: CaseInputs },
  { subject, target, blocks }: Instrumented,
  { suite, timeout, giveUpAt = Number.POSITIVE_INFINITY }: Omit<SiblingBed, 'subject'>,
): Promise<SuspectFunction[]> {
  const spectrum: Spectrum = { failing: { cases: 0, byBlock: new Map() }, passing: { cases: 0, byBlock: new Map() } };
  const waiver = waiverFor(suite, property, Object.keys(suite.triggers));
  const session = subject.open();
  const judge = async (one: CaseInputs) => {
    const hangSeconds = timeout * TIMEOUT_SHARE.shrink;
    const { observation, evidence } = await tryIn(session, { property, inputs: one, target, hangSeconds });
    const fails = evidence.some(({ failure }) => failAlike(failure, finding));
    const ran = observation.kind === 'returned' ? observation.ran : undefined;
    if (ran && (fails || evidence.length === 0)) add(spectrum[fails ? 'failing' : 'passing'], ran);
    return observation.kind;
  };
  try {
    await judge(inputs);
    const ofMinimal = [...spectrum.failing.byBlock.keys()];
    let deaths = 0;
    for (const neighbour of ofMinimal.length > 0 ? neighboursOf(property, inputs) : []) {
      if (deaths === MOST_DEATHS || Date.now() > giveUpAt) break;
      if (property.input.problem(neighbour) || waiver.touchesAnew(neighbour, inputs)) continue;
      if (['crashed', 'hung'].includes(await judge(neighbour))) deaths++;
    }
    return mostSuspect(spectrum, ofMinimal, blocks);
  } finally {
    session.close();
  }
}

/** Simpler cases run less code of every kind. Children, some of which still fail, show which of it matters. */
function* neighboursOf({ input }: Property, inputs: CaseInputs): Generator<CaseInputs> {
  let left = NEIGHBOURS.simpler;
  for (const pass of input.passes)
    for (const simpler of pass(inputs)) {
      if (left-- <= 0) break;
      yield simpler;
    }
  const maxVertices = Math.min(DEFAULT_MAX_VERTICES, 2 * input.size(inputs).vertices + 8);
  for (let seed = 0; input.mutate && seed < NEIGHBOURS.children; seed++)
    yield childOf(input, inputs, { maxVertices }, seed);
}

function add(side: Spectrum['failing'], { edges }: Ran): void {
  side.cases++;
  for (const block of new Set(edges.map(blockOf))) side.byBlock.set(block, (side.byBlock.get(block) ?? 0) + 1);
}

/** By Ochiai's measure, which is 1 for a block that all failing cases ran, and no passing one. */
function mostSuspect(
  { failing, passing }: Spectrum,
  among: readonly number[],
  blocks: readonly Block[],
): SuspectFunction[] {
  const scoreOf = (failed: number, passed: number) => failed / Math.sqrt(failing.cases * (failed + passed));
  const ranked = among
    .map((number) => ({
      ...blocks[number]!,
      score: scoreOf(failing.byBlock.get(number)!, passing.byBlock.get(number) ?? 0),
    }))
    // Code that every case runs has this score, and tells nothing.
    .filter(({ score, lines }) => lines.length > 0 && score > scoreOf(failing.cases, passing.cases))
    .sort((left, right) => right.score - left.score);
  return groupedBy(ranked, (block) => block.function)
    .slice(0, MOST_FUNCTIONS)
    .map(([best]) => ({
      function: best!.function,
      file: basename(best!.file),
      line: best!.lines[0]!,
      score: Number(best!.score.toFixed(2)),
    }));
}
