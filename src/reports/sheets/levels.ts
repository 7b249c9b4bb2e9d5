import type { Layout } from '../../ledger/system/layout.js';

/** A level that moved. It is null where the sheet does not have it at all. */
export interface LevelChange {
  readonly path: string;
  /** Whose level it is, such as "Oration". A level of the character as a whole has none. */
  readonly of?: string;
  readonly label: string;
  readonly before: number | null;
  readonly after: number | null;
  /** What those are called, where levels have names: "d6". */
  readonly beforeName?: string;
  readonly afterName?: string;
}

type Node = Readonly<Record<string, unknown>> | undefined;

const level = (value: unknown): number | null => (typeof value === 'number' ? value : null);
const inside = (node: Node, key: string): Node => (node && Object.hasOwn(node, key) ? (node[key] as Node) : undefined);

export const namesOf = (beforeName?: string, afterName?: string): Pick<LevelChange, 'beforeName' | 'afterName'> => ({
  ...(beforeName && { beforeName }),
  ...(afterName && { afterName }),
});

/** A history asks this of every row, so it walks the two sheets together and builds a path only for what moved. */
export function levelChanges({ levels }: Layout, before: object | undefined, after: object | undefined): LevelChange[] {
  const changes: LevelChange[] = [];
  for (const { path, label, namedBy } of levels) {
    const pattern = path.split('.');
    const keys = [...pattern];
    const owners: Node[] = [];
    const ownerAt = (key: string, depth: number): string | [] =>
      key === '*' ? ((owners[depth]?.name as string | undefined) ?? keys[depth]!) : [];
    const walk = (was: Node, is: Node, depth: number): void => {
      const key = pattern[depth]!;
      if (depth === pattern.length - 1 && key !== '*') return compare(was, is, key);
      if (key !== '*') return walk(inside(was, key), inside(is, key), depth + 1);
      const visit = (member: string): void => {
        keys[depth] = member;
        owners[depth] = inside(is, member) ?? inside(was, member);
        if (depth === pattern.length - 1) compare(was, is, member);
        else walk(inside(was, member), inside(is, member), depth + 1);
      };
      for (const member in is) visit(member);
      for (const member in was) if (inside(is, member) === undefined) visit(member);
    };
    const compare = (was: Node, is: Node, key: string): void => {
      const [from, to] = [level(inside(was, key)), level(inside(is, key))];
      if (from === to) return;
      const of = pattern.flatMap(ownerAt).join(': ') || undefined;
      const [beforeName, afterName] = [was, is].map((node) => namedBy && (node?.[namedBy] as string | undefined));
      changes.push({ path: keys.join('.'), of, label, before: from, after: to, ...namesOf(beforeName, afterName) });
    };
    walk(before as Node, after as Node, 0);
  }
  return changes;
}

/** Whether two answers of a system's `attained` show that no level moved. */
export const sameValues = (before?: readonly unknown[], after?: readonly unknown[]): boolean =>
  before !== undefined && before.length === after?.length && before.every((value, index) => value === after[index]);

export const labelOf = ({ of, label }: LevelChange): string => (of === undefined ? label : `${of} ${label}`);
