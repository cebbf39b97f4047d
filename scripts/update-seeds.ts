// Records what the generators draw now. Run it after a deliberate change to a generator.
import { writeWhole } from '../src/support/write-file.ts';
import { SEED_SNAPSHOT, seedSnapshot } from './support/seed-snapshot.ts';

writeWhole(SEED_SNAPSHOT, `${JSON.stringify(seedSnapshot(), undefined, 2)}\n`);
