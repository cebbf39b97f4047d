import { changeText } from '../model/change.ts';
import { type Frame, placeText } from '../model/death.ts';
import type { Finding } from '../model/finding.ts';

const SHOWN_FRAMES = 12;
const HINT = 'suspect functions, which failing cases run and their passing neighbours seldom do:';

/** Where a finding goes wrong, as lines under labels. Those that it lacks are empty. */
export function locationOf(finding: Finding) {
  const { site, facts, change, suspectFunctions = [] } = finding;
  const badAccess = earlierAccessOf(finding);
  const stopped = `a sanitizer build stops it first${badAccess?.sanitizer ? ` (${badAccess.sanitizer})` : ''}`;
  return {
    site: site ? [frameText(site)] : [],
    change: change ? [`the case passes without ${changeText(change)}`] : [],
    hint:
      suspectFunctions.length > 0
        ? [HINT, ...suspectFunctions.map((one) => `${frameText(one)} (score ${one.score})`)]
        : [],
    stack: stackLines(facts?.frames),
    badAccess: badAccess ? [stopped, ...stackLines(badAccess.frames)] : [],
  };
}

/** The first bad access, unless that is the crash itself. */
export function earlierAccessOf({ facts, badAccess }: Finding): Finding['badAccess'] {
  const [first, last] = [badAccess?.frames?.[0], facts?.frames?.[0]];
  return first && last && !facts?.inAllocator && frameText(first) === frameText(last) ? undefined : badAccess;
}

/** Such as `graphCheck, graph_check.c:120`. */
export function frameText(frame: Frame): string {
  return frame.file === undefined ? `${frame.function}` : `${frame.function}, ${placeText(frame)}`;
}

function stackLines(frames: readonly Frame[] = []): string[] {
  const lines = frames.slice(0, SHOWN_FRAMES).map((frame, at) => `#${at} ${frameText(frame)}`);
  return frames.length > SHOWN_FRAMES ? [...lines, `… (${frames.length - SHOWN_FRAMES} more)`] : lines;
}
