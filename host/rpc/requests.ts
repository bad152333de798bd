import * as z from 'zod/mini';
import { MAX_POSITION_LENGTH, SIDES } from '../engine/index.ts';
import { DEFAULT_PLAYER_NAMES } from '../table/player-name.ts';
import {
  playerNumberSchema,
  RULE_SCHEMAS,
  rulesSchema,
  seedCountSchema,
} from '../table/schemas.ts';
import { FIRSTS, PLAYER_KINDS } from '../table/table.ts';
import { cleanName, MAX_NAME_LENGTH } from '../text/names.ts';
import type { PageRequest } from './messages.ts';

const between = (min: number, max: number): z.ZodMiniNumberFormat =>
  z.int().check(z.minimum(min), z.maximum(max));
const gameId = z.string().check(z.maxLength(64));
const seen = z.object({ id: gameId, revision: z.int() });
const pit = between(0, 12).check(z.refine((hollow) => hollow !== 6));
const action = z.union([between(1, 6), z.literal('swap')]);
const seat = z.object({
  name: z.pipe(z.string(), z.transform(cleanName)),
  kind: z.enum(PLAYER_KINDS),
});

/** A letter may be two UTF-16 units. */
const typedName = z.string().check(z.maxLength(2 * MAX_NAME_LENGTH));
const setName = z.pipe(typedName, z.transform(cleanName));
const givenName = setName.check(z.minLength(1));
const position = z.optional(z.string().check(z.maxLength(MAX_POSITION_LENGTH)));
const invention = z.partial(
  z.object({
    rules: z.object({ name: typedName, ...RULE_SCHEMAS }),
    editing: setName,
    position: z.object({
      seeds: z.array(seedCountSchema).check(z.length(14)),
      toMove: z.nullable(z.enum(SIDES)),
    }),
    under: setName,
    south: z.enum(PLAYER_KINDS),
    north: z.enum(PLAYER_KINDS),
  }),
);

const line = z.string().check(z.maxLength(1000));
const login = z.object({ address: line, username: z.optional(line), password: z.optional(line) });

function request<const Type extends string, Shape extends z.core.$ZodShape>(
  type: Type,
  shape: Shape,
) {
  return z.object({ id: z.int(), type: z.literal(type), ...shape });
}

const requestSchema: z.ZodMiniType<PageRequest> = z.discriminatedUnion('type', [
  request('ping', {}),
  request('follow', { feed: z.enum(['workbench', 'wall', 'lesson']), on: z.boolean() }),
  request('tap', {
    hollow: pit,
    showing: z.optional(z.int()),
    seen,
  }),
  request('command', { command: z.enum(['swap', 'undo', 'redo']), seen }),
  request('first', { side: z.enum(SIDES), seen }),
  request('rename', { player: playerNumberSchema, name: givenName }),
  request('new', {
    seen,
    game: z.object({
      rules: z.optional(rulesSchema),
      first: z.optional(z.enum(FIRSTS)),
      position,
      seats: z.optional(z.object({ south: seat, north: seat })),
    }),
  }),
  request('invites', { page: line.check(z.refine((page) => URL.canParse(page))) }),
  request('void-invites', {}),
  request('broker', { login: z.nullable(login) }),
  request('rule-sets', {}),
  request('keep-rules', { rules: rulesSchema, replaces: z.optional(setName) }),
  request('delete-rules', { name: setName }),
  request('invention', {}),
  request('invent', { changes: invention }),
  request('hint', { seen }),
  request('done', { all: z.boolean(), since: z.number(), seen }),
  request('back', { seen }),
  request('skip', { seen }),
  request('lesson', { index: z.nullable(between(0, 99)) }),
  request('brightness', { percent: between(1, 100) }),
  request('pace', { percent: between(25, 400) }),
  request('cable', { action: z.enum(['unplug', 'plug', 'reset', 'charge']) }),
  request('touch', { hollow: pit, down: z.boolean() }),
  request('press', { hollows: z.array(pit).check(z.minLength(1), z.maxLength(2)) }),
  request('store-setup', { store: z.boolean() }),
  request('games', {
    search: z._default(z.string().check(z.maxLength(2 * MAX_NAME_LENGTH)), ''),
    shownAs: z.optional(
      z.partialRecord(z.enum(DEFAULT_PLAYER_NAMES), z.string().check(z.maxLength(MAX_NAME_LENGTH))),
    ),
    skip: z._default(z.int().check(z.minimum(0)), 0),
    limit: between(1, 200),
  }),
  request('delete-game', { game: gameId }),
  request('play-on', {
    game: gameId,
    moves: z.array(action).check(z.maxLength(5000)),
    better: z.optional(action),
    seen,
  }),
  request('game', { game: gameId }),
  request('import', { record: z.string() }),
  request('import-ogn', { text: z.string() }),
  request('review', { game: gameId }),
  request('retitle', { title: givenName }),
  request('orders', {}),
  request('allow', { hints: z.optional(z.boolean()), takeBacks: z.optional(z.boolean()) }),
  request('send-game', { rules: rulesSchema, position }),
  request('withdraw-game', {}),
  request('renew-link', {}),
  request('results', {}),
  request('clear-results', { upTo: z.int() }),
]);

/** Gives the request, or else the id to refuse: 0 if it has none. */
export function parseRequest(text: string): PageRequest | number {
  try {
    const json = JSON.parse(text);
    return requestSchema.safeParse(json).data ?? (Number.isSafeInteger(json?.id) ? json.id : 0);
  } catch {
    return 0;
  }
}
