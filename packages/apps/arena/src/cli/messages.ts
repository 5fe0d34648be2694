// All texts of the command. It uses nothing of Node, so the extractor of messages can read it with the rest.
import { BAG_LIMIT, FALL_TIMES_LIMITS, LINE_POINTS_LIMITS, RULES_NAMES } from '@tetris-elements/engine';
import { str, type Translator } from '@tetris-elements/i18n';
import { DEFAULT_CONTEST, DISCIPLINES, MAX_BOTS_FOR_EVERY_PAIR } from '../index.js';

export function outputTexts({ msg }: Translator) {
  return {
    rights: msg(
      'A command that you name runs with your rights: it can read and change your files. Name only those that you trust.',
      { id: 'cli.rights', desc: 'Before a contest, and in the help' },
    ),
    network: msg(
      'JavaScript bots read only their own files, write none and start no programs. They can use the network; in the studio’s arena they cannot.',
      { id: 'cli.network', desc: 'Before a contest, and in the help' },
    ),
    interrupted: msg('Stopped.', { id: 'cli.interrupted', desc: 'After Ctrl+C' }),
    nameCommand: (example: string) =>
      msg(str`It runs only if you name its command, such as: ${example}`, {
        id: 'cli.name-command',
        desc: 'Of a program in another language',
      }),
    runStarter: (language: string) =>
      msg(str`A whole starter folder runs with --run ${language}.`, {
        id: 'cli.run-starter',
        desc: 'Leave --run as it is',
      }),
    noFolder: (command: string) =>
      msg(
        str`No folder is run with “${command}”. A folder needs a file that this command or its --build names.`,
        { id: 'cli.no-folder', desc: 'Leave --build as it is' },
      ),
    building: (name: string) =>
      msg(str`Building: ${name}`, { id: 'cli.building', desc: 'A pupil’s program is being compiled' }),
    buildTooLong: (seconds: number) =>
      msg(str`The build took more than ${seconds} seconds.`, {
        id: 'cli.build-too-long',
        desc: 'Why a bot has failed',
      }),
    link: msg('A link in a folder is not followed.', { id: 'cli.link', desc: 'Why a file does not play' }),
    leftOut: (count: number, sheet: string) =>
      msg(str`Files that did not play: ${count}. The reasons are in ${sheet}.`, {
        id: 'cli.left-out',
        desc: 'Below the table; a file’s name follows',
      }),
    file: msg('File', { id: 'cli.column.file', desc: 'Column of the files that did not play' }),
    reason: msg('Reason', { id: 'cli.column.reason', desc: 'Column of the files that did not play' }),
    written: (folder: string) =>
      msg(str`The tables and replays are in ${folder}`, { id: 'cli.written', desc: 'A folder follows' }),
  };
}

export function usageErrorTexts({ msg }: Translator) {
  return {
    command: (name: string) =>
      msg(str`There is no command “${name}”. The only one is “arena”.`, {
        id: 'cli.bad-command',
        desc: 'Leave arena as it is',
      }),
    option: (name: string) =>
      msg(str`There is no option --${name}.`, { id: 'cli.bad-option', desc: 'Error' }),
    value: (name: string) => msg(str`--${name} needs a value.`, { id: 'cli.no-value', desc: 'Error' }),
    choice: (name: string, words: string, given: string) =>
      msg(str`--${name} takes one of ${words}; not “${given}”.`, { id: 'cli.bad-word', desc: 'Error' }),
    count: (name: string, least: string, most: string, given: string) =>
      msg(str`--${name} takes a whole number from ${least} to ${most}; not “${given}”.`, {
        id: 'cli.bad-count',
        desc: 'Error',
      }),
    bag: (given: string) =>
      msg(str`--bag takes up to ${BAG_LIMIT} of the letters I, O, T, S, Z, J and L; not “${given}”.`, {
        id: 'cli.bad-bag',
        desc: 'Leave --bag as it is',
      }),
    linePoints: (given: string) =>
      msg(
        str`--line-points takes four whole numbers from 0 to ${String(LINE_POINTS_LIMITS.max)}, such as 10,30,60,100; not “${given}”.`,
        {
          id: 'cli.bad-points',
          desc: 'Leave --line-points as it is',
        },
      ),
    fallTimes: (given: string) =>
      msg(
        str`--fall-times takes up to ${FALL_TIMES_LIMITS.longest} whole numbers from 1 to ${String(FALL_TIMES_LIMITS.max)}, such as 1000,800,650; not “${given}”.`,
        {
          id: 'cli.bad-fall',
          desc: 'Leave --fall-times as it is',
        },
      ),
    level: (given: string) =>
      msg(str`The built-in bot is level:1 to level:10; not “${given}”.`, {
        id: 'cli.bad-level',
        desc: 'Leave level: as it is',
      }),
    build: msg('Each --build needs a --run of its own before it.', {
      id: 'cli.bad-build',
      desc: 'Leave --build and --run as they are',
    }),
    format: msg('--format applies only to --contest versus.', {
      id: 'cli.bad-format',
      desc: 'Leave the options as they are',
    }),
    missing: (path: string) => msg(str`There is no file ${path}.`, { id: 'cli.missing', desc: 'Error' }),
    few: msg('Name at least one bot, and for versus at least two.', {
      id: 'cli.few',
      desc: 'Leave versus as it is',
    }),
    unwritable: (cause: string) =>
      msg(str`The results cannot be written: ${cause}`, {
        id: 'cli.unwritable',
        desc: 'The system’s own words follow',
      }),
  };
}

