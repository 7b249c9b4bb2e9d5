// Types rules into the editor as a GM would, finding each field by its path.
import type { Locator, Page } from 'playwright-core';
import { button, fill } from './support.js';

export const at = (page: Page, path: string) => page.locator(`[data-path="${path}"]`).last();
const inWords = (key: string) => key.replace(/[A-Z]/g, ' $&');
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

export const part = (page: Page, name: string) => page.getByLabel('Part of the rules').selectOption(name);

export async function add(page: Page, noun: string, name: string) {
  await fill(page, { [`Name a new ${noun}`]: name });
  await page.keyboard.press('Enter');
}

async function pick(page: Page, picker: Locator, id: string) {
  if (await picker.evaluate(({ tagName }) => tagName === 'SELECT')) return void (await picker.selectOption(id));
  await picker.fill(id);
  if (!(await picker.getAttribute('class')).includes('Select')) return picker.press('Enter');
  await page.locator(`[role=option][value="${id}"]`).filter({ visible: true }).click();
}

/** Takes out what an override has copied from the group. */
async function empty(field: Locator) {
  const removers = field.getByRole('button', { name: /^Remove / });
  while ((await removers.count()) > 0) await removers.first().click();
}

async function typeWords(page: Page, field: Locator, words: string[]) {
  const pills = field.locator('xpath=..').locator('.mantine-Pill-root');
  while ((await pills.count()) > 0) await field.press('Backspace');
  for (const word of words) await pick(page, field, word);
}

async function typeMembers(page: Page, path: string, schema, value) {
  const field = at(page, path);
  await empty(field);
  for (const [key, member] of Object.entries<{ name?: string }>(value)) {
    const adder = field.getByLabel(new RegExp(`^Add to ${inWords(path.split('.').at(-1))}$`, 'i')).last();
    if (schema.items) await adder.click();
    else if (!member.name) await pick(page, adder, key);
    else await adder.fill(member.name).then(() => adder.press('Enter'));
    await type(page, `${path}.${key}`, schema.items ?? schema.additionalProperties, member);
  }
}

async function typeFields(page: Page, path: string, schema, value) {
  const isThere = async (key) => (await at(page, `${path}.${key}`).count()) > 0;
  const keys = Object.keys(value);
  if (!(await isThere(keys[0])) && (await button(at(page, path), 'More options').count()) === 0)
    await at(page, path).getByLabel('Kind').first().selectOption(keys[0]);
  for (const key of keys) {
    if (!(await isThere(key))) await button(at(page, path), 'More options').last().click();
    const inherited = page.locator(`.inherited[data-path="${path}.${key}"]`);
    if ((await inherited.count()) > 0) await inherited.getByRole('button').click();
    await type(page, `${path}.${key}`, schema.properties[key], value[key]);
  }
}

async function type(page: Page, path: string, schema, value) {
  const field = at(page, path);
  if (schema.properties) return typeFields(page, path, schema, value);
  if (isObject(value) || isObject(value[0])) return typeMembers(page, path, schema, value);
  if (schema.type === 'boolean') return field.setChecked(value);
  if (schema.items?.type === 'string') return typeWords(page, field, value);
  if (schema.pattern) return pick(page, field, value);
  await field.fill(
    [value]
      .flat()
      .map((each) => each.toLocaleString('en'))
      .join(', '),
  );
  await field.blur();
}

/** Each new item's id must be the one that its name gives. */
export async function declare(page: Page, rules, { schema, catalogues }) {
  for (const [name, value] of Object.entries(rules)) {
    await part(page, name in catalogues ? name : '-');
    if (!(name in catalogues)) await type(page, name, schema.properties[name], value);
    for (const [id, item] of name in catalogues ? Object.entries<{ name?: string }>(value) : []) {
      const line = page.locator(`.rule[data-path="${name}.${id}"]`);
      if ((await line.count()) > 0) await line.getByRole('button').first().click();
      else await add(page, catalogues[name], item.name ?? id);
      if (item === null) await button(line, 'Remove it').click();
      else await type(page, `${name}.${id}`, schema.properties[name].additionalProperties, item);
    }
  }
}
