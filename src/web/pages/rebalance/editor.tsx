import { Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Schema } from '../../api/types.js';
import { Field } from '../../forms/field.js';
import { Picker } from '../../forms/inputs.js';
import { isRequired, memberOf, propertiesOf, type Property } from '../../forms/schema.js';
import { Search } from '../../parts/search.js';
import { useCampaign } from '../../shell/campaign.js';
import { withMember } from '../../values.js';
import { humanised, matches } from '../../words.js';
import { Catalogue, type Editing } from './catalogue.js';
import { Readout } from './readout.js';

const GENERAL = '-';

const bringIntoSight = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

const wordsIn = (name: string, schema: Schema): string =>
  [humanised(name), schema.description, ...propertiesOf(schema).map((property) => wordsIn(...property))].join(' ');

/** The rules document as a form: one catalogue at a time, or everything else. It opens at the path `sought`. */
export function Editor({ sought, ...editing }: Editing & { sought?: string }): ReactNode {
  const { draft, onChange } = editing;
  const { system, overview } = useCampaign();
  const { schema, catalogues } = system.rules;
  const all = propertiesOf(schema);
  const isCatalogue = ([name, field]: Property): boolean =>
    memberOf(field)?.properties?.name !== undefined || Object.hasOwn(catalogues, name);
  const [soughtPart, soughtItem] = sought?.split('.') ?? [];
  const lists = all.filter(isCatalogue).map(([name]) => name);
  const levelled = overview.layout.levels.map(({ path }) => path.split('.')[0]!);
  const [part, choose] = useState(
    (soughtPart ? [soughtPart] : [...levelled, ...Object.keys(catalogues)]).find((name) => lists.includes(name)) ??
      GENERAL,
  );
  const [search, setSearch] = useState('');
  const others = all.filter((property) => !isCatalogue(property)).map(([name]) => name);
  const otherwise = others.length <= 2 ? humanised(others.join(', ')) || 'Other rules' : 'Other rules';
  const parts = [...lists.map((value) => ({ value, label: humanised(value) })), { value: GENERAL, label: otherwise }];
  const general = all.filter((property) => !isCatalogue(property) && matches(wordsIn(...property), search));

  return (
    <>
      <div className="finder" ref={sought ? bringIntoSight : undefined}>
        <Picker
          aria-label="Part of the rules"
          required
          choices={parts}
          value={part}
          onChange={(picked) => choose(picked ?? GENERAL)}
        />
        <Search label="Search the rules" placeholder="Search" value={search} onChange={setSearch} />
      </div>
      {part === GENERAL ? (
        <Stack className="scroller" tabIndex={0} role="group" aria-label={otherwise} pt="xs">
          {general.map(([name, field]) =>
            onChange ? (
              <Field
                key={name}
                name={name}
                path={name}
                schema={field}
                required={isRequired(schema, name)}
                value={draft[name]}
                onChange={(value) => onChange(withMember(draft, name, value))}
              />
            ) : (
              <Readout key={name} values={{ [name]: draft[name] }} />
            ),
          )}
        </Stack>
      ) : (
        <Catalogue
          key={part}
          name={part}
          item={memberOf(schema.properties![part]!)!}
          search={search}
          sought={part === soughtPart ? soughtItem : undefined}
          onAdded={() => setSearch('')}
          {...editing}
        />
      )}
    </>
  );
}
