import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { marked } from 'marked';
import { defineConfig, type Plugin, type UserConfig } from 'vite';

/** Lets the app import a page of docs/ as HTML, so that the rules are written once. */
function markdown(): Plugin {
  return {
    name: 'markdown',
    transform: (source, id) =>
      id.endsWith('.md') ? { code: `export default ${JSON.stringify(marked.parse(source))}`, map: null } : undefined,
  };
}

/** Writes the service worker with the list of this build's files. Any change to one of them makes it a new version. */
function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    writeBundle({ dir = '' }) {
      const names = readdirSync(dir, { recursive: true, encoding: 'utf8' })
        .filter((name) => name.includes('.'))
        .sort();
      const version = names.reduce((hash, name) => hash.update(readFileSync(join(dir, name))), createHash('sha256'));
      const files = names.map((name) => `./${name === 'index.html' ? '' : name.replaceAll('\\', '/')}`);
      const head = `const VERSION = '${version.digest('hex').slice(0, 16)}';\nconst FILES = ${JSON.stringify(files)};\n`;
      writeFileSync(join(dir, 'service-worker.js'), head + readFileSync('src/web/service-worker.js', 'utf8'));
    },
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

const APP: UserConfig = {
  root: 'src/web',
  base: './',
  plugins: [markdown(), serviceWorker(), precompress()],
  worker: { format: 'es' },
  // Inlined assets would need a looser content security policy.
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
};

/** The app's board drawing for Node, with nothing left to install: `paddock track render` loads it. */
const PICTURE: UserConfig = {
  root: 'src/web',
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    outDir: '../../dist/picture',
    emptyOutDir: true,
    rolldownOptions: { input: 'src/web/workshop/picture.tsx' },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? PICTURE : APP));
