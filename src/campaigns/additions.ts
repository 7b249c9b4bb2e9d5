// What this release's catalogues have gained that a campaign's lack, as a patch for `change-rules`.
import { valueAt } from '../common/paths.js';
import { isRecord } from '../common/shape/index.js';
import type { Ledger } from '../ledger/ledger.js';
import { merged } from '../ledger/rules/merge-patch.js';
import { caseless } from '../ledger/rules/validity.js';

export interface Addition {
  readonly catalogue: string;
  readonly id: string;
  readonly name: string;
}

export interface LeftOut extends Addition {
  /** Ends the sentence "It is left out, because ...". */
  readonly reason: string;
}

export interface Additions {
  readonly items: readonly Addition[];
  readonly leftOut: readonly LeftOut[];
  /** Adds the items, and changes nothing that the campaign has. */
  readonly patch: Record<string, unknown>;
}

type Catalogue = Record<string, { readonly name?: string }>;

const itemsIn = (rules: object, catalogue: string): Catalogue => (valueAt(rules, catalogue) ?? {}) as Catalogue;

/** The id under which some rules have an item of this name. */
const namesake = (rules: object, { catalogue, name }: Addition): string | undefined =>
  Object.entries(itemsIn(rules, catalogue)).find(([, item]) => caseless(item.name ?? '') === caseless(name))?.[0];

/** What the GM has removed stays removed. */
function neverHeld(ledger: Ledger): Addition[] {
  const { defaults, additions = {} } = ledger.system.rules;
  const history = ledger.rulebook.of().stepsSince(undefined);
  return Object.entries(additions).flatMap(([catalogue, ids]) =>
    ids
      .filter((id) => !history.some(({ latest }) => Object.hasOwn(itemsIn(latest, catalogue), id)))
      .map((id) => ({ catalogue, id, name: itemsIn(defaults, catalogue)[id]!.name ?? id }))
      .sort((a, b) => a.name.localeCompare(b.name)),
  );
}

function withIds(value: unknown, ids: ReadonlyMap<unknown, string>): unknown {
  if (Array.isArray(value)) return value.map((member) => withIds(member, ids));
  if (!isRecord(value)) return ids.get(value) ?? value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, withIds(member, ids)]));
}

/** An item that needs one which the GM made under another id is given the GM's. */
function patchFor(defaults: object, items: readonly Addition[], ids: ReadonlyMap<string, string>): Additions['patch'] {
  const patch: Record<string, Record<string, unknown>> = {};
  for (const { catalogue, id } of items) (patch[catalogue] ??= {})[id] = withIds(itemsIn(defaults, catalogue)[id], ids);
  return patch;
}

/** The campaign's item would show through a character's own, and could move their sheet. */
const isSomeonesOwn = (ledger: Ledger, item: Addition): boolean =>
  [...ledger.rulebook.exceptions].some((character) => {
    const { own } = ledger.rulebook.of(character);
    return Object.hasOwn(itemsIn(own, item.catalogue), item.id) || namesake(own, item) !== undefined;
  });

export function additionsTo(ledger: Ledger): Additions {
  const definition = ledger.system.rules;
  const rules = ledger.rules();
  const ids = new Map<string, string>();
  const leftOut: LeftOut[] = [];
  let items: Addition[] = [];
  for (const item of neverHeld(ledger)) {
    const own = namesake(rules, item);
    if (own !== undefined) ids.set(item.id, own);
    else if (isSomeonesOwn(ledger, item)) leftOut.push({ ...item, reason: "a character's own rules have it" });
    else items.push(item);
  }
  // Leaving one item out can strand another.
  for (;;) {
    const patch = patchFor(definition.defaults, items, ids);
    const errors = items.length > 0 ? (definition.errors?.(merged(rules, patch)) ?? []) : [];
    const stranded = items.filter(({ catalogue, id }) =>
      errors.some(({ path }) => path.startsWith(`${catalogue}.${id}.`)),
    );
    if (stranded.length === 0) return { items, leftOut, patch };
    leftOut.push(...stranded.map((item) => ({ ...item, reason: 'it needs something that the rules lack' })));
    items = items.filter((item) => !stranded.includes(item));
  }
}
