import { extname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { after, before } from 'node:test';
import { preview } from 'vite';
import { useBrowser } from './player.js';

/** The build under test. The test commands make it; DIST names another folder. */
export const dist = resolve(process.env.DIST ?? 'dist');

export const fileUrl = (path) => pathToFileURL(resolve(dist, path)).href;

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.xlf': 'application/xml',
};

/** Serves the build on loopback, below a base path, and with it the given `{name: text}` files. */
export async function serveBuild(pages = {}, { folder = dist, headers } = {}) {
  const base = '/some/folder/';
  const servePages = ({ url }, response, next) => {
    const [name] = url.slice(base.length).split('?');
    if (!Object.hasOwn(pages, name)) return next();
    response.writeHead(200, { 'content-type': TYPES[extname(name)], ...headers }).end(pages[name]);
  };
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base,
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
    plugins: [
      { name: 'pages', configurePreviewServer: ({ middlewares }) => void middlewares.use(servePages) },
    ],
  });
  return { url: `http://127.0.0.1:${server.httpServer.address().port}${base}`, close: () => server.close() };
}

export const MODULE = '<script type="module" src="tetris.js"></script>';
export const CLASSIC = '<script src="tetris.classic.js"></script>';

/** Runs a server and a browser for the enclosing suite. The function returned opens a German page with that markup. */
export function useSite(files = {}, serving = {}) {
  const visit = useBrowser();
  // A content policy forbids the empty icon.
  const icon = serving.headers ? 'desktop/tetris.png' : 'data:,';
  let site;
  let pages = 0;
  before(async () => {
    site = await serveBuild(files, serving);
  });
  after(() => site.close());

  return function open(markup, options) {
    const name = `page-${++pages}.html`;
    files[name] =
      `<!doctype html><html lang="de"><meta charset="utf-8"><link rel="icon" href="${icon}">${markup}`;
    return visit(site.url + name, options);
  };
}
