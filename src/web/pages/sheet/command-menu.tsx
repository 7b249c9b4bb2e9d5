import { Button, Modal, Stack, Text, UnstyledButton, type ButtonProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPencil } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Sheet } from '../../api/types.js';
import { useAsk } from '../../forms/ask.js';
import { ASK_THE_GM } from '../../parts/approval.js';
import { Search } from '../../parts/search.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { matches } from '../../words.js';
import { proposable, recordable, type Offer } from './offers.js';

interface MenuProps extends ButtonProps {
  verb: string;
  title: string;
  searching: string;
  offers: readonly Offer[];
}

function OfferMenu({ verb, title, searching, offers, ...button }: MenuProps): ReactNode {
  const ask = useAsk();
  const [opened, { open, close }] = useDisclosure();
  const [search, setSearch] = useState('');
  const found = offers.filter(({ label, summary }) => matches(`${label} ${summary}`, search));

  function pick({ question }: Offer): void {
    close();
    setSearch('');
    ask(question);
  }

  return (
    <>
      <Button {...button} onClick={open}>
        {verb}…
      </Button>
      <Modal
        opened={opened}
        onClose={close}
        title={title}
        size="32rem"
        xOffset={8}
        transitionProps={{ exitDuration: 0 }}
      >
        <Stack gap="xs">
          <Search label={searching} value={search} onChange={setSearch} />
          <Some items={found} first={100}>
            {(offer) => (
              <UnstyledButton className="prospect" onClick={() => pick(offer)}>
                <span className="label">
                  <Text span inherit fw={600}>
                    {offer.label}
                  </Text>
                  <small data-tone="plain">{offer.summary}</small>
                </span>
              </UnstyledButton>
            )}
          </Some>
        </Stack>
      </Modal>
    </>
  );
}

interface Props {
  sheet: Sheet;
  disabled?: boolean;
}

export const RecordMenu = ({ sheet, disabled }: Props): ReactNode => (
  <OfferMenu
    verb="Record"
    title={`Record for ${sheet.name}`}
    searching="Search what can be recorded"
    offers={recordable(useCampaign(), sheet)}
    leftSection={<IconPencil size={16} />}
    disabled={disabled}
  />
);

export const AskMenu = ({ sheet, disabled }: Props): ReactNode => (
  <OfferMenu
    verb={ASK_THE_GM}
    title={`Ask for ${sheet.name}`}
    searching="Search what can be asked for"
    offers={proposable(useCampaign(), sheet)}
    variant="default"
    disabled={disabled}
  />
);
