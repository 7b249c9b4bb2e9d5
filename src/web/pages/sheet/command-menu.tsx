import { Button, Modal, Stack, Text, UnstyledButton } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPencil } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { CommandDescription, Sheet } from '../../api/types.js';
import { useAsk } from '../../forms/ask.js';
import { isTypeable, propertiesOf } from '../../forms/schema.js';
import { Search } from '../../parts/search.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { matches, titleOf } from '../../words.js';

/** Corrections and rule changes start from the history and the rules, which supply what nobody types. */
const isAboutOneCharacter = ({ type, schema }: CommandDescription): boolean =>
  type !== 'create-character' &&
  'character' in (schema.properties ?? {}) &&
  propertiesOf(schema).every(([, field]) => isTypeable(field));

/** Everything that this user can record for a character. */
export function CommandMenu({ sheet, disabled }: { sheet: Sheet; disabled: boolean }): ReactNode {
  const campaign = useCampaign();
  const ask = useAsk();
  const [opened, { open, close }] = useDisclosure();
  const [search, setSearch] = useState('');
  const commands = campaign.system.commands
    .filter((command) => isAboutOneCharacter(command) && campaign.may(command.type, sheet))
    .filter(({ type }) => type !== campaign.guide.rolls?.command)
    .filter(({ type, summary }) => matches(`${titleOf(type)} ${summary}`, search))
    .sort((a, b) => Number(a.shared) - Number(b.shared));

  function pick({ type, summary }: CommandDescription): void {
    close();
    setSearch('');
    ask({ title: `${titleOf(type)}: ${sheet.name}`, lead: summary, command: { type, character: sheet.id } });
  }

  return (
    <>
      <Button leftSection={<IconPencil size={16} />} disabled={disabled} onClick={open}>
        Record…
      </Button>
      <Modal
        opened={opened}
        onClose={close}
        title={`Record for ${sheet.name}`}
        size="32rem"
        xOffset={8}
        transitionProps={{ exitDuration: 0 }}
      >
        <Stack gap="xs">
          <Search label="Search what can be recorded" value={search} onChange={setSearch} />
          <Some items={commands} first={100} keyOf={({ type }) => type}>
            {(command) => (
              <UnstyledButton className="prospect" onClick={() => pick(command)}>
                <span className="label">
                  <Text span inherit fw={600}>
                    {titleOf(command.type)}
                  </Text>
                  <small data-tone="plain">{command.summary}</small>
                </span>
              </UnstyledButton>
            )}
          </Some>
        </Stack>
      </Modal>
    </>
  );
}
