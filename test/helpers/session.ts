import { withSubjects } from '../../src/subjects/open.ts';

/** A `test` whose context has a `session` on the default pair, shared by the whole file. */
export function withSession(test) {
  return test.extend({
    session: [
      // biome-ignore lint/correctness/noEmptyPattern: vitest reads this pattern to learn what a fixture needs.
      ({}, use) => withSubjects(['default'], {}, ({ subjects }) => use(subjects[0].open())),
      { scope: 'file' },
    ],
  });
}
