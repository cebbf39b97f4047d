import { commonFailure } from '../../model/common-clauses.ts';
import type { Observation } from '../../model/observation.ts';
import { cName, routines } from '../../model/routines/index.ts';
import type { Routine } from '../../model/routines/roles.ts';
import { judge } from '../../property/judge.ts';
import { waiverFor } from '../../property/suite.ts';
import type { StoredCase, StoredReplay } from '../../store/read.ts';
import type { Session } from '../../subjects/common/subject.ts';
import { siteKeyIn } from '../cause/site.ts';
import { findRenumbered } from '../renumbered.ts';
import { type Evidence, type TestBed, TIMEOUT_SHARE, type Trial, tryIn, unexplained } from '../trial.ts';

export interface StoredTrials {
  /** One for each case that was tried, the minimal one first. */
  readonly trials: readonly Trial[];
  /** The failures that `decide` picked, after which no further case was tried. */
  readonly decisive: readonly Evidence[];
  readonly skipped?: { readonly reason: string; readonly byDesign?: true | undefined };
}

export interface StoredBed extends TestBed {
  /** The cases are those of a known defect that the target may have. */
  readonly expectsHangs?: boolean;
  /** The sites of the hangs that have taken the full timeout. It is added to. */
  readonly loops?: Set<string>;
}

const TOO_RARE = 'its failure is too rare for a pass to mean anything';

/** The symptoms that a build with Scotch's own checks in it turns into a message. */
const CAUGHT_BY_CHECKS = ['crash', 'hang', 'overrun'];

/** Runs a replay's cases, each in a fresh worker, until `decide` picks some failures of one. */
export async function runStored(
  bed: StoredBed,
  replay: StoredReplay,
  target: number,
  decide: (evidence: readonly Evidence[]) => readonly Evidence[] | Promise<readonly Evidence[]>,
): Promise<StoredTrials> {
  const { subject, scheduler } = bed;
  const trials: Trial[] = [];
  let skipped: StoredTrials['skipped'];
  for (const [at, stored] of replay.cases.entries()) {
    const session = subject.open();
    try {
      for (let tries = at === 0 ? (replay.data.intermittent?.tries ?? 1) : 1; tries > 0; tries--) {
        const trial = await scheduler.run({ seconds: 0 }, () => {
          const running = tryStored(session, stored, target, bed);
          return tries === 1 || replay.data.intermittent?.fresh ? running.finally(() => session.close()) : running;
        });
        const { observation } = trial;
        if (observation.kind === 'unsupported') {
          // The other cases may still show the failure.
          if (at === 0 || !observation.byDesign) skipped ??= observation;
          trials.push(trial);
          break;
        }
        const evidence = trial.evidence.length > 0 ? trial.evidence : unreportedError(replay, stored, observation);
        const decisive = await decide(evidence);
        // A known crash or hang would recur on every try, and each costs a worker or a timeout.
        if (observation.kind !== 'returned') tries = 1;
        if (tries === 1 || decisive.length > 0) trials.push({ observation, evidence });
        if (decisive.length > 0) return { trials, decisive };
        const reason = whyUnjudged(replay, stored, observation, at === 0 && subject.binding !== undefined);
        if (reason) return { trials, decisive, skipped: { reason: `${replay.data.clause} is not judged: ${reason}` } };
      }
    } finally {
      session.close();
    }
  }
  // Where a defect is taken to be absent, its sweep only stands in for a case that could not run.
  const sweep = bed.expectsHangs !== false || skipped?.byDesign ? await sweepOf(bed, replay, target) : {};
  const decisive = sweep.shown ? await decide(sweep.shown.evidence) : [];
  if (sweep.shown && decisive.length > 0) return { trials: [sweep.shown], decisive };
  if (sweep.hasRun && skipped?.byDesign) skipped = undefined;
  if (replay.data.intermittent && !replay.data.intermittent.tries) skipped ??= { reason: TOO_RARE };
  return { trials, decisive: [], ...(skipped && { skipped }) };
}

interface Sweep {
  /** The trial that shows the defect. */
  shown?: Trial | undefined;
  /** Some allocation failed. */
  hasRun?: boolean;
}

/** Looks for a known defect at other allocations than its record has. */
async function sweepOf(bed: StoredBed, { data, cases: [minimal] }: StoredReplay, target: number): Promise<Sweep> {
  const sweep: Sweep = {};
  if (!data.defect || !minimal.property.sweeps) return sweep;
  const attempt = { ...minimal, target, hangSeconds: bed.timeout * TIMEOUT_SHARE.shrink };
  const waiver = waiverFor(bed.suite, minimal.property, [data.defect.name]);
  const shows = ({ observation, evidence }: Trial) => {
    sweep.hasRun ||= observation.kind !== 'unsupported';
    return unexplained(evidence, waiver).length < evidence.length;
  };
  sweep.shown = await bed.scheduler.run({ seconds: 0 }, () => findRenumbered(bed.subject, attempt, shows));
  return sweep;
}

/** An expected hang gets a short timeout. Any other case needs the full one, or a slow build would hide its failure. */
async function tryStored(session: Session, stored: StoredCase, target: number, bed: StoredBed): Promise<Trial> {
  const { timeout, expectsHangs, loops } = bed;
  const within = (share: number) => tryIn(session, { ...stored, target, hangSeconds: timeout * share });
  const loopOf = ({ observation, evidence: [first] }: Trial) =>
    observation.kind === 'hung' && first && siteKeyIn(first);
  if (expectsHangs && stored.hangs) return within(TIMEOUT_SHARE.shrink);
  const brief = loops?.size ? await within(TIMEOUT_SHARE.shrink) : undefined;
  if (brief && (brief.observation.kind !== 'hung' || loops!.has(loopOf(brief) || ''))) return brief;
  const trial = await within(TIMEOUT_SHARE.confirm);
  const loop = loopOf(trial);
  if (loop) loops?.add(loop);
  return trial;
}

/** A debug build may catch what would have crashed, print an error, and report success. That is still a failure. */
function unreportedError(
  { data }: StoredReplay,
  { property, inputs }: StoredCase,
  observation: Observation,
): Evidence[] {
  if (observation.kind !== 'returned' || !CAUGHT_BY_CHECKS.includes(data.symptom)) return [];
  const program = property.program(inputs);
  // Scotch may say that it lacks memory, and do without.
  if (program.some(({ failingAllocation }) => failingAllocation)) return [];
  const wasRefused = program.some(({ routine, result }) => {
    const { returns, success = 0 }: Routine = routines[routine];
    return returns === 'status' && result !== undefined && (observation.values[result] ?? success) !== success;
  });
  const error = observation.messages?.find((line) => (wasRefused ? /ERROR: .*internal error/ : /ERROR: /).test(line));
  if (!error) return [];
  const routine = cName(property.blame(property.routine, inputs));
  const failure = { ...commonFailure('succeeds', { printed: error.trim() }), routine };
  return [{ property, inputs, observation, failure }];
}

function whyUnjudged({ data }: StoredReplay, stored: StoredCase, observation: Observation, mayWithhold: boolean) {
  const unjudged = new Map<string, string>();
  if (mayWithhold) judge(stored.property, stored.inputs, observation, unjudged);
  // A binding that cannot be compared with its library has not shown that it agrees with it.
  const isUncompared = observation.kind === 'returned' && observation.unpromised && !observation.direct;
  if (data.clause === 'same-as-library' && isUncompared) return 'the library cannot be called directly';
  return unjudged.get(data.clause);
}
