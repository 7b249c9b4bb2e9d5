import type { ReactNode } from 'react';
import { dayOf } from '../../common/calendar.js';
import type { Schema } from '../api/types.js';
import { useCampaign } from '../shell/campaign.js';
import { figure } from '../words.js';
import type { FieldLabels } from './inputs.js';
import { ParsedInput } from './number-field.js';
import { faultInNumber, numberIn, type Typed } from './numbers.js';

type Props = FieldLabels & { schema: Schema; value: unknown; onChange: (value: Typed) => void };

/** A game day, by its number or its date. */
export function DayField({ schema, ...rest }: Props): ReactNode {
  const { today, date, calendar } = useCampaign().overview;
  const { value } = rest;

  function dayIn(text: string): Typed {
    const typed = numberIn(text);
    const day = typeof typed === 'string' && calendar ? dayOf(calendar, typed) : undefined;
    return day !== undefined && day >= 0 ? day : typed;
  }

  const hints = [
    date && typeof value === 'number' && `That is day ${figure(value)}.`,
    date && value === undefined && 'A day’s number, or a date.',
    `Today is day ${figure(today)}${date ? `, ${date}` : ''}.`,
  ];
  const isNoDate = date && typeof value === 'string';
  return (
    <ParsedInput
      {...rest}
      className="wide"
      description={hints.filter(Boolean).join(' ')}
      inputMode={calendar ? 'text' : 'numeric'}
      parse={dayIn}
      fault={isNoDate ? 'must be a day’s number, or a date since the campaign began' : faultInNumber(schema, value)}
    />
  );
}
