import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { COOKIE } from '../access/credentials.js';
import { components } from './components.js';

export const DOCS = '/api/docs';

export function documentOf(app: INestApplication): OpenAPIObject {
  const builder = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Daybook')
    .setDescription('The ledger of a long-running tabletop campaign.')
    .setVersion('1')
    .addSecurity('key', { type: 'http', scheme: 'bearer' })
    .addSecurity('cookie', { type: 'apiKey', in: 'cookie', name: COOKIE });
  const document = SwaggerModule.createDocument(app, builder.build(), { operationIdFactory: (_, method) => method });
  return { ...document, components: { ...document.components, schemas: Object.fromEntries(components) } };
}

export function serveDocs(app: INestApplication): void {
  SwaggerModule.setup(DOCS, app, () => documentOf(app), { raw: ['json'], customSiteTitle: 'Daybook API' });
}
