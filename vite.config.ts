import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { marked } from 'marked';
import { defineConfig, type Plugin } from 'vite';

/** Lets the app import a page of docs/ as HTML, so that the rules are written once. */
function markdown(): Plugin {
  return {
    name: 'markdown',
    transform: (source, id) =>
      id.endsWith('.md') ? { code: `export default ${JSON.stringify(marked.parse(source))}`, map: null } : undefined,
  };
}

/** Writes compressed copies for the server to send. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle({ dir = '' }) {
      const files = readdirSync(dir, { recursive: true, encoding: 'utf8' });
      for (const path of files.filter((name) => /\.(js|css|html|svg)$/.test(name)).map((name) => join(dir, name))) {
        const content = readFileSync(path);
        writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
        writeFileSync(`${path}.br`, brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }));
      }
    },
  };
}

export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [markdown(), precompress()],
  worker: { format: 'es' },
  // Inlined assets would need a looser content security policy.
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
});
