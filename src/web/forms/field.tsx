// A field for any schema. These four call one another, as schemas nest.
import { Button, CloseButton, Group, Stack, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { use, useState, type ReactNode } from 'react';
import { membersIn, nameIn, withMember } from '../values.js';
import { humanised, idFor } from '../words.js';
import { AddByName } from './add-by-name.js';
import { FormScope, useChoices } from './choices.js';
import { Picker } from './inputs.js';
import { PlainField, WordsField, type FieldProps } from './plain-field.js';
import { blankOf, isNumeric, isRequired, memberOf, propertiesOf, wordingOf, type Property } from './schema.js';

const [MOST_UNFOLDED, FIRST_FIELDS] = [6, 3];

export function Field(props: FieldProps): ReactNode {
  const { name, schema, labels } = props;
  if (schema.items?.type === 'string') return <WordsField {...props} />;
  const Members = schema.items ? Items : memberOf(schema) ? MapMembers : schema.maxProperties === 1 ? OneOf : Fields;
  if (Members === Fields && !schema.properties) return <PlainField {...props} />;
  const { label, description, placeholder } = labels ?? wordingOf(name, schema);
  return (
    <fieldset className="group wide" aria-label={labels?.['aria-label']}>
      {label && <legend>{label}</legend>}
      {description && (
        <Text size="xs" c="dimmed" mb={6}>
          {description}
          {placeholder && ` (left empty: ${placeholder})`}
        </Text>
      )}
      <Members {...props} />
    </fieldset>
  );
}

/** An optional object or list that has been emptied is left out. */
const keeping =
  ({ required, onChange }: FieldProps) =>
  (whole: object): void =>
    onChange(required || Object.keys(whole).length > 0 ? whole : undefined);

type FieldsProps = FieldProps & {
  only?: readonly string[];
  /** The optional fields to show at once. By default it is all of a few, and the first of many. */
  usual?: readonly string[];
};

/** The fields of an object. Those that are rare and empty are folded away. */
export function Fields(props: FieldsProps): ReactNode {
  const { path, schema, value, only } = props;
  const values = membersIn(value);
  const [edited, setEdited] = useState<readonly string[]>([]);
  const [unfolded, setUnfolded] = useState(false);
  const all = only?.map((name): Property => [name, schema.properties![name]!]) ?? propertiesOf(schema);
  const optional = all.filter(([name]) => !isRequired(schema, name));
  const firstFew = all
    .slice(0, optional.length <= 1 || all.length <= MOST_UNFOLDED ? undefined : FIRST_FIELDS)
    .map(([name]) => name);
  const isUsual = ([name]: Property): boolean => isRequired(schema, name) || (props.usual ?? firstFew).includes(name);
  const rare = all.filter((property) => !isUsual(property));
  const pathTo = (name: string): string => (path ? `${path}.${name}` : name);
  const errorPath = use(FormScope).refusal?.path;
  const hasError = (name: string): boolean => `${errorPath}.`.startsWith(`${pathTo(name)}.`);
  const shown = rare.filter(([name]) => unfolded || name in values || edited.includes(name) || hasError(name));
  const isScores =
    all.length > 1 && all.every(([, field]) => isNumeric(field) && (field.description ?? '').length < 13);

  function change(name: string, member: unknown): void {
    if (!edited.includes(name)) setEdited([...edited, name]);
    keeping(props)(withMember(values, name, member));
  }

  return (
    <div className={isScores ? 'fields narrow' : 'fields'}>
      {[...all.filter(isUsual), ...shown].map(([name, field]) => (
        <Field
          key={name}
          name={name}
          path={pathTo(name)}
          schema={field}
          required={isRequired(schema, name) && (props.required || value !== undefined)}
          value={values[name]}
          onChange={(member) => change(name, member)}
        />
      ))}
      {rare.length > shown.length && (
        <div className="wide">
          <Button variant="subtle" size="compact-sm" ml={-8} onClick={() => setUnfolded(true)}>
            More options
          </Button>
        </div>
      )}
    </div>
  );
}

/** An object with just one of its fields, such as a trait's cost. */
function OneOf({ path, schema, value, onChange }: FieldProps): ReactNode {
  const [given] = Object.keys(membersIn(value));
  const [chosen, choose] = useState(given ?? propertiesOf(schema)[0]![0]);
  const name = given ?? chosen;
  const choices = propertiesOf(schema).map(([key]) => ({ value: key, label: humanised(key) }));
  const pick = (picked = name): void => {
    choose(picked);
    onChange({});
  };
  return (
    <div className="fields">
      <Picker label="Kind" required choices={choices} value={name} onChange={pick} />
      <Field
        key={name}
        name={name}
        path={`${path}.${name}`}
        schema={schema.properties![name]!}
        required
        value={membersIn(value)[name]}
        onChange={(member) => onChange(withMember({}, name, member))}
      />
    </div>
  );
}

export const Removable = ({
  name,
  onRemove,
  children,
}: {
  name: string;
  onRemove?: () => void;
  children: ReactNode;
}): ReactNode => (
  <Group gap={4} wrap="nowrap" align="flex-start">
    <div style={{ flex: 1, minWidth: 0 }}>{children}</div>
    {onRemove && <CloseButton mt={4} aria-label={`Remove ${name}`} onClick={onRemove} />}
  </Group>
);

function Items(props: FieldProps): ReactNode {
  const { name, path, schema, value = [] } = props;
  const items = value as unknown[];
  const keep = keeping(props);
  const isPlain = !schema.items!.properties;
  return (
    <div className="fields narrow">
      {items.map((item, index) => {
        const title = `${humanised(name)} ${index + 1}`;
        const remove =
          items.length > (props.required ? (schema.minItems ?? 0) : 0)
            ? () => keep(items.toSpliced(index, 1))
            : undefined;
        return (
          <div key={index} className={isPlain ? undefined : 'wide item'}>
            <Removable name={title} onRemove={remove}>
              <Field
                name={name}
                path={`${path}.${index}`}
                schema={schema.items!}
                required
                labels={{ 'aria-label': title }}
                value={item}
                onChange={(changed) => keep(items.with(index, changed))}
              />
            </Removable>
          </div>
        );
      })}
      {items.length < (schema.maxItems ?? Infinity) && (
        <div>
          <Button
            variant="default"
            size="xs"
            leftSection={<IconPlus size={14} />}
            aria-label={`Add to ${humanised(name)}`}
            onClick={() => keep([...items, blankOf(schema.items!)])}
          >
            Add
          </Button>
        </div>
      )}
    </div>
  );
}

function MapMembers(props: FieldProps): ReactNode {
  const { path, schema, value } = props;
  const member = memberOf(schema)!;
  const values = membersIn(value);
  const keep = keeping(props);
  const choices = useChoices(props.name, schema);
  const add = (key: string, name?: string): void =>
    keep({ ...values, [key]: member.properties?.name ? { ...membersIn(blankOf(member)), name } : blankOf(member) });
  return (
    <Stack gap="sm">
      {Object.entries(values).map(([key, item]) => {
        const label = choices?.find((choice) => choice.value === key)?.label ?? nameIn(item, humanised(key));
        return (
          <Removable key={key} name={label} onRemove={() => keep(withMember(values, key, undefined))}>
            <Field
              name={key}
              path={`${path}.${key}`}
              schema={member}
              required
              labels={{ label }}
              value={item}
              onChange={(changed) => keep({ ...values, [key]: changed })}
            />
          </Removable>
        );
      })}
      {choices ? (
        <Picker
          aria-label={`Add to ${humanised(props.name)}`}
          placeholder="add one"
          choices={choices.filter((choice) => !Object.hasOwn(values, choice.value))}
          value={undefined}
          onChange={(key) => key && add(key)}
        />
      ) : (
        <AddByName
          label={`Add to ${humanised(props.name).toLowerCase()}`}
          onAdd={(name) => add(idFor(name, Object.keys(values), 'item'), name)}
        />
      )}
    </Stack>
  );
}
