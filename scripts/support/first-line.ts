import type { Snapshot } from '../../src/targets/common/snapshot.ts';
import { readListing } from '../../src/targets/mends/listing.ts';

/** The source with a line of C that runs first in a function of `src/libscotch`. */
export function withFirstLine(snapshot: Snapshot, file: string, name: string, code: string): Snapshot {
  const path = `libscotch/${file}`;
  const content = snapshot.files.get(path)!;
  const brace = readListing(content).code.find((line) => line.function === name && line.text.startsWith('{'))!;
  const lines = content
    .toString('latin1')
    .split('\n')
    .toSpliced(brace.number + 1, 0, `  ${code}`);
  return { ...snapshot, files: new Map(snapshot.files).set(path, Buffer.from(lines.join('\n'), 'latin1')) };
}
