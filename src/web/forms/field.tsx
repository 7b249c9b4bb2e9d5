// A field for any schema. These four call one another, as schemas nest.
import { Button, CloseButton, Group, Stack, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { use, useState, type ReactNode } from 'react';
import type { Schema } from '../api/types.js';
import { Fold } from '../parts/fold.js';
import { membersIn, nameIn, withMember, type Values } from '../values.js';
import { capitalised, humanised, idFor } from '../words.js';
import { AddByName } from './add-by-name.js';
import { FormScope, worded } from './choices.js';
import { Inherited } from './inherited.js';
import { Picker } from './inputs.js';
import { useKinds } from './kinds.js';
import { isWithin } from './labels.js';
import { PlainField, WordsField, type FieldProps } from './plain-field.js';
import { RulesScope, useOffered } from './rules-scope.js';
import {
  blankOf,
  isFilledIn,
  isNumeric,
  isRequired,
  memberOf,
  namedBlankOf,
  propertiesOf,
  wordingOf,
  type Property,
} from './schema.js';

const [MOST_UNFOLDED, FIRST_FIELDS, LONG_LIST] = [6, 3, 1_000];

export function Field(props: FieldProps): ReactNode {
  const { name, path, schema, labels } = props;
  const isInRules = use(RulesScope) !== undefined;
  const kinds = useKinds(name, schema, props.value);
  if (isInRules && schema.items && isNumeric(schema.items) && schema.maxItems! >= LONG_LIST)
    return <PlainField {...props} />;
  if (schema.items?.type === 'string') return <WordsField {...props} />;
  const Members = schema.items ? Items : memberOf(schema) ? MapMembers : kinds ? OneOf : Fields;
  if (Members === Fields && !schema.properties) return <PlainField {...props} />;
  const { label, description, placeholder } = labels ?? wordingOf(name, schema);
  return (
    <fieldset className="group wide" data-path={path} aria-label={labels?.['aria-label']}>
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
  /** What gives the fields that the object lacks. */
  parent?: { readonly name: string; readonly values: Values };
};

/** The fields of an object. Those that are rare and empty are folded away. */
export function Fields(props: FieldsProps): ReactNode {
  const { path, schema, value, only, parent } = props;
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
  const hasError = (name: string): boolean => isWithin(errorPath, pathTo(name));
  const isInherited = (name: string): boolean => parent?.values[name] !== undefined;
  const shown = rare.filter(
    ([name]) => unfolded || name in values || isInherited(name) || edited.includes(name) || hasError(name),
  );
  const isScores =
    all.length > 1 && all.every(([, field]) => isNumeric(field) && (field.description ?? '').length < 13);

  function change(name: string, member: unknown): void {
    if (!edited.includes(name)) setEdited([...edited, name]);
    keeping(props)(withMember(values, name, member));
  }

  function fieldFor([name, field]: Property): ReactNode {
    const own = { path: pathTo(name), value: values[name], onChange: (member: unknown) => change(name, member) };
    // Over an inherited value, an empty list or a "no" has a meaning, so it is kept.
    const required = isInherited(name) || (isRequired(schema, name) && (props.required || value !== undefined));
    const input = <Field key={name} name={name} schema={field} required={required} {...own} />;
    if (!parent || !isInherited(name)) return input;
    return (
      <Inherited
        key={name}
        label={wordingOf(name, field).label}
        from={parent.name}
        inherited={parent.values[name]}
        {...own}
      >
        {input}
      </Inherited>
    );
  }

  return (
    <div className={isScores ? 'fields narrow' : 'fields'}>
      {[...all.filter(isUsual), ...shown].map(fieldFor)}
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

/** "Or a group" is said of a field that stands beside the others. */
const onItsOwn = (schema: Schema): Schema => ({
  ...schema,
  description: capitalised(schema.description?.replace(/^Or /, '') ?? ''),
});

/** An object that is of just one of some kinds, such as a trait's cost. */
function OneOf({ name, path, schema, required, value, onChange }: FieldProps): ReactNode {
  const kinds = useKinds(name, schema, value)!;
  const values = membersIn(value);
  const given = kinds.find(([first]) => first! in values)?.[0];
  // The kind stays while its field is empty, so that it can be typed anew.
  const [chosen, choose] = useState(given);
  const kind = value === undefined && !required ? undefined : (given ?? chosen ?? kinds[0]![0]);
  const fields = kinds.find(([first]) => first === kind) ?? [];
  function change(picked: string | undefined, changed: Values): void {
    choose(picked);
    onChange(picked === undefined ? undefined : changed);
  }
  return (
    <div className="fields">
      <Picker
        label="Kind"
        placeholder={required ? undefined : 'none'}
        required={required}
        choices={kinds.map(([first]) => worded(first!))}
        value={kind}
        onChange={(picked) => change(picked, {})}
      />
      {fields.map((field) => (
        <Field
          key={field}
          name={field}
          path={`${path}.${field}`}
          schema={onItsOwn(schema.properties![field]!)}
          required={field === kind}
          value={values[field]}
          onChange={(member) => change(kind, withMember(values, field, member))}
        />
      ))}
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
  const choices = useOffered(props.name, schema);
  const [newest, setNewest] = useState<string>();
  const refused = use(FormScope).refusal?.path;
  const isNamed = member.properties?.name !== undefined;
  function add(key: string, name?: string): void {
    setNewest(key);
    keep({ ...values, [key]: namedBlankOf(member, name) });
  }
  return (
    <Stack gap={isNamed ? 2 : 'sm'}>
      {Object.entries(values).map(([key, item]) => {
        const label = choices?.find((choice) => choice.value === key)?.label ?? nameIn(item, humanised(key));
        const field = (
          <Field
            name={key}
            path={`${path}.${key}`}
            schema={member}
            required
            labels={isNamed ? { 'aria-label': label } : { label }}
            value={item}
            onChange={(changed) => keep({ ...values, [key]: changed })}
          />
        );
        return (
          <Removable key={key} name={label} onRemove={() => keep(withMember(values, key, undefined))}>
            {isNamed ? (
              <Fold
                title={label}
                startsOpen={key === newest || !isFilledIn(member, item) || isWithin(refused, `${path}.${key}`)}
              >
                {field}
              </Fold>
            ) : (
              field
            )}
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
