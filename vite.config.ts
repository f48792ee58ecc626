import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { marked } from 'marked';
import { defineConfig, normalizePath, type Plugin, type UserConfig } from 'vite';

/** Lets the app import a page of docs/ as HTML, so that the rules are written once. */
function markdown(): Plugin {
  return {
    name: 'markdown',
    transform: {
      filter: { id: /\.md$/ },
      handler: (source) => ({ code: `export default ${JSON.stringify(marked.parse(source))}`, map: null }),
    },
  };
}

/** Swaps the shelf that holds every game for one that fetches each when it is wanted. */
function gamesOnDemand(): Plugin {
  const [full, onDemand] = ['src/games/shelf.ts', 'src/web/shelf.ts'].map((path) => normalizePath(resolve(path)));
  return {
    name: 'games-on-demand',
    load: { filter: { id: full }, handler: () => `export { SHELF } from ${JSON.stringify(onDemand)};` },
  };
}

/** Builds the workers together with the page, so that they share its chunks. Vite would give each its own copies. */
function sharingWorkers(): Plugin {
  const worker = /(?<=new Worker\(\s*)new URL\('([^']+)', import\.meta\.url\)/g;
  return {
    name: 'sharing-workers',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { code: 'new Worker(' },
      handler(source, id) {
        const emit = (path: string): string => this.emitFile({ type: 'chunk', id: resolve(dirname(id), path) });
        return { code: source.replace(worker, (_, path) => `import.meta.ROLLUP_FILE_URL_${emit(path)}`), map: null };
      },
    },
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

/** Compressing takes much of a short build, which is no cause for a warning. */
const CHECKS = { pluginTimings: false };

const APP: UserConfig = {
  root: 'src/web',
  base: './',
  plugins: [markdown(), gamesOnDemand(), sharingWorkers(), serviceWorker(), precompress()],
  // `npm run dev` plays online through a `paddock serve` on its usual port.
  server: { proxy: { '/api': { target: 'http://127.0.0.1:5757', ws: true } } },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // Inlined assets would need a looser content security policy.
    assetsInlineLimit: 0,
    // Preloading takes a document, and a box is fetched by workers too.
    modulePreload: { resolveDependencies: (file, needs) => (file.startsWith('assets/box-') ? [] : needs) },
    rolldownOptions: { checks: CHECKS },
  },
};

/** The app's board drawing for Node, with nothing left to install: `paddock track render` loads it. */
const PICTURE: UserConfig = {
  root: 'src/web',
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    outDir: '../../dist/picture',
    emptyOutDir: true,
    rolldownOptions: { input: 'src/web/workshop/picture.tsx', checks: CHECKS },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? PICTURE : APP));
