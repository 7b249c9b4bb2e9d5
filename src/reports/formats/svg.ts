import { figure } from '../../common/words.js';
import type { BarChart, Chart, SpanChart, StepChart } from '../document.js';
import { escaped, tag } from './markup.js';

/** Told apart with any colour vision. The later ones are dashed as well, for print in grey. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#555555', '#8c6d31'];
const [GRID, INK] = ['#e2ddd2', '#24211d'];
const [WIDTH, WIDE, HEIGHT, LANE, LABEL] = [480, 960, 190, 22, 190];
const LONGEST_LABEL = 28;

interface Scale {
  readonly ticks: readonly number[];
  at(value: number): number;
}

/** Maps values to pixels, with about five round, whole ticks. If `padded`, it starts and ends on one. */
function scale(values: readonly number[], [from, to]: readonly [number, number], padded: boolean): Scale {
  let low = values.reduce((a, b) => Math.min(a, b));
  let high = values.reduce((a, b) => Math.max(a, b), low + 1);
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(1, (high - low) / 5)));
  const step = [1, 2, 5, 10].map((times) => times * magnitude).find((each) => (high - low) / each <= 5)!;
  if (padded) [low, high] = [Math.floor(low / step) * step, Math.ceil(high / step) * step];
  const first = Math.ceil(low / step);
  return {
    ticks: Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step || 0),
    at: (value) => Math.round(from + ((value - low) / (high - low)) * (to - from)),
  };
}

const colourOf = (index: number): string => COLOURS[index % COLOURS.length]!;

const label = (x: number, y: number, text: string, anchor = 'end'): string =>
  tag('text', { x, y, 'text-anchor': anchor }, escaped(text));

const shortened = (text: string): string =>
  text.length > LONGEST_LABEL ? `${[...text].slice(0, LONGEST_LABEL - 1).join('')}…` : text;

const stroke = (d: string, colour: string, more = {}): string =>
  tag('path', { d, fill: 'none', stroke: colour, ...more });

const lineOf = (d: string, index: number): string =>
  stroke(d, colourOf(index), { 'stroke-width': 2, 'stroke-dasharray': index > 3 ? '5 2' : undefined });

