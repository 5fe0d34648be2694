export { BOT_FILE_LIMIT, readBotSource, type BotSource, type Import } from './bot-source.js';
export { runContest, type Bout } from './bouts.js';
export { Inbox, type Connection, type Message } from './connection.js';
export {
  boutCount,
  CONTEST_LIMITS,
  DEFAULT_CONTEST,
  DISCIPLINES,
  ENTRANT_LIMIT,
  type Contest,
} from './contest.js';
export { builtInEntrant, onCall, withDistinctNames, type Entrant } from './entrant.js';
export { moduleBot } from './module-bot.js';
export { boutsSheet, standingsSheet, type Results } from './sheets.js';
export { standingsOf, type Spread, type Standing } from './standings.js';
export { protocolBot } from './tbp/protocol-bot.js';
export {
  boutWords,
  columnNames,
  disciplineNames,
  disciplineSummaries,
  faultWords,
  spreadWords,
} from './words.js';
