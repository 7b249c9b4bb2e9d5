import base from '../../jest.config.js';

// The tests drive the built product from outside, so only they themselves need compiling.
export default {
  testMatch: ['<rootDir>/*.test.ts'],
  transform: base.transform,
  moduleNameMapper: base.moduleNameMapper,
  testTimeout: 180_000,
  maxWorkers: 1,
};
