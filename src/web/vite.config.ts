import { gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';

/** The server sends `NAME.gz` in place of `NAME`. Browsers take no Brotli over plain HTTP. */
const gzipped: Plugin = {
  name: 'gzipped',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle).filter(({ fileName }) => /\.(js|css)$/.test(fileName))) {
        const source = gzipSync(file.type === 'chunk' ? file.code : file.source);
        this.emitFile({ type: 'asset', fileName: `${file.fileName}.gz`, source });
      }
    },
  },
};

export default defineConfig({
  plugins: [gzipped],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy takes no font from a data: address.
    assetsInlineLimit: 0,
    // "use client" in the libraries is for React's server components, which the app does not use.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
    license: { fileName: 'licenses.txt' },
    reportCompressedSize: false,
  },
});
