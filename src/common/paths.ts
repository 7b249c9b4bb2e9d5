const members = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};

/** The value at a dotted path, such as `skills.oration.level`. Inherited properties are not there. */
export const valueAt = (root: unknown, path: string): unknown =>
  path.split('.').reduce((value, key) => (Object.hasOwn(members(value), key) ? members(value)[key] : undefined), root);

/** The paths that a pattern stands for, with each `*` replaced by every member that is there. */
export function pathsMatching(root: unknown, pattern: string): string[] {
  const star = pattern.indexOf('*');
  if (star < 0) return [pattern];
  const parent = star === 0 ? root : valueAt(root, pattern.slice(0, star - 1));
  return Object.keys(members(parent)).flatMap((key) => pathsMatching(root, pattern.replace('*', key)));
}
