const swc = {
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
  module: { type: 'commonjs' },
};

// Jest runs everything as CommonJS, dependencies too: one of Fastify's fails in its ES module mode.
export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['<rootDir>/test/browser/', '<rootDir>/test/integration/'],
  transform: { '\\.(ts|m?js)$': ['@swc/jest', swc] },
  // Generated protobuf code is CommonJS already, and breaks in strict mode.
  transformIgnorePatterns: ['/node_modules/(@kurrent|@grpc|google-protobuf)/'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  resolver: '<rootDir>/test/support/resolver.cjs',
  testTimeout: 60_000,
};