const svg = (title: string, width: number, height: number, parts: readonly string[]): string =>
  tag('svg', { viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': title }, parts.join(''));

const legend = (labels: readonly string[]): string => {
  const key = (index: number): string => tag('svg', { viewBox: '0 0 20 8' }, lineOf('M0 4H20', index));
  return tag(
    'div',
    { class: 'legend' },
    labels.map((text, index) => tag('span', {}, key(index) + escaped(text))).join(''),
  );
};

const axisOf = (x: Scale, unit: string, y: number): string[] =>
  x.ticks.map((tick, index) => label(x.at(tick), y, index ? String(tick) : `${unit} ${tick}`, 'middle'));

function steps({ title, axis, lines }: StepChart): string {
  const points = lines.flatMap((line) => line.points);
  const y = scale([0, ...points.map(({ value }) => value)], [HEIGHT - 24, 10], true);
  const left = 12 + 7 * Math.max(...y.ticks.map((tick) => figure(tick).length));
  const x = scale(
    points.map(({ at }) => at),
    [left, WIDTH - 20],
    false,
  );
  const paths = lines.map((line, index) => {
    // One point for each column of pixels is all that can be seen.
    const columns = new Map(line.points.map(({ at, value }) => [x.at(at), y.at(value)]));
    return lineOf([...columns].map(([px, py], step) => (step ? `H${px}V${py}` : `M${px} ${py}`)).join(''), index);
  });
  const picture = svg(title, WIDTH, HEIGHT, [
    ...y.ticks.map(
      (tick) => stroke(`M${left} ${y.at(tick)}H${WIDTH - 20}`, GRID) + label(left - 6, y.at(tick) + 4, figure(tick)),
    ),
    ...axisOf(x, axis, HEIGHT - 6),
    ...paths,
  ]);
  return picture + legend(lines.map((line) => line.label));
}

const box = (x: number, lane: number, width: number, fill: string, tip: string, opacity?: string): string =>
  tag(
    'rect',
    { x, y: lane * LANE + 4, width: Math.max(1, width), height: LANE - 5, fill, opacity },
    tag('title', {}, escaped(tip)),
  );

const laneLabel = (lane: number, text: string): string => label(LABEL - 8, lane * LANE + 17, shortened(text));

function bars({ title, bars: all }: BarChart): string {
  const x = scale([0, ...all.map(({ value }) => value)], [LABEL, WIDTH - 70], false);
  const drawnBars = all.map(({ label: name, value }, lane) => {
    const [from, to] = [x.at(Math.min(0, value)), x.at(Math.max(0, value))];
    return (
      laneLabel(lane, name) +
      box(from, lane, to - from, colourOf(0), name) +
      label(to + 6, lane * LANE + 17, figure(value), 'start')
    );
  });
  return svg(title, WIDTH, all.length * LANE + 4, drawnBars);
}

/** The higher a level, the darker its stretch. The last is written at the lane's end. */
function ladders({ title, axis, lines }: StepChart): string {
  const points = lines.flatMap((line) => line.points);
  const x = scale(
    points.map(({ at }) => at),
    [LABEL, WIDE - 40],
    false,
  );
  const highest = points.reduce((most, { value }) => Math.max(most, value), 1);
  const lanes = lines.map((line, lane) => {
    const rungs = [...new Map(line.points.map(({ at, value }) => [x.at(at), value]))];
    const stretches = rungs.slice(0, -1).map(([from, value], index) => {
      if (value === 0) return '';
      const [width, text] = [rungs[index + 1]![0] - from, figure(value)];
      const opacity = (0.08 + (0.52 * Math.max(0, value)) / highest).toFixed(2);
      const written = tag('text', { x: from + 3, y: lane * LANE + 17, fill: INK }, text);
      return box(from, lane, width - 1, colourOf(0), text, opacity) + (width > 4 + 8 * text.length ? written : '');
    });
    return (
      laneLabel(lane, line.label) +
      stretches.join('') +
      label(WIDE - 34, lane * LANE + 17, figure(rungs.at(-1)![1]), 'start')
    );
  });
  return svg(title, WIDE, lines.length * LANE + 24, [...lanes, ...axisOf(x, axis, lines.length * LANE + 18)]);
}

function spans({ title, today, lanes }: SpanChart): string {
  const all = lanes.flatMap((lane) => lane.spans);
  const x = scale([today, ...all.flatMap(({ from, to }) => [from, to + 1])], [LABEL, WIDE - 30], false);
  const bottom = lanes.length * LANE + 4;
  const rows = lanes.map((lane, index) => {
    const seen = new Map(lane.spans.map((span) => [`${x.at(span.from)} ${x.at(span.to + 1)}`, span]));
    const boxes = [...seen.values()].map(({ from, to, label: tip }) =>
      box(x.at(from), index, x.at(to + 1) - x.at(from) - 1, colourOf(index), tip),
    );
    return laneLabel(index, lane.label) + boxes.join('');
  });
  return svg(title, WIDE, bottom + 36, [
    ...x.ticks.map((tick) => stroke(`M${x.at(tick)} 0V${bottom}`, GRID)),
    ...axisOf(x, 'day', bottom + 14),
    ...rows,
    stroke(`M${x.at(today)} 0V${bottom + 4}`, INK) + label(x.at(today), bottom + 30, 'today', 'middle'),
  ]);
}

function pictureOf(chart: Chart): string {
  if (chart.kind === 'bars') return bars(chart);
  if (chart.kind === 'spans') return spans(chart);
  return chart.kind === 'steps' ? steps(chart) : ladders(chart);
}

export const drawn = (chart: Chart): string =>
  tag('figure', { class: chart.kind }, tag('figcaption', {}, escaped(chart.title)) + pictureOf(chart));
