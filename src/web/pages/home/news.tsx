import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Api, Row } from '../../api/types.js';
import { Alarms, amountsIn, Changes } from '../../parts/forecast.js';
import { Tag, type Tone } from '../../parts/notice.js';
import { Panel } from '../../parts/page.js';
import { Sentences } from '../../parts/sentences.js';
import { Some } from '../../parts/some.js';
import { byline } from '../../parts/story.js';
import { listed } from '../../words.js';
import { Settings } from '../rebalance/settings.js';

interface Item {
  readonly kind: string;
  readonly tone: Tone;
  readonly signature: Api['Signature'];
  readonly body: ReactNode;
}

const ofAward = ({ sentence, recorded }: Row): Item | [] =>
  recorded
    ? {
        kind: 'Received',
        tone: 'good',
        signature: recorded,
        body: <Sentences sentences={[sentence]} note={recorded.note} />,
      }
    : [];

const ofRuling = (ruling: Api['Ruling']): Item => ({
  kind: ruling.approved ? 'Approved' : 'Declined',
  tone: ruling.approved ? 'good' : 'harm',
  signature: ruling,
  body: <Sentences sentences={ruling.sentences} note={ruling.note} />,
});

const ofRuleChange = (change: Api['PastChange']): Item => ({
  kind: 'Rule changed',
  tone: 'warn',
  signature: change,
  body: (
    <>
      <Settings settings={change.settings} />
      <Sentences sentences={change.outcomes.length === 0 ? ['Your sheet stayed as it was.'] : []} note={change.note} />
      <Alarms outcomes={change.outcomes} />
      <div className="forecast">
        <Changes outcomes={change.outcomes} named={false} />
      </div>
    </>
  ),
});

/** Newest first. With nothing to tell, it is left out. */
export function News({ news }: { news: Api['Since'] }): ReactNode {
  const { awards = [], decisions = [], ruleChanges = [], awarded = {}, pools } = news;
  const items = [...awards.flatMap(ofAward), ...decisions.map(ofRuling), ...ruleChanges.map(ofRuleChange)];
  if (items.length === 0) return null;
  const total = awards.length > 1 && listed(amountsIn(pools, awarded));
  return (
    <Panel title="News" lead={total && `Received in all: ${total}.`}>
      <Some items={items.sort((a, b) => b.signature.seq - a.signature.seq)} first={5}>
        {({ kind, tone, signature, body }) => (
          <Stack gap={4}>
            <Text component="div" size="xs" c="dimmed">
              <Tag tone={tone}>{kind}</Tag> {byline(signature)}
            </Text>
            {body}
          </Stack>
        )}
      </Some>
    </Panel>
  );
}
