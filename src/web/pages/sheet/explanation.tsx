import { Button, Drawer, Group, Stack, Text, Title } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useReport } from '../../api/reading.js';
import type { Api } from '../../api/types.js';
import { correctionsOf } from '../../parts/corrections.js';
import { Loaded } from '../../parts/loaded.js';
import { namesAt } from '../../parts/readings.js';
import { Some } from '../../parts/some.js';
import { byline, CorrectionMenu, Corrections } from '../../parts/story.js';
import { useCampaign } from '../../shell/campaign.js';
import { dayRange, figure, signed } from '../../words.js';

const [FIRST_TERMS, MOST_TERMS] = [30, 1_000];

interface Question {
  character: string;
  path: string;
  day?: number;
}

/** A term's row of history has what an amendment starts from. It is fetched when its menu opens. */
function TermCorrections({ character, term }: { character: string; term: Api['Term'] }): ReactNode {
  const campaign = useCampaign();
  const rows = useReport('history', { character, day: term.day, live: true, limit: MOST_TERMS }).data?.rows;
  const own = rows?.filter(({ entries }) => entries.includes(term.entries[0]!));
  return <Corrections questions={own?.slice(0, 1).flatMap((row) => correctionsOf(campaign, row))} />;
}

const Workings = ({ sentences }: { sentences?: readonly string[] }): ReactNode =>
  sentences?.map((sentence) => (
    <p key={sentence} className="working">
      {sentence}
    </p>
  ));

function TermLine({
  character,
  term,
  names,
}: {
  character: string;
  term: Api['Term'];
  names: readonly string[];
}): ReactNode {
  const { day, lastDay, sentence, recorded, change, total, entries } = term;
  const mayCorrect = useCampaign().actsFor(character) && recorded && entries.length > 0;
  return (
    <div className="story-line" data-standing="live">
      <div className="when">{dayRange(day, lastDay)}</div>
      <div className="what">
        <p>{sentence}</p>
        <Workings sentences={term.workings} />
        {recorded?.note && <q>{recorded.note}</q>}
        {recorded && <small>{byline(recorded)}</small>}
      </div>
      <div className="moved">
        {change !== 0 && (
          <div>
            <b data-tone={change > 0 ? 'good' : undefined}>{signed(change)}</b>{' '}
            <small data-tone="plain">→ {names[total - 1] ?? figure(total)}</small>
          </div>
        )}
      </div>
      {mayCorrect && (
        <CorrectionMenu of={sentence}>
          <TermCorrections character={character} term={term} />
        </CorrectionMenu>
      )}
    </div>
  );
}

function Answer(question: Question): ReactNode {
  const [last, setLast] = useState(FIRST_TERMS);
  const names = namesAt(useCampaign().overview.layout, question.path);
  const explanation = useReport('explain', { ...question, last });
  return (
    <Loaded query={explanation}>
      {({ name, label, value, parts = [], workings, terms, rules }) => (
        <Stack>
          <div>
            <div className="eyebrow">
              {name}: {label}
            </div>
            <Text className="numeral" fz="2.4rem" lh={1.1} fw={600}>
              {names[value - 1] ?? figure(value)}
            </Text>
          </div>
          <div className="forecast">
            <Workings sentences={workings} />
          </div>
          {parts.length > 0 && (
            <div className="forecast changes">
              <Some items={parts} first={20} label="What it is made of">
                {(part) => (
                  <Group justify="space-between" fz="sm">
                    {part.label} <b>{figure(part.value)}</b>
                  </Group>
                )}
              </Some>
            </div>
          )}
          <div className="story">
            <Title order={3}>How it came about, newest first</Title>
            {terms.length === 0 && <Text size="sm">No entry has touched it.</Text>}
            <Some
              items={terms.toReversed()}
              first={FIRST_TERMS}
              keyOf={({ entries, day, sentence }) => `${entries[0]} ${day} ${sentence}`}
            >
              {(term) => <TermLine character={question.character} term={term} names={names} />}
            </Some>
            {terms.length > last && last < MOST_TERMS && (
              <Button variant="subtle" size="compact-sm" ml={-8} onClick={() => setLast(MOST_TERMS)}>
                Go further back
              </Button>
            )}
          </div>
          {rules.length > 1 && (
            <div>
              <Title order={3}>The rule changes behind it</Title>
              <Some items={rules.slice(1)} first={5}>
                {(rule) => (
                  <Text size="sm">
                    {rule.sentence} {rule.note && <q>{rule.note}</q>}
                  </Text>
                )}
              </Some>
            </div>
          )}
        </Stack>
      )}
    </Loaded>
  );
}

export function Explanation({
  path,
  onClose,
  ...rest
}: Omit<Question, 'path'> & { path?: string; onClose: () => void }): ReactNode {
  return (
    <Drawer opened={path !== undefined} onClose={onClose} position="right" size="30rem" title="Why this number?">
      {path && <Answer key={path} path={path} {...rest} />}
    </Drawer>
  );
}
