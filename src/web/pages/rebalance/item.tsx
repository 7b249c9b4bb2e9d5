import { Button, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import { use, useState, type ReactNode } from 'react';
import type { Schema } from '../../api/types.js';
import { FormScope } from '../../forms/choices.js';
import { Field, Fields } from '../../forms/field.js';
import { inShort } from '../../forms/inherited.js';
import { isWithin } from '../../forms/labels.js';
import { NumberField } from '../../forms/number-field.js';
import { useHints } from '../../forms/rules-scope.js';
import { isNumeric, isRequired, propertiesOf } from '../../forms/schema.js';
import { Tag } from '../../parts/notice.js';
import { useCampaign } from '../../shell/campaign.js';
import { isRecord, membersIn, numberAt, valueAt, withMember, withValueAt } from '../../values.js';
import { figure, humanised } from '../../words.js';
import type { Parent } from './parentage.js';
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

/** What the list says of an item that has no such number. */
function gistOf(value: unknown, parent?: Parent): string {
  const { cost, formula, rate } = { ...parent?.values, ...membersIn(value) };
  const gist = Array.isArray(value) ? value : (cost ?? formula ?? rate);
  return gist === undefined ? '' : inShort(gist);
}

interface Props {
  catalogue: string;
  id: string;
  name: string;
  item: Schema;
  was: unknown;
  is: unknown;
  parent?: Parent;
  holders: readonly string[];
  startsOpen: boolean;
  onChange?: (item: unknown) => void;
}

function ItemFields({
  catalogue,
  id,
  name,
  item,
  is,
  parent,
  onChange,
}: Props & Required<Pick<Props, 'onChange'>>): ReactNode {
  const usual = useHints().usual?.[catalogue];
  const field = { name: '', path: `${catalogue}.${id}`, schema: item, required: true, value: is, onChange };
  if (!item.properties) return <Field {...field} labels={{ 'aria-label': name }} />;
  const only = usual && [...new Set([...(item.required ?? []), ...usual, ...Object.keys(item.properties)])];
  return <Fields {...field} {...{ usual, only, parent }} />;
}

/** One item of a catalogue: a line, which opens on its fields. */
export function Item(props: Props): ReactNode {
  const { catalogue, id, name, item, was, is, parent, holders, onChange } = props;
  const path = `${catalogue}.${id}`;
  const [open, setOpen] = useState(props.startsOpen);
  // The box stays while it is empty, so that it can be typed anew.
  const [typedInto, setTypedInto] = useState<string[]>();
  const emptied = [typedInto, priceIn(item, was)].find(
    (each) => each && JSON.stringify(valueAt(is, each[0]!)) === '{}',
  );
  const price = priceIn(item, is) ?? emptied;
  const [before, after] = [was, is].map((value) => numberAt(value, price?.join('.')));
  const excepted = useCampaign().members.filter(({ ownRules }) => ownRules.some((rule) => isWithin(rule.path, path)));
  const label = price && humanised(price.at(-1)!);
  const held = holders.length > 1 ? `${holders.length} characters have it` : holders[0];
  const change = before === after || before === undefined ? held : `Was ${figure(before)}`;
  const state = was === undefined ? 'New' : is === undefined ? 'To be removed' : change;
  const remark = [state, parent?.name, !price && !open && gistOf(is, parent)].filter(Boolean).join(' · ');
  const isRefused = isWithin(use(FormScope).refusal?.path, path);

  function reprice(amount: unknown): void {
    setTypedInto(price);
    onChange!(withValueAt(membersIn(is), price!, amount));
  }

  return (
    <div className="rule" data-path={path} data-changed={JSON.stringify(was) !== JSON.stringify(is)}>
      <div className="line">
        <UnstyledButton aria-expanded={open} onClick={() => setOpen(!open)}>
          <IconChevronRight size={14} aria-hidden />
          <span>
            {name}
            <small>{remark}</small>
            {isRefused && !open && <Tag tone="harm">Needs mending</Tag>}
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
                onChange={reprice}
              />
            ) : (
              after !== undefined && figure(after)
            )}
          </>
        )}
      </div>
      {open && (
        <Stack gap="xs" py="xs" pl={18}>
          {!onChange && (
            <Readout
              values={isRecord(is) ? withMember({ ...parent?.values, ...is }, 'name', undefined) : { [id]: is }}
            />
          )}
          {onChange && is !== undefined && <ItemFields {...props} onChange={onChange} />}
          {onChange && (
            <Group justify="space-between" gap="xs">
              <Button
                variant="subtle"
                color="red"
                size="compact-sm"
                ml={-8}
                onClick={() => onChange(is === undefined ? was : undefined)}
              >
                {is === undefined ? 'Keep it' : 'Remove it'}
              </Button>
              <Text size="xs" c="dimmed">
                Its id is {id}
              </Text>
            </Group>
          )}
        </Stack>
      )}
    </div>
  );
}