export function tryHelpText(command: string, { msg }: Translator): string {
  return msg(str`For help, run: ${command} --help`, {
    id: 'cli.help-command',
    desc: 'Leave --help as it is',
  });
}

export function helpText(command: string, cores: number, t: Translator): string {
  const { msg } = t;
  const { discipline, rules, rounds, seed, pieces, timeLimit, think } = DEFAULT_CONTEST;
  const list = (rows: string[][]): string =>
    rows.map(([name, text]) => `  ${name!.padEnd(23)}${text}`).join('\n');
  const bots = list([
    [
      'ada.js',
      msg('A module whose default export is a bot.', { id: 'cli.help.module', desc: 'A kind of bot' }),
    ],
    [
      'class, class.zip',
      msg('The bots in a folder or a zip, and in the folders and zips inside it.', {
        id: 'cli.help.folder',
        desc: 'A kind of bot',
      }),
    ],
    [
      '"java -jar bot.jar"',
      msg('A command that speaks the Tetris Bot Protocol.', {
        id: 'cli.help.command',
        desc: 'A kind of bot',
      }),
    ],
    ['level:7', msg('The built-in bot, 1 to 10.', { id: 'cli.help.level', desc: 'A kind of bot' })],
  ]);
  const options = list([
    [`--contest ${discipline}`, DISCIPLINES.join(', ')],
    [
      '--format auto',
      msg(
        str`For versus: every-pair or knockout. auto is every-pair for up to ${MAX_BOTS_FOR_EVERY_PAIR} bots.`,
        {
          id: 'cli.help.format',
          desc: 'Leave versus, auto, every-pair and knockout as they are',
        },
      ),
    ],
    [`--rules ${rules}`, RULES_NAMES.join(', ')],
    [
      `--rounds ${rounds}`,
      msg('For each bot, or in versus for each pair from both sides.', {
        id: 'cli.help.rounds',
        desc: 'An option',
      }),
    ],
    [
      `--seed ${seed}`,
      msg('The same text deals the same pieces.', { id: 'cli.help.seed', desc: 'An option' }),
    ],
    [
      `--pieces ${pieces}`,
      msg('Where any round but a sprint is stopped.', { id: 'cli.help.pieces', desc: 'An option' }),
    ],
    [
      `--time-limit ${timeLimit}`,
      msg('Milliseconds for each move.', { id: 'cli.help.time-limit', desc: 'An option' }),
    ],
    [
      `--think ${think}`,
      msg('Milliseconds before a command is asked for its move.', {
        id: 'cli.help.think',
        desc: 'An option',
      }),
    ],
    [
      `--cores ${cores}`,
      msg('Rounds that are played at once. With --think or --verbose the default is 1.', {
        id: 'cli.help.cores',
        desc: 'Leave --think and --verbose as they are',
      }),
    ],
    [
      '--out arena-1',
      msg('The folder for the CSV files and replays.', { id: 'cli.help.out', desc: 'An option' }),
    ],
    [`--lang ${t.lang}`, 'de, en'],
    ['--verbose', msg('Shows what the bots print.', { id: 'cli.help.verbose', desc: 'An option' })],
    ['--version', msg('Shows the version.', { id: 'cli.help.version', desc: 'An option' })],
  ]);
  const variant = list([
    ['--bag TTSZ', msg('The pieces of one bag.', { id: 'cli.help.bag', desc: 'An option' })],
    [
      '--line-points 1,3,6,9',
      msg('The points for one to four rows.', { id: 'cli.help.points', desc: 'An option' }),
    ],
    [
      '--fall-times 800,650',
      msg('Milliseconds per row for level 1, 2 and so on.', { id: 'cli.help.fall', desc: 'An option' }),
    ],
  ]);
  const folders = list([
    [
      '--run java',
      msg('Builds and runs each starter folder: python, java or csharp. Repeat it for several.', {
        id: 'cli.help.starter',
        desc: 'Leave the three names as they are',
      }),
    ],
    [
      '--run "ruby bot.rb"',
      msg('Runs in a copy of each folder that holds a file which it or its build names.', {
        id: 'cli.help.run',
        desc: 'An option',
      }),
    ],
    [
      '--build "gcc bot.c"',
      msg('Runs once in each folder of the --run before it.', {
        id: 'cli.help.build',
        desc: 'Leave --run as it is',
      }),
    ],
  ]);
  const paragraphs = [
    msg(str`Usage: ${command} [options] <bot> …`, {
      id: 'cli.help.command-line',
      desc: 'The first line of the help',
    }),
    msg('Plays bots on the same pieces, prints the table, and writes replays and CSV files.', {
      id: 'cli.help.about',
      desc: 'What the command does',
    }),
    `${msg('A bot is one of these:', { id: 'cli.help.bots', desc: 'Heading' })}\n${bots}`,
    `${msg('Options, with their defaults:', { id: 'cli.help.options', desc: 'Heading' })}\n${options}`,
    `${msg('Options that change the rule set, with examples:', { id: 'cli.help.variant', desc: 'Heading' })}\n${variant}`,
    `${msg('Options for a class’s folders in other languages, with examples:', { id: 'cli.help.languages', desc: 'Heading' })}\n${folders}`,
    outputTexts(t).network,
    outputTexts(t).rights,
  ];
  return `${paragraphs.join('\n\n')}\n`;
}
