import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { patchIn } from '../../app/rules-file/reading.js';
import { yamlInFile, yamlInText, type Yaml } from '../../app/yaml.js';
import { LIMITS } from '../../common/limits.js';
import { aboutFile } from '../errors.js';

export const fromYaml = (text: string, source: string): unknown => yamlInText(text, source).value;

export const openYaml = async (file: string): Promise<Yaml> =>
  yamlInFile(await aboutFile(file, () => buffer(createReadStream(file, { end: LIMITS.requestBytes }))), file);

export const readYaml = async (file: string): Promise<unknown> => (await openYaml(file)).value;

export const readRules = async (file: string): Promise<object> => patchIn(await openYaml(file), file);
