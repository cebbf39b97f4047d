import type { Frame } from '../../src/model/death.ts';
import { type Finding, failuresOf } from '../../src/model/finding.ts';
import type { Snapshot } from '../../src/targets/common/snapshot.ts';
import { readListing } from '../../src/targets/mends/listing.ts';
import type { Mutant } from './draw.ts';

/** Whether a stack of some findings has a frame in the mutated file, or in a function that calls the mutated one by name. */
export function isLocated(findings: readonly Finding[], mutant: Mutant, { files }: Snapshot): boolean {
  const codeOf = (file = '') => {
    const content = files.get(`libscotch/${file}`);
    return content ? readListing(content).code : [];
  };
  const mutated = codeOf(mutant.file).find(({ number }) => number + 1 === mutant.line)?.function;
  const callsIt = (frame: Frame) =>
    codeOf(frame.file).some(
      (line) => line.function === frame.function && line.tokens.some(({ text }) => text === mutated),
    );
  return findings
    .flatMap(failuresOf)
    .flatMap(({ facts, badAccess }) => [...(facts?.frames ?? []), ...(badAccess?.frames ?? [])])
    .some((frame) => frame.file === mutant.file || callsIt(frame));
}
