/** `skipCommit` and `abortBisection` are for `git bisect run`, and only `replay --git-bisect` gives them. */
export const EXIT = {
  clean: 0,
  found: 1,
  unusable: 2,
  skipCommit: 125,
  abortBisection: 128,
  interrupted: 130,
} as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];
