import { Stack, Text } from '@mantine/core';
import { useMemo, useState, type ReactNode } from 'react';
import type { Schema } from '../api/types.js';
import { useCampaign } from '../shell/campaign.js';
import { isRecord, nameIn, valueAt, withValueAt, type Values } from '../values.js';
import { humanised } from '../words.js';
import { Field, Removable } from './field.js';
import { Picker } from './inputs.js';
import { RulesScope } from './rules-scope.js';
import { memberOf } from './schema.js';

const leavesOf = (value: unknown, path: readonly string[] = []): string[] =>
  isRecord(value) ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key])) : [path.join('.')];

const schemaAt = (root: Schema, path: string): Schema | undefined =>
  path
    .split('.')
    .reduce<Schema | undefined>((schema, key) => schema && (schema.properties?.[key] ?? memberOf(schema)), root);

/** "Oration: bxp" for `skills.oration.bxp`. */
function labelOf(path: string, rules: Values): string {
  const [catalogue, item, ...rest] = path.split('.');
  const name = rest.length > 0 && nameIn(valueAt(rules, `${catalogue}.${item}`), '');
  return name ? `${name}: ${humanised(rest.join(' ')).toLowerCase()}` : humanised(path.replaceAll('.', ' '));
}

/** The values that a rule change sets, each as the rules' own field. */
export function PatchFields({ patch, onChange }: { patch: Values; onChange: (patch: Values) => void }): ReactNode {
  const { rules, system } = useCampaign();
  // A field stays while it is empty, so that it can be typed anew.
  const [paths, setPaths] = useState(() => leavesOf(patch));
  const all = useMemo(() => leavesOf(rules).map((value) => ({ value, label: labelOf(value, rules) })), [rules]);

  function set(path: string, value: unknown): void {
    const values = new Map(leavesOf(patch).map((each) => [each, valueAt(patch, each)])).set(path, value);
    const kept = [...values].filter(([, each]) => each !== undefined);
    onChange(kept.reduce<Values>((built, [each, held]) => withValueAt(built, each.split('.'), held), {}));
  }

  function remove(path: string): void {
    setPaths(paths.filter((each) => each !== path));
    set(path, undefined);
  }

  function add(path: string | undefined): void {
    if (path === undefined) return;
    setPaths([...paths, path]);
    set(path, valueAt(rules, path));
  }

  return (
    <RulesScope value={{ base: rules, draft: rules }}>
      <Stack gap="xs">
        {paths.map((path) => {
          const [schema, value, label] = [
            schemaAt(system.rules.schema, path),
            valueAt(patch, path),
            labelOf(path, rules),
          ];
          return (
            <Removable key={path} name={label} onRemove={() => remove(path)}>
              {schema && value !== null ? (
                <Field
                  {...{ path, schema, value }}
                  name={path.split('.').at(-1)!}
                  required
                  labels={{ label }}
                  onChange={(typed) => set(path, typed)}
                />
              ) : (
                <Text size="sm">{label}: removed</Text>
              )}
            </Removable>
          );
        })}
        <Picker
          key={paths.length}
          aria-label="Change another rule too"
          placeholder="change another rule too"
          choices={all.filter(({ value }) => !paths.includes(value))}
          value={undefined}
          onChange={add}
        />
      </Stack>
    </RulesScope>
  );
}
