import { Button, Text } from '@mantine/core';
import { memo, useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import type { Api } from '../../api/types.js';
import { counted, figure } from '../../words.js';
import { withoutFlags, type Answers, type Fault } from './answers.js';
import { letterOf, spansIn, TOP, type Tab } from './places.js';
import { Question } from './question.js';
import { Role } from './role.js';

const COLUMNS_AT_ONCE = 40;
const FATES = {
  recorded: 'Recorded',
  checked: 'Checked',
  'left-out': 'Left out',
  fault: 'To settle',
  heading: 'Heading',
};

/** A workbook's moment comes as ISO text. */
const shownText = (text: string): string => text.replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d):[\d.]+Z$/, '$1 $2');

interface BodyProps {
  tab: Tab;
  width: number;
  faults: ReadonlyMap<string, readonly Fault[]>;
  answers: Answers;
}

const questionsAt = (key: string, { faults, answers }: BodyProps): ReactNode =>
  faults.get(key)?.map((fault, at) => <Question key={at} fault={fault} answers={answers} />);

function Rows(props: BodyProps): ReactNode {
  const { tab, width, faults } = props;
  const spans = spansIn(tab, width, faults);
  const isCut = tab.rows.length < tab.rowCount;
  return tab.rows.map(({ number, cells }, at) => (
    <tr key={number} data-after-gap={(isCut && number > (tab.rows[at - 1]?.number ?? number) + 1) || undefined}>
      <th scope="row">{number}</th>
      {cells.slice(0, width).map(({ text, fate, why }, index) => {
        const key = `${number}:${index}`;
        const told = fate && `${letterOf(index)}${number} · ${FATES[fate]}${why ? `: ${withoutFlags(why)}` : ''}`;
        const isNumber = /^[-+−(]?[\d., ]+\)?$/.test(text) || undefined;
        return (
          spans.get(key) !== null && (
            <td key={index} {...spans.get(key)} data-fate={fate} data-number={isNumber} title={told}>
              <div className="import-cell">{shownText(text)}</div>
              {questionsAt(key, props)}
            </td>
          )
        );
      })}
    </tr>
  ));
}

/** Thousands of cells are drawn again only when the server has read the file again. */
const SteadyRows = memo(Rows, (was, is) => was.tab === is.tab && was.width === is.width && was.faults === is.faults);

interface Props extends Omit<BodyProps, 'width'> {
  meanings: readonly Api['Choice'][];
}

/** One tab of the GM's own file, with what became of each cell. */
export function Grid({ meanings, ...props }: Props): ReactNode {
  const { tab, faults, answers } = props;
  const [more, setMore] = useState(0);
  const [told, setTold] = useState('');
  const frame = useRef<HTMLDivElement>(null);
  const lastFault = Math.max(0, ...Array.from(faults.values(), ([first]) => first!.index!));
  const width = Math.min(tab.columns.length, Math.max(COLUMNS_AT_ONCE + more, lastFault + 1));
  const columns = tab.columns.slice(0, width);
  const body = { ...props, width };

  // The first question may be far down or to the right, most of all on a phone.
  useEffect(() => {
    const [box, question] = [frame.current!, frame.current!.querySelector('.import-question')?.closest('td')];
    if (!question) return;
    const [outer, inner] = [box.getBoundingClientRect(), question.getBoundingClientRect()];
    box.scrollBy(Math.max(0, inner.right - outer.right), Math.max(0, inner.bottom - outer.bottom + 40));
  }, [faults]);

  const tell = ({ target }: MouseEvent): void => setTold((target as Element).closest('td')?.title ?? '');
  return (
    <div>
      <div ref={frame} className="import-grid" tabIndex={0} role="group" aria-label={tab.sheet ?? 'The file'}>
        <table>
          <thead>
            <tr>
              <td />
              {columns.map((column) => (
                <th key={column.index} scope="col">
                  <div className="eyebrow import-header">
                    {[...new Set([letterOf(column.index), column.header])].filter(Boolean).join(' · ')}
                  </div>
                  <Role column={column} meanings={meanings} answers={answers} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody onClick={tell}>
            {columns.some(({ index }) => faults.has(`${TOP}:${index}`)) && (
              <tr>
                <td />
                {columns.map(({ index }) => (
                  <td key={index}>{questionsAt(`${TOP}:${index}`, body)}</td>
                ))}
              </tr>
            )}
            <SteadyRows {...body} />
          </tbody>
        </table>
      </div>
      <ul className="import-legend" aria-label="Key">
        {(['recorded', 'checked', 'left-out', 'fault'] as const).map((fate) => (
          <li key={fate} data-fate={fate}>
            <div className="import-cell">{FATES[fate]}</div>
          </li>
        ))}
      </ul>
      <Text size="sm" c="dimmed" role="status">
        {told || 'Select a cell to see what became of it.'}
      </Text>
      {tab.rows.length < tab.rowCount && (
        <Text size="sm" c="dimmed">
          All {figure(tab.rowCount)} rows are read. Shown are the first, the last and those to settle.
        </Text>
      )}
      {width < tab.columns.length && (
        <Button variant="subtle" size="compact-sm" ml={-8} onClick={() => setMore(width)}>
          Show {counted(Math.min(COLUMNS_AT_ONCE, tab.columns.length - width), 'more column')}
        </Button>
      )}
    </div>
  );
}
