import { expect, test } from 'vitest';
import { launchesOf } from '../../src/targets/bindings/launches.ts';

test.for(['scotch-rs', 'scotchpy', 'pymetis'])(
  '%s refuses what is neither a version nor a working copy',
  async (name) => {
    for (const wanted of ['', 'latest', '/no/such/folder', '1.0"'])
      await expect(launchesOf(`${name}@${wanted}`, {})).rejects.toThrow(/neither a version/);
  },
);
