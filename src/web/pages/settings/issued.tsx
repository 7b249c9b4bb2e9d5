import { Button, Code, Group, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { invitationCards, type Card } from '../../../reports/formats/invitation-cards.js';
import { CopyButton } from '../../parts/copy-button.js';
import { Notice } from '../../parts/notice.js';
import { printPage } from '../../parts/print.js';
import { useCampaign } from '../../shell/campaign.js';
import { counted } from '../../words.js';

const One = ({ url }: Card): ReactNode => (
  <>
    <img
      src={`data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 4 }))}`}
      alt="The link as a QR code"
      width={240}
      height={240}
      style={{ alignSelf: 'center', borderRadius: 8 }}
    />
    <Group gap="xs" wrap="nowrap" align="flex-end">
      <TextInput flex={1} label="Link" readOnly value={url} onFocus={(event) => event.target.select()} />
      <CopyButton text={url}>Copy</CopyButton>
    </Group>
    <Text size="sm" c="dimmed">
      It is shown this once. Whoever has it can sign in, until you revoke it.
    </Text>
  </>
);

function Many({ cards }: { cards: readonly Card[] }): ReactNode {
  const { name } = useCampaign().overview;
  const lines = cards.map((card) => `${card.name}\t${card.url}`).join('\n');
  return (
    <>
      <Text size="sm">
        They are shown this once, so print or copy them now. Whoever has one can sign in, until you revoke it.
      </Text>
      <Button leftSection={<IconPrinter size={16} />} onClick={() => printPage(invitationCards(name, cards))}>
        Print the QR codes, to cut up
      </Button>
      <Textarea label="Links" readOnly rows={5} wrap="off" value={lines} />
      <CopyButton text={lines}>Copy the links</CopyButton>
    </>
  );
}

export const titleOfIssued = (cards: readonly Card[]): string =>
  cards.length === 1 ? `${cards[0]!.name}’s link` : counted(cards.length, 'link');

export const Issued = ({ cards }: { cards: readonly Card[] }): ReactNode => (
  <Stack>
    {/^(127\.|localhost$|\[::1\]$)/.test(new URL(cards[0]!.url).hostname) && (
      <Notice tone="warn">
        {cards.length > 1 ? 'These links work' : 'This link works'} on this computer only. For the table’s phones, start
        Daybook with <Code>daybook serve --lan</Code> and invite again.
      </Notice>
    )}
    {cards.length === 1 ? <One {...cards[0]!} /> : <Many cards={cards} />}
  </Stack>
);
