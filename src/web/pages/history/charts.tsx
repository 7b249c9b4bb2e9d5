import '@mantine/charts/styles.layer.css';
import { LineChart } from '@mantine/charts';
import { Box, Group, Paper, Stack } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { readReport } from '../../api/reading.js';
import type { Api } from '../../api/types.js';
import { Picker } from '../../forms/inputs.js';
import { Loaded } from '../../parts/loaded.js';
import { Empty, Panel } from '../../parts/page.js';
import { namesAt } from '../../parts/readings.js';
import { useCampaign } from '../../shell/campaign.js';
import { figure, humanised } from '../../words.js';

type Line = Api['Line'];

/** About as many as a chart has pixels to tell apart. */
const MOST_POINTS = 200;
const ENTRIES_TOLD_APART = 10_000;
const COLOURS = ['#2f8f7d', '#c8862a', '#5b7fc7', '#c4543f', '#9168b8', '#7d8f34', '#c25a93', '#857c6b'];

/** The chart wants a row for each moment, with every line's value at that moment. */
function rowsOf(lines: readonly Line[]): Record<string, number>[] {
  const points = lines.flatMap((line, index) => line.points.map((point) => ({ ...point, key: `line${index}` })));
  const rows = new Map<number, Record<string, number>>();
  let row = {};
  for (const { at, key, value } of points.sort((a, b) => a.at - b.at))
    rows.set(at, (row = { ...row, at, [key]: value }));
  return [...rows.values()];
}

function Chart({
  title,
  by,
  lines,
  together,
}: {
  title: string;
  by: string;
  lines: readonly Line[];
  together: boolean;
}): ReactNode {
  const { sheets, overview } = useCampaign();
  const [chosen, choose] = useState<string>();
  const choices = [...new Map(lines.map(({ path, label }) => [path, { value: path, label }])).values()];
  const path = chosen ?? (together ? undefined : choices[0]?.value);
  const drawn = lines.filter((line) => path === undefined || line.path === path).slice(0, COLOURS.length);
  // A character keeps one colour from chart to chart, as far as the colours go.
  const colourOf = ({ character }: Line, index: number): string | undefined =>
    COLOURS[together || sheets.length > COLOURS.length ? index : sheets.findIndex(({ id }) => id === character)];
  const series = drawn.map((line, index) => ({
    name: `line${index}`,
    label: together ? line.label : line.name,
    color: colourOf(line, index),
  }));
  const namesOf = ({ path }: Line): readonly string[] => namesAt(overview.layout, path);
  const told = (line: Line | undefined, value: number): string => (line && namesOf(line)[value - 1]) ?? figure(value);
  // The axis has names only if every line has the same ones.
  const sample = new Set(drawn.map((line) => namesOf(line).join())).size === 1 ? drawn[0] : undefined;
  const rows = rowsOf(drawn);
  function tooltip({ label }: { label?: string | number }): ReactNode {
    const row = rows.find(({ at }) => at === label);
    return (
      row && (
        <Paper withBorder shadow="md" p="xs" fz="sm">
          <b>
            {humanised(by)} {figure(row.at!)}
          </b>
          {series.map(
            ({ name, label: whose, color }, index) =>
              row[name] !== undefined && (
                <Group key={name} gap={6} wrap="nowrap">
                  <Box w={12} h={4} bg={color} flex="none" />
                  {whose} <b>{told(drawn[index], row[name])}</b>
                </Group>
              ),
          )}
        </Paper>
      )
    );
  }
  if (lines.length === 0) return null;
  const picker = choices.length > 1 && (
    <Picker
      aria-label={`${title}: which`}
      required={!together}
      placeholder="The busiest"
      choices={choices}
      value={path}
      onChange={choose}
    />
  );
  return (
    <Panel title={title} actions={picker}>
      <LineChart
        h={300}
        data={rows}
        dataKey="at"
        series={series}
        mt="md"
        curveType="stepAfter"
        strokeWidth={1.75}
        withDots={false}
        valueFormatter={(value) => told(sample, value)}
        tooltipProps={{ content: tooltip }}
        xAxisProps={{
          type: 'number',
          domain: ['dataMin', 'dataMax'],
          allowDecimals: false,
          tickFormatter: (at: number) => `${humanised(by)} ${figure(at)}`,
        }}
        yAxisProps={{ allowDecimals: false, width: 'auto' }}
        lineChartProps={{ title: `${title} by ${by}` }}
      />
      <Group justify="center" gap="2px 16px" mt="xs" fz="sm">
        {series.map(({ name, label, color }) => (
          <Group key={name} gap={6} wrap="nowrap">
            <Box w={12} h={4} bg={color} flex="none" />
            {label}
          </Group>
        ))}
      </Group>
    </Panel>
  );
}

/** The character's own levels come before those of their skills, and then the ones that moved most. */
const byInterest = (a: Line, b: Line): number =>
  a.path.split('.').length - b.path.split('.').length || b.points.length - a.points.length;

export default function Charts({ character }: { character?: string }): ReactNode {
  const { id, overview, system } = useCampaign();
  const xp = overview.pools[system.purse.xp ?? '']?.path;
  const xpFirst = (a: Line, b: Line): number => Number(b.path === xp) - Number(a.path === xp);
  // The server reads the whole history for this, and in a long one no single entry shows.
  const edition = Math.floor(overview.seq / Math.ceil(overview.seq / ENTRIES_TOLD_APART));
  const series = useQuery({
    queryKey: [id, 'series', character, edition],
    queryFn: ({ signal }) => readReport(id, 'series', { character, points: MOST_POINTS }, signal),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });
  return (
    <Loaded query={series}>
      {({ by, lines }) =>
        lines.some(({ points }) => points.length > 1) ? (
          <Stack>
            <Chart
              title="Earned in all"
              by={by}
              together={false}
              lines={lines.filter(({ kind }) => kind === 'earned').sort(xpFirst)}
            />
            <Chart title="In hand" by={by} together={false} lines={lines.filter(({ kind }) => kind === 'pool')} />
            <Chart
              title="Levels"
              by={by}
              together={character !== undefined}
              lines={lines.filter(({ kind }) => kind === 'level').sort(byInterest)}
            />
          </Stack>
        ) : (
          <div className="panel">
            <Empty title="Nothing to draw yet">The lines begin once points have been earned or spent over time.</Empty>
          </div>
        )
      }
    </Loaded>
  );
}
