export * from './check.js';
export * from './field.js';
export * from './kinds.js';
export * from './schema.js';
export * from './shorthand.js';
