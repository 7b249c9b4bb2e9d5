import './story.css';
import { ActionIcon, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Api, Row } from '../api/types.js';
import { useAsk } from '../forms/ask.js';
import type { Question } from '../forms/question.js';
import { useCampaign } from '../shell/campaign.js';
import { dayRange, realDate } from '../words.js';
import { correctionsOf } from './corrections.js';
import { inUnits } from './forecast.js';
import { Tag } from './notice.js';

export const byline = ({ actor, approvedBy, recordedAt }: Api['Signature']): string =>
  [actor, approvedBy && `approved by ${approvedBy}`, realDate(recordedAt)].filter(Boolean).join(', ');

export function Corrections({ questions }: { questions: readonly Question[] | undefined }): ReactNode {
  const ask = useAsk();
  if (!questions) return <Menu.Item disabled>Loading…</Menu.Item>;
  if (questions.length === 0) return <Menu.Item disabled>Only the GM can correct this</Menu.Item>;
  return questions.map((question) => (
    <Menu.Item key={question.title} onClick={() => ask(question)}>
      {question.title}
    </Menu.Item>
  ));
}

export const CorrectionMenu = ({ of, children }: { of: string; children: ReactNode }): ReactNode => (
  <Menu>
    <Menu.Target>
      <ActionIcon variant="subtle" color="gray" className="menu" aria-label={`Correct: ${of}`}>
        <IconDots size={18} />
      </ActionIcon>
    </Menu.Target>
    <Menu.Dropdown>{children}</Menu.Dropdown>
  </Menu>
);

function Moved({ row: { moved, balances } }: { row: Row }): ReactNode {
  const { pools } = useCampaign().overview;
  return Object.entries(moved).map(([pool, amount]) => (
    <div key={pool}>
      <b data-tone={amount > 0 ? 'good' : undefined}>
        {amount > 0 && '+'}
        {inUnits(pools, pool, amount)}
      </b>
      {balances && (
        <small data-tone={(balances[pool] ?? 0) < 0 ? 'harm' : 'plain'}>
          {' '}
          → {inUnits(pools, pool, balances[pool] ?? 0)}
        </small>
      )}
    </div>
  ));
}

/** One line of a history, with the ways to correct it. */
function StoryLine({ row, named }: { row: Row; named: boolean }): ReactNode {
  const corrections = correctionsOf(useCampaign(), row);
  const { recorded, struckBy, standing, findings, origin } = row;
  return (
    <div className="story-line" data-standing={standing}>
      <div className="when">
        {dayRange(row.day, row.lastDay)}
        {row.gameDate && <small> {row.gameDate}</small>}
      </div>
      <div className="what">
        <p className="sentence">
          {named && row.name && <b>{row.name}: </b>}
          {row.sentence}
        </p>
        {recorded?.note && <q>{recorded.note}</q>}
        {recorded?.gmNote && (
          <p>
            <Tag>GM only</Tag> {recorded.gmNote}
          </p>
        )}
        {findings.map(({ message, waivedBy }, index) => (
          <p key={index} data-tone={waivedBy ? 'plain' : 'harm'}>
            {message} {waivedBy && '(The GM let it stand.)'}
          </p>
        ))}
        <small>
          {struckBy && <Tag>{`${standing === 'voided' ? 'Taken back' : 'Amended'} by ${byline(struckBy)}`}</Tag>}
          {row.overridden && <Tag tone="warn">Allowed by the GM</Tag>}
          {row.amendedBy && <Tag>Amendment</Tag>}
          {recorded && `${byline(recorded)} · entry ${recorded.seq}`}
          {origin && ` · ${origin.file}, row ${origin.row}`}
        </small>
      </div>
      <div className="moved">
        <Moved row={row} />
      </div>
      {corrections.length > 0 && (
        <CorrectionMenu of={row.deed}>
          <Corrections questions={corrections} />
        </CorrectionMenu>
      )}
    </div>
  );
}

export const Story = ({ rows, named }: { rows: readonly Row[]; named: boolean }): ReactNode => (
  <ul className="ruled story">
    {rows.map((row) => (
      <li key={[row.seq ?? row.sentence, row.amendedBy, row.character, row.day].join()}>
        <StoryLine row={row} named={named} />
      </li>
    ))}
  </ul>
);
