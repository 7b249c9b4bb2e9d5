import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Api } from '../api/types.js';
import { useAsk } from '../forms/ask.js';
import { useCampaign } from '../shell/campaign.js';
import { nameIn, withValueAt } from '../values.js';
import { capitalised } from '../words.js';
import { Panel } from './page.js';
import { Some } from './some.js';

const PRICE = /\.(bxp|cost|price)\b/;

type Line = Api['OwnRule'] & Pick<Api['PartyMember'], 'sheet'>;

/** An item that only this character has cannot go back to anything. */
function BackToCommon({ line: { sheet, path, value, common, sentence } }: { line: Line }): ReactNode {
  const ask = useAsk();
  if (common === null && nameIn(value, '')) return null;
  const title = `Use the common ${PRICE.test(path) ? 'price' : 'rule'} again`;
  const command = { type: 'change-rules', character: sheet.id, patch: withValueAt({}, path.split('.'), null) };
  const lead = `${capitalised(sentence)}. Only ${sheet.name}’s rules change.`;
  return (
    <Button variant="default" size="xs" className="unprinted" onClick={() => ask({ title, lead, command })}>
      {title}
    </Button>
  );
}

interface Props {
  title: string;
  members: readonly Api['PartyMember'][];
  /** Whether each line says whose it is. */
  named?: boolean;
}

/** The prices and other rules that are set for one character, beside the common ones. */
export function OwnRules({ title, members, named }: Props): ReactNode {
  const { actsAsGm } = useCampaign();
  const lines = members.flatMap(({ sheet, ownRules }) => ownRules.map((rule) => ({ ...rule, sheet })));
  if (lines.length === 0) return null;
  return (
    <Panel title={title} className="own-rules">
      <Some items={lines} first={50} keyOf={({ sheet, path }) => `${sheet.id} ${path}`}>
        {(line) => (
          <Group justify="space-between" gap="xs">
            <Text size="sm" flex="1 1 14rem">
              {named && <b>{line.sheet.name}: </b>}
              {capitalised(line.sentence)}
            </Text>
            {actsAsGm && <BackToCommon line={line} />}
          </Group>
        )}
      </Some>
    </Panel>
  );
}
