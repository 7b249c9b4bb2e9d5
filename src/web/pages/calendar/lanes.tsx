import './lanes.css';
import { Anchor } from '@mantine/core';
import type { CSSProperties, ReactNode } from 'react';
import type { Api } from '../../api/types.js';
import { useAsk } from '../../forms/ask.js';
import { priceOf } from '../../parts/forecast.js';
import { Tag } from '../../parts/notice.js';
import { Empty } from '../../parts/page.js';
import { isGone, useCampaign } from '../../shell/campaign.js';
import { counted, dayRange, figure } from '../../words.js';

interface Props {
  trainees: readonly Api['Trainee'][];
  from: number;
  length: number;
}

/** A lane of days for each character. The lists below it say the same in words. */
export function Lanes({ trainees, from, length }: Props): ReactNode {
  const campaign = useCampaign();
  const ask = useAsk();
  const { today, pools } = campaign.overview;
  const isShown = (day: number): boolean => day >= from && day < from + length;
  const over = (first: number, last = first): CSSProperties => ({
    gridColumn: `${Math.max(first - from, 0) + 1} / ${Math.min(last - from + 1, length) + 1}`,
  });
  const weeks = Array.from({ length: length / 7 }, (_, week) => from + week * 7);
  const inPlay = trainees.filter(
    ({ character, days }) => days > 0 || campaign.sheets.some((sheet) => sheet.id === character && !isGone(sheet)),
  );
  if (inPlay.length === 0 && campaign.party.others.length > 0)
    return <Empty title="Sheets are private">Only a character’s player and the GM see their days.</Empty>;
  if (inPlay.length === 0) return <Empty title="No characters yet">Each will have a lane here.</Empty>;

  return (
    <div className="lanes" style={{ '--days': length } as CSSProperties}>
      <div className="lane" aria-hidden>
        <div />
        <div className="days eyebrow">
          {weeks.map((day) => (
            <span key={day} style={over(day, day + 6)}>
              {figure(day)}
            </span>
          ))}
        </div>
      </div>
      {inPlay.map(({ character, name, spells, toCome, ahead, days, moved }) => (
        <div key={character} className="lane">
          <div className="who">
            <b>{name}</b>
            {days > 0 && (
              <small data-tone="plain">
                {[counted(days, 'day'), priceOf(pools, moved)].filter(Boolean).join(' · ')}
              </small>
            )}
            {ahead > 0 && <Tag tone="warn">{counted(ahead, 'day')} ahead</Tag>}
            {ahead > 0 && campaign.actsAsGm && (
              <Anchor
                component="button"
                size="xs"
                aria-label={`Interrupt ${name}`}
                onClick={() =>
                  ask({ title: `Interrupt ${name}’s training`, command: { type: 'interrupt-training', character } })
                }
              >
                Interrupt
              </Anchor>
            )}
          </div>
          <div className="days track" aria-hidden>
            {isShown(today) && <i className="today" style={over(today)} />}
            {spells
              .filter(({ day, lastDay }) => lastDay >= from && day < from + length)
              .map(({ day, lastDay, deed }) => (
                <i
                  key={day}
                  className="spell"
                  style={over(day, lastDay)}
                  title={`${dayRange(day, lastDay)}: ${deed}`}
                />
              ))}
            {toCome
              .filter(({ day }) => isShown(day))
              .map(({ day, sentence }, index) => (
                <i key={index} className="due" style={over(day)} title={sentence} />
              ))}
          </div>
        </div>
      ))}
      <p className="key eyebrow" aria-hidden>
        <i className="spell" /> Training <i className="today" /> Today <i className="due" /> Decay or a duty to come
      </p>
    </div>
  );
}
