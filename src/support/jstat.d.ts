// The part of jStat that we use. The package has no types.
declare module 'jstat' {
  const jStat: {
    mean(values: readonly number[]): number;
    /** With `isSample`, it divides by one less than the count. */
    variance(values: readonly number[], isSample: boolean): number;
    readonly studentt: { inv(probability: number, degreesOfFreedom: number): number };
  };
  export default jStat;
}
