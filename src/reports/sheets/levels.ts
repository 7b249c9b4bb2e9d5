import type { Layout } from '../../ledger/system/layout.js';

/** A level that moved. It is null where the sheet does not have it at all. */
export interface LevelChange {
  readonly path: string;
  /** Whose level it is, such as "Oration". A level of the character as a whole has none. */
  readonly of?: string;
  readonly label: string;
  readonly before: number | null;
  readonly after: number | null;
}

type Node = Readonly<Record<string, unknown>> | undefined;

const level = (value: unknown): number | null => (typeof value === 'number' ? value : null);
const inside = (node: Node, key: string): Node => (node && Object.hasOwn(node, key) ? (node[key] as Node) : undefined);

/** A history asks this of every row, so it walks the two sheets together and builds a path only for what moved. */
export function levelChanges({ levels }: Layout, before: object | undefined, after: object | undefined): LevelChange[] {
  const changes: LevelChange[] = [];
  for (const { path, label } of levels) {
    const pattern = path.split('.');
    const keys = [...pattern];
    const walk = (was: Node, is: Node, depth: number, owner?: Node): void => {
      const key = pattern[depth];
      if (key === undefined) {
        if (level(was) === level(is)) return;
        const of = (owner?.name as string | undefined) ?? keys[pattern.lastIndexOf('*')];
        changes.push({ path: keys.join('.'), of, label, before: level(was), after: level(is) });
      } else if (key !== '*') walk(inside(was, key), inside(is, key), depth + 1, owner);
      else {
        const visit = (member: string): void => {
          keys[depth] = member;
          const now = inside(is, member);
          walk(inside(was, member), now, depth + 1, now ?? inside(was, member));
        };
        for (const member in is) visit(member);
        for (const member in was) if (inside(is, member) === undefined) visit(member);
      }
    };
    walk(before as Node, after as Node, 0);
  }
  return changes;
}

/** Whether two answers of a system's `attained` show that no level moved. */
export const sameValues = (before?: readonly unknown[], after?: readonly unknown[]): boolean =>
  before !== undefined && before.length === after?.length && before.every((value, index) => value === after[index]);

export const labelOf = ({ of, label }: LevelChange): string => (of === undefined ? label : `${of} ${label}`);
