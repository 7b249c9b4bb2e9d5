import { Button, Checkbox, Group, Stack, Tabs } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import { lazy, Suspense, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useSettled } from '../../api/previewing.js';
import { named } from '../../forms/choices.js';
import { Picker } from '../../forms/inputs.js';
import { Waiting } from '../../parts/loaded.js';
import { Page } from '../../parts/page.js';
import { Search } from '../../parts/search.js';
import { useCampaign } from '../../shell/campaign.js';
import { titleOf } from '../../words.js';
import { Downloads } from './downloads.js';
import { HistoryPages, type Filter } from './history-pages.js';
import { SkillPicker } from './skill-picker.js';

const Charts = lazy(() => import('./charts.js'));

/** The search, which lasts as long as the browser's tab. */
interface Sought extends Pick<Filter, 'type' | 'skill'> {
  readonly words: string;
  readonly struck: boolean;
}

const EVERYTHING: Sought = { words: '', struck: true };

function Entries({ character, session }: Pick<Filter, 'character' | 'session'>): ReactNode {
  const { id, system } = useCampaign();
  const [sought, setSought] = useSessionStorage<Sought>({
    key: `history ${id}`,
    defaultValue: EVERYTHING,
    getInitialValueInEffect: false,
  });
  const seek = (changes: Partial<Sought>): void => setSought({ ...sought, ...changes });
  const { words, type, skill, struck } = sought;
  const [search] = useSettled(words.trim() || undefined);
  const filter = { character, session, search, type, skill, live: struck ? undefined : true };
  const kinds = [...system.commands.map((command) => command.type), 'calendar']
    .sort()
    .map((value) => ({ value, label: titleOf(value) }));
  return (
    <Stack className="panel" gap="sm">
      <Group gap="sm">
        <Search
          label="Search the history"
          flex="3 1 14rem"
          value={words}
          onChange={(typed) => seek({ words: typed })}
        />
        <div style={{ flex: '1 1 9rem' }}>
          <Picker
            aria-label="Kind of entry"
            placeholder="Any kind"
            choices={kinds}
            value={type}
            onChange={(picked) => seek({ type: picked })}
          />
        </div>
        <SkillPicker character={character} value={skill} onChange={(picked) => seek({ skill: picked })} />
        <Checkbox
          label="With what was undone"
          checked={struck}
          onChange={(event) => seek({ struck: event.target.checked })}
        />
      </Group>
      <HistoryPages key={JSON.stringify(filter)} filter={filter} />
    </Stack>
  );
}

export default function History(): ReactNode {
  const campaign = useCampaign();
  const [address, setAddress] = useSearchParams();
  const readable = [...campaign.sheets, ...campaign.party.funds];
  const whose = readable.find(({ id }) => id === address.get('character'))?.id;
  // A fund has entries, but no charts or reports of its own.
  const character = campaign.sheetOf(whose)?.id;
  const session = Number(address.get('session')) || undefined;
  const set = (name: string, value?: string | null): void =>
    setAddress(
      [...[...address].filter(([key]) => key !== name), ...(value ? [[name, value]] : [])] as [string, string][],
      { replace: true },
    );

  const actions = (
    <>
      {session && (
        <Button variant="default" onClick={() => set('session')}>
          All sessions
        </Button>
      )}
      <Picker
        aria-label="Whose history"
        placeholder="Everyone"
        choices={named(readable)}
        value={whose}
        onChange={(id) => set('character', id)}
      />
    </>
  );
  return (
    <Page title={session ? `History of session ${session}` : 'History'} actions={actions}>
      <Tabs value={address.get('view') ?? 'entries'} onChange={(view) => set('view', view)} keepMounted={false}>
        <Tabs.List mb="md">
          <Tabs.Tab value="entries">Entries</Tabs.Tab>
          <Tabs.Tab value="charts">Charts</Tabs.Tab>
          <Tabs.Tab value="reports">Reports</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="entries">
          <Entries character={whose} session={session} />
        </Tabs.Panel>
        <Tabs.Panel value="charts">
          <Suspense fallback={<Waiting />}>
            <Charts key={character} character={character} />
          </Suspense>
        </Tabs.Panel>
        <Tabs.Panel value="reports">
          <Downloads character={character} />
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
