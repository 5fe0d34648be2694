import { createServer, type Plugin } from 'vite';

/** With `npm start`, serves the demo's pages and the library's sources at `/demo/`, where the build puts them too. */
export const demoServer = (): Plugin => ({
  name: 'demo-server',
  apply: 'serve',
  async configureServer({ httpServer, middlewares }) {
    const demo = await createServer({
      configFile: 'demo/vite.config.ts',
      base: '/demo/',
      server: { middlewareMode: true, hmr: { server: httpServer ?? undefined } },
    });
    middlewares.use((request, response, next) =>
      request.url?.startsWith('/demo/') ? demo.middlewares(request, response, next) : next(),
    );
    httpServer?.on('close', () => void demo.close());
  },
});
