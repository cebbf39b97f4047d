import { scramble } from '../../support/scramble.ts';

const CELLS = 100_000;
const TRIES = 5;

/** The processor seconds that a fixed piece of native work takes here and now. Stored times are scaled by it. */
export function measurePace(): number {
  const cells = Uint32Array.from({ length: CELLS }, (_, at) => scramble(at));
  const tries = Array.from({ length: TRIES }, () => {
    const before = process.cpuUsage();
    cells.toSorted();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1e6;
  });
  return Math.max(1e-4, tries.sort((left, right) => left - right)[TRIES >> 1]!);
}
