// Jest loads everything as CommonJS, but some packages export for `import` alone.
module.exports = (path, options) => {
  try {
    return options.defaultResolver(path, options);
  } catch {
    return options.defaultResolver(path, { ...options, conditions: ['import', 'node', 'default'] });
  }
};
