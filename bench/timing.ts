const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export const count = (length: number) => Array.from({ length }, (_, index) => index);

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of each measurement. They take turns, so that whatever else the machine is doing slows them alike. */
export async function inTurns<Name extends string>(rounds: number, measurements: Record<Name, () => Promise<number>>) {
  const samples = Object.entries<() => Promise<number>>(measurements).map(([name, measure]) => ({
    name,
    measure,
    values: [],
  }));
  for (let round = 0; round < rounds; round++) for (const { measure, values } of samples) values.push(await measure());
  return Object.fromEntries(samples.map(({ name, values }) => [name, median(values)])) as Record<Name, number>;
}

/** The mean of a burst of calls, so that the odd slow one counts too. */
export const burst = (count: number, work: () => unknown) => async () =>
  (await timed(async () => {
    for (let done = 0; done < count; done++) await work();
  })) / count;

export const ms = (value: number): string =>
  `${Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 4 })} ms`;

export function printTable(title: string, header: string[], rows: string[][]): void {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  console.log([`\n### ${title}\n`, line(header), line(header.map(() => '---')), ...rows.map(line)].join('\n'));
}
