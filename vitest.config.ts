import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const SLOW = 'test/**/*.slow.test.ts';

/** Short files that take long. vitest would start them last, and leave a core idle at the end. */
const LONGEST = /\/(properties|\w+-in-c|any-case|widest-triggers|two-causes|sanitized|cmake|fault-proofs)\./;

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isLong = ({ moduleId }: TestSpecification) => Number(LONGEST.test(moduleId));
    return (await super.sort(files)).toSorted((one, other) => isLong(other) - isLong(one));
  }
}

// Node reads these certificates at each start, which triples its cost. No Node process of a test opens a connection.
delete process.env.NODE_EXTRA_CA_CERTS;

// A slow file takes over about ten seconds, or builds Scotch again. `npm run test:slow` runs those, and only those.
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'slow' ? SLOW : 'test/**/*.test.ts'],
    exclude: mode === 'slow' ? [] : [SLOW],
    globalSetup: ['test/helpers/global-setup.ts'],
    // Most files import the whole catalogue, which takes a second.
    isolate: false,
    sequence: { sequencer: LongestFirst },
    // Tests start real workers, and some wait for a real hang on a busy machine.
    // The slow ones also wait for downloads and deadlocks, which leaves room for a third.
    maxWorkers: mode === 'slow' ? 3 : 2,
    testTimeout: 180_000,
    hookTimeout: 600_000,
  },
}));
