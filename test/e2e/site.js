import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { preview } from 'vite';

/** The build under test. `npm test` makes it; DIST names another folder. */
const dist = resolve(process.env.DIST ?? 'dist');

export const fileUrl = (path) => pathToFileURL(resolve(dist, path)).href;

/** Serves the build on loopback, below a base path, and with it the given `{name: html}` pages. */
export async function serveBuild(pages = {}) {
  const base = '/some/folder/';
  const servePages = ({ url }, response, next) => {
    const html = pages[url.slice(base.length)];
    if (html === undefined) next();
    else response.setHeader('content-type', 'text/html').end(html);
  };
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base,
    build: { outDir: dist },
    preview: { host: '127.0.0.1', port: 0 },
    plugins: [
      { name: 'pages', configurePreviewServer: ({ middlewares }) => void middlewares.use(servePages) },
    ],
  });
  return { url: `http://127.0.0.1:${server.httpServer.address().port}${base}`, close: () => server.close() };
}
