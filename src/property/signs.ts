import { type Death, isHeapSpoilt, isNamed, siteOf } from '../model/death.ts';
import type { Failure } from '../model/failure.ts';

/** How a defect shows in the cases that it touches. Any other failure of such a case is new. */
export interface Signs {
  /** The functions in which it crashes, or a sanitizer stops it. A stripped build names the exported caller instead. */
  readonly diesIn?: RegExp;
  /** The functions that never return, or that call themselves without end. */
  readonly loopsIn?: RegExp;
  /**
   * It uses memory that is not its own, or is unset. A rare failure of any kind may then be its doing, and is judged on
   * the mended build. After `writes`, a death in the allocator or outside Scotch is a sign of it.
   */
  readonly strays?: 'reads' | 'writes';
  /** The clauses that it breaks with values that nobody can foresee, since they come from stray memory. */
  readonly breaks?: readonly string[];
  /** For a failing allocation: the other signs only count if Scotch's first error is this. Without one, that is ''. */
  readonly after?: RegExp;
}

/** The signs that name a site. The others are guesses, which another fault may fit too. */
export function firmSigns({ diesIn, loopsIn, after }: Signs): Signs {
  return { ...(diesIn && { diesIn }), ...(loopsIn && { loopsIn }), ...(after && { after }) };
}

export function isSignOf(signs: Signs, { clause, symptom, facts }: Failure): boolean {
  if (clause !== 'no-crash' && clause !== 'terminates') return signs.breaks?.includes(clause) === true;
  if (signs.after && !signs.after.test(facts.firstError ?? '')) return false;
  if (isHeapSpoilt(facts) && signs.strays === 'writes') return true;
  if (symptom === 'hang' || facts.isRecursion) return isLoopOf(signs, facts);
  if (hasNoStack(facts)) return Boolean(signs.diesIn ?? signs.strays ?? signs.loopsIn);
  // In a stripped build, a routine that only jumps to a static function leaves no name.
  if (signs.strays && facts.frames?.length && !facts.frames.some(isNamed)) return true;
  return signs.diesIn?.test(siteOf(facts)?.function ?? '') === true;
}

/** A stack that is taken from a hang may be in any function that the loop calls. */
function isLoopOf({ loopsIn, strays }: Signs, death: Death): boolean {
  if (!loopsIn) return strays !== undefined && hasNoStack(death);
  // In a stripped build, one turn of a recursion may hold only static functions.
  if (hasNoStack(death) || (death.isRecursion && !death.frames?.some(isNamed))) return true;
  return death.frames?.some((frame) => loopsIn.test(frame.function)) === true;
}

/** An adapter gives none, nor does a processor that the crash handler does not know. A call of `exit` is no crash. */
function hasNoStack({ frames, exitStatus, thrown, inAdapter }: Death): boolean {
  return !frames && (inAdapter ?? (exitStatus === undefined && thrown === undefined));
}
