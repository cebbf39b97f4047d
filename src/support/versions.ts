export function compareVersions(left: string, right: string): number {
  const [one, other] = [left, right].map((version) => version.replace(/\d+/g, (digits) => digits.padStart(20, '0')));
  return Number(one! > other!) - Number(one! < other!);
}
