import base from '../../jest.config.js';

// Each of these starts the built product and other programs, so they run one at a time.
export default {
  ...base,
  rootDir: '../..',
  roots: ['<rootDir>/test/integration'],
  testPathIgnorePatterns: [],
  testTimeout: 180_000,
  maxWorkers: 1,
};
