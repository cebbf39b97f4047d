/** Whether the case runs on Scotch's own threads. That input is not among those that a property declares. */
export function isThreaded(inputs: object): boolean {
  return ((inputs as { threads?: number }).threads ?? 1) > 1;
}
