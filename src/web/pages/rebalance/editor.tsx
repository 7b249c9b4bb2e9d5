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

const isCatalogue = ([, schema]: Property): boolean => memberOf(schema)?.properties?.name !== undefined;

const wordsIn = (name: string, schema: Schema): string =>
  [humanised(name), schema.description, ...propertiesOf(schema).map((property) => wordsIn(...property))].join(' ');

/** The rules document as a form: one catalogue at a time, or everything else. */
export function Editor(editing: Editing): ReactNode {
  const { draft, onChange } = editing;
  const { system, overview } = useCampaign();
  const { schema, catalogues } = system.rules;
  const all = propertiesOf(schema);
  const lists = all.filter(isCatalogue).map(([name]) => name);
  const levelled = overview.layout.levels.map(({ path }) => path.split('.')[0]!);
  const [part, choose] = useState(
    [...levelled, ...Object.keys(catalogues)].find((name) => lists.includes(name)) ?? GENERAL,
  );
  const [search, setSearch] = useState('');
  const parts = [
    ...lists.map((value) => ({ value, label: humanised(value) })),
    { value: GENERAL, label: 'Other rules' },
  ];
  const general = all.filter((property) => !isCatalogue(property) && matches(wordsIn(...property), search));

  return (
    <>
      <div className="finder">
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
        <Stack className="scroller" tabIndex={0} role="group" aria-label="Other rules" pt="xs">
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
          onAdded={() => setSearch('')}
          {...editing}
        />
      )}
    </>
  );
}
