// Serves a page with the weekly challenge, and one top 20 for all who play there. docs/app/scores.md explains it.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { FILE_LIMIT } from 'tetris-elements/formats';
import { putScore, replayOf, rowsOf } from './score-lists.js';

const { LISTEN, PORT } = process.env;
/** The most bytes of a request: the largest replay, and some room for the name. */
const BODY_LIMIT = FILE_LIMIT + 10_000;

/** @typedef {{ status: number, type: string, body: string }} Reply */

/** @type {(type: string, path: string) => Reply} */
const fileReply = (type, path) => ({
  status: 200,
  type,
  body: readFileSync(new URL(import.meta.resolve(path)), 'utf8'),
});
/** @type {(status: number, value: unknown) => Reply} */
const jsonReply = (status, value) => ({ status, type: 'application/json', body: JSON.stringify(value) });

const FILES = new Map([
  ['GET /', fileReply('text/html', './index.html')],
  ['GET /page.js', fileReply('text/javascript', './page.js')],
  ['GET /tetris.js', fileReply('text/javascript', 'tetris-elements/dist/tetris.js')],
]);

/** @param {import('node:http').IncomingMessage} request */
async function replyTo(request) {
  const { pathname, searchParams } = new URL(request.url ?? '/', 'http://localhost');
  const route = `${request.method} ${pathname}`;
  const { challenge = '', rules, mode, id = '' } = Object.fromEntries(searchParams);
  if (route === 'GET /scores') return jsonReply(200, rowsOf(challenge, `${rules}/${mode}`));
  if (route === 'PUT /scores') return receiveScore(challenge, request);
  const replay = route === 'GET /replay' && replayOf(challenge, id);
  if (replay) return jsonReply(200, replay);
  return FILES.get(route) ?? jsonReply(404, { problem: 'not-found' });
}

/**
 * @param {string} challenge
 * @param {import('node:http').IncomingMessage} request
 */
async function receiveScore(challenge, request) {
  // Node reads no more than the length that a request names. One that names none is refused too.
  if (!(Number(request.headers['content-length']) <= BODY_LIMIT))
    return jsonReply(413, { problem: 'too-large' });
  const { id, secret, name, replay } = Object(await json(request).catch(() => null));
  // The game allows 24 letters in a name, but one letter can be made of up to 16 characters.
  if (!isText(id, 8, 64) || !isText(secret, 8, 64) || !isText(name, 0, 384))
    return jsonReply(400, { problem: 'malformed' });
  const answer = putScore(challenge, { id, secret, name, replay });
  return jsonReply('stored' in answer ? 200 : 422, answer);
}

/** @type {(text: unknown, shortest: number, longest: number) => boolean} */
const isText = (text, shortest, longest) =>
  typeof text === 'string' && text.length >= shortest && text.length <= longest;

const server = createServer(async (request, response) => {
  const { status, type, body } = await replyTo(request).catch((error) => {
    console.error(error);
    return jsonReply(500, { problem: 'server-error' });
  });
  response
    .writeHead(status, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' })
    .end(body);
});

// Without LISTEN, only this computer can reach the server.
server.listen(Number(PORT || 8080), LISTEN || '127.0.0.1', () => {
  const { address, port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`The challenge is at http://${address}:${port}/`);
});
