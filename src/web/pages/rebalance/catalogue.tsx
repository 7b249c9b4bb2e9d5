import { Text } from '@mantine/core';
import { useMemo, useState, type ReactNode } from 'react';
import { shownRows } from '../../../common/sheet-rows.js';
import type { Schema } from '../../api/types.js';
import { AddByName } from '../../forms/add-by-name.js';
import { Picker } from '../../forms/inputs.js';
import { offeredBy, useHints } from '../../forms/rules-scope.js';
import { isFilledIn, namedBlankOf } from '../../forms/schema.js';
import { Empty } from '../../parts/page.js';
import { tablesIn } from '../../parts/readings.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { membersIn, nameIn, withMember, type Values } from '../../values.js';
import { humanised, idFor, matches } from '../../words.js';
import { Item } from './item.js';
import { parentOf } from './parentage.js';

export interface Editing {
  base: Values;
  draft: Values;
  /** Without it, the rules are only read. */
  onChange?: (draft: Values) => void;
}

type Props = Editing & {
  name: string;
  item: Schema;
  search: string;
  /** The id of an item to put first, and open. */
  sought?: string;
  onAdded: () => void;
};

/** The ids that each character holds. */
function useHeld(): { name: string; ids: Set<string> }[] {
  const { members, overview } = useCampaign();
  return useMemo(
    () =>
      members.map(({ sheet }) => ({
        name: sheet.name,
        ids: new Set(tablesIn(overview.layout).flatMap((table) => shownRows(sheet, table).map(({ id }) => id))),
      })),
    [members, overview.layout],
  );
}

/** New items come first, and then those that the party has. */
export function Catalogue({ name, item, search, sought, onAdded, base, draft, onChange }: Props): ReactNode {
  const noun = useCampaign().system.rules.catalogues[name] ?? 'item';
  const [hints, held] = [useHints(), useHeld()];
  const inherits = hints.inherits?.[name];
  const parents = inherits ? offeredBy(hints.offers?.[inherits.field] ?? [inherits.catalogue], draft) : [];
  const [within, setWithin] = useState<string>();
  const [newest, setNewest] = useState(sought);
  const [before, after] = [base, draft].map((rules) => new Map(Object.entries(membersIn(rules[name])))) as [
    Map<string, unknown>,
    Map<string, unknown>,
  ];
  const ids = [...new Set([...before.keys(), ...after.keys()])];
  const items = ids
    .map((id) => ({
      id,
      label: nameIn(before.get(id) ?? after.get(id), humanised(id)),
      parent: parentOf(after.get(id) ?? before.get(id), draft, inherits),
      holders: held.filter((each) => each.ids.has(id)).map((each) => each.name),
    }))
    .filter(({ id, label, parent }) => matches(`${label} ${id} ${parent?.name ?? ''}`, search))
    .filter(({ id, parent }) => !within || within === parent?.id || id === newest);
  const added = items.filter(({ id }) => !before.has(id)).reverse();
  const known = items
    .filter(({ id }) => before.has(id))
    .sort((a, b) => b.holders.length - a.holders.length || a.label.localeCompare(b.label));
  const sorted = [...added, ...known].sort((a, b) => Number(b.id === newest) - Number(a.id === newest));

  function set(id: string, value: unknown): void {
    const all = withMember(membersIn(draft[name]), id, value);
    onChange?.(withMember(draft, name, Object.keys(all).length > 0 || name in base ? all : undefined));
  }

  function add(title: string): void {
    const [id, blank] = [idFor(title, ids, noun), namedBlankOf(item, title)];
    set(id, within ? { ...membersIn(blank), [inherits!.field]: within } : blank);
    setNewest(id);
    onAdded();
  }

  function narrow(parent: string | undefined): void {
    setWithin(parent);
    setNewest(undefined);
  }

  return (
    <>
      {parents.length > 0 && (
        <Picker
          className="within"
          aria-label={`Only one ${inherits!.field}`}
          placeholder={`Every ${inherits!.field}`}
          choices={parents}
          value={within}
          onChange={narrow}
        />
      )}
      <div className="scroller" key={`${newest} ${within}`}>
        {ids.length === 0 && <Empty title={`No ${noun}s yet`}>{onChange && 'Name the first one below.'}</Empty>}
        {ids.length > 0 && items.length === 0 && (
          <Text size="sm" c="dimmed" py="sm">
            Nothing matches.
          </Text>
        )}
        <Some items={sorted} first={25} keyOf={({ id }) => id}>
          {({ id, label, parent, holders }) => (
            <Item
              {...{ id, item, parent, holders }}
              catalogue={name}
              name={label}
              was={before.get(id)}
              is={after.get(id)}
              startsOpen={id === newest || (after.has(id) && !isFilledIn(item, after.get(id)))}
              onChange={onChange && ((value) => set(id, value))}
            />
          )}
        </Some>
      </div>
      {onChange && <AddByName label={`Name a new ${noun}`} onAdd={add} />}
    </>
  );
}
