import { Button, Stack, Text, UnstyledButton } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { shownRows } from '../../../common/sheet-rows.js';
import type { Schema } from '../../api/types.js';
import { AddByName } from '../../forms/add-by-name.js';
import { Fields } from '../../forms/field.js';
import { NumberField } from '../../forms/number-field.js';
import { blankOf, isNumeric, isRequired, propertiesOf } from '../../forms/schema.js';
import { Tag } from '../../parts/notice.js';
import { Empty } from '../../parts/page.js';
import { tablesIn } from '../../parts/readings.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { membersIn, nameIn, numberAt, valueAt, withMember, withValueAt, type Values } from '../../values.js';
import { figure, humanised, idFor, matches } from '../../words.js';
import { Readout } from './readout.js';

/** The number that is most often changed, which is edited in the list itself: a bxp, a price, a trait's cost. */
function priceIn(item: Schema, value: unknown): string[] | undefined {
  const [name, field] =
    propertiesOf(item).find(
      ([key, each]) => /^(cost|price)$/.test(key) || (isRequired(item, key) && isNumeric(each) && !each.enum),
    ) ?? [];
  if (!name || !field) return undefined;
  if (isNumeric(field)) return [name];
  const [kind = ''] = Object.keys(membersIn(membersIn(value)[name]));
  return isNumeric(field.properties?.[kind] ?? {}) ? [name, kind] : undefined;
}

interface ItemProps {
  path: string;
  name: string;
  item: Schema;
  was: unknown;
  is: unknown;
  holders: readonly string[];
  onChange?: (item: unknown) => void;
}

function Item({ path, name, item, was, is, holders, onChange }: ItemProps): ReactNode {
  const [open, setOpen] = useState(was === undefined);
  const price = priceIn(item, is) ?? priceIn(item, was);
  const [before, after] = [was, is].map((value) => numberAt(value, price?.join('.')));
  const excepted = useCampaign().members.filter(({ ownRules }) =>
    ownRules.some((rule) => `${rule.path}.`.startsWith(`${path}.`)),
  );
  const label = price && humanised(price.at(-1)!);
  const remark =
    was === undefined
      ? 'New'
      : is === undefined
        ? 'To be removed'
        : before === after || before === undefined
          ? holders.length > 1
            ? `${holders.length} characters have it`
            : holders[0]
          : `Was ${figure(before)}`;
  return (
    <div className="rule" data-changed={JSON.stringify(was) !== JSON.stringify(is)}>
      <div className="line">
        <UnstyledButton aria-expanded={open} onClick={() => setOpen(!open)}>
          <IconChevronRight size={14} aria-hidden />
          <span>
            {name}
            <small>{remark}</small>
            {excepted.length > 0 && (
              <Tag tone="warn">
                Differs for {excepted.length > 1 ? `${excepted.length} characters` : excepted[0]!.sheet.name}
              </Tag>
            )}
          </span>
        </UnstyledButton>
        {price && is !== undefined && !(open && onChange) && (
          <>
            <small aria-hidden={onChange !== undefined}>{label}</small>
            {onChange ? (
              <NumberField
                className="price-field"
                size="sm"
                aria-label={`${name} ${label}`}
                schema={price.reduce((schema, key) => schema.properties![key]!, item)}
                value={valueAt(is, price.join('.'))}
                onChange={(amount) => onChange(withValueAt(membersIn(is), price, amount))}
              />
            ) : (
              after !== undefined && figure(after)
            )}
          </>
        )}
      </div>
      {open && (
        <Stack gap="xs" py="xs" pl={18}>
          {!onChange && <Readout values={withMember(membersIn(is), 'name', undefined)} />}
          {onChange && is !== undefined && (
            <Fields name="" path={path} schema={item} required value={is} onChange={onChange} />
          )}
          {onChange && (
            <Button
              variant="subtle"
              color="red"
              size="compact-sm"
              ml={-8}
              style={{ alignSelf: 'start' }}
              onClick={() => onChange(is === undefined ? was : undefined)}
            >
              {is === undefined ? 'Keep it' : 'Remove it'}
            </Button>
          )}
        </Stack>
      )}
    </div>
  );
}

export interface Editing {
  base: Values;
  draft: Values;
  /** Without it, the rules are only read. */
  onChange?: (draft: Values) => void;
}

type Props = Editing & { name: string; item: Schema; search: string; onAdded: () => void };

/** New items come first, and then those that the party has. */
export function Catalogue({ name, item, search, onAdded, base, draft, onChange }: Props): ReactNode {
  const { sheets, overview, system } = useCampaign();
  const [before, after] = [base, draft].map((rules) => new Map(Object.entries(membersIn(rules[name])))) as [
    Map<string, unknown>,
    Map<string, unknown>,
  ];
  const held = sheets.map((sheet) => ({
    sheet,
    ids: new Set(tablesIn(overview.layout).flatMap((table) => shownRows(sheet, table).map(({ id }) => id))),
  }));
  const ids = [...new Set([...before.keys(), ...after.keys()])];
  const items = ids
    .map((id) => ({
      id,
      label: nameIn(before.get(id) ?? after.get(id), id),
      holders: held.filter((each) => each.ids.has(id)).map(({ sheet }) => sheet.name),
    }))
    .filter(({ label }) => matches(label, search));
  const added = items.filter(({ id }) => !before.has(id)).reverse();
  const known = items
    .filter(({ id }) => before.has(id))
    .sort((a, b) => b.holders.length - a.holders.length || a.label.localeCompare(b.label));
  const set = (id: string, value: unknown): void => onChange?.(withValueAt(draft, [name, id], value));
  const noun = system.rules.catalogues[name] ?? 'item';

  function add(title: string): void {
    set(idFor(title, ids, noun), { ...membersIn(blankOf(item)), name: title });
    onAdded();
  }

  return (
    <>
      <div className="scroller" key={added.length}>
        {ids.length === 0 && (
          <Empty title={`No ${humanised(name).toLowerCase()} yet`}>
            {onChange && 'Name the first one below, then give it a price.'}
          </Empty>
        )}
        {ids.length > 0 && items.length === 0 && (
          <Text size="sm" c="dimmed" py="sm">
            Nothing matches.
          </Text>
        )}
        <Some items={[...added, ...known]} first={25} keyOf={({ id }) => id}>
          {({ id, label, holders }) => (
            <Item
              path={`${name}.${id}`}
              name={label}
              item={item}
              was={before.get(id)}
              is={after.get(id)}
              holders={holders}
              onChange={onChange && ((value) => set(id, value))}
            />
          )}
        </Some>
      </div>
      {onChange && <AddByName label={`Name a new ${noun}`} onAdd={add} />}
    </>
  );
}
