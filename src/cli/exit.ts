export const EXIT = { clean: 0, found: 1, unusable: 2, interrupted: 130 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];
