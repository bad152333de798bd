// The Spanish catalogue, model-made. docs/languages.md has its glossary.
// A hollow's name has no article and is masculine, so each sentence brings its own: el, del, al.
import type { Catalogue } from '../language.ts';
import { APP_ES } from './app.ts';
import { APP_GAMES_ES } from './app-games.ts';
import { APP_INVENT_ES } from './app-invent.ts';
import { APP_LESSONS_ES } from './app-lessons.ts';
import { APP_SHARE_ES } from './app-share.ts';
import { APP_WALL_ES } from './app-wall.ts';
import { BOARD_ES } from './board.ts';
import { CLASSROOM_ES } from './classroom.ts';
import { COACH_ES } from './coach.ts';
import { GAME_ES } from './game.ts';
import { GUIDE_ES } from './guide.ts';
import { INVITES_ES } from './invites.ts';
import { KEPT_ES } from './kept.ts';
import { MQTT_ES } from './mqtt.ts';
import { DEFAULT_NAMES_ES } from './names.ts';
import { NOTATION_ES } from './notation.ts';
import { OPPONENT_ES } from './opponent.ts';
import { OTHER_END_ES } from './other-end.ts';
import { PROMPTS_ES } from './prompts.ts';
import { PUBLISHED_ES } from './published.ts';
import { REFUSALS_ES } from './refusals.ts';
import { SAVED_GAMES_ES } from './saved-games.ts';
import { SESSION_ES } from './session.ts';
import { SITE_ES } from './site.ts';
import { SITE_OFFLINE_ES } from './site-offline.ts';
import { STORE_ES } from './store.ts';
import { TEXT_ES } from './text.ts';
import { WEB_SERIAL_ES } from './web-serial.ts';
import { WORKSHOP_ES } from './workshop.ts';

export const SPANISH: Catalogue = {
  verbatim: '{text}',
  paragraph: '{before} {next}',
  'at-host': 'En la computadora del anfitrión:',
  ...APP_GAMES_ES,
  ...APP_INVENT_ES,
  ...APP_LESSONS_ES,
  ...APP_SHARE_ES,
  ...APP_WALL_ES,
  ...APP_ES,
  ...BOARD_ES,
  ...CLASSROOM_ES,
  ...INVITES_ES,
  ...COACH_ES,
  ...GAME_ES,
  ...GUIDE_ES,
  ...KEPT_ES,
  ...MQTT_ES,
  ...DEFAULT_NAMES_ES,
  ...NOTATION_ES,
  ...PUBLISHED_ES,
  ...OPPONENT_ES,
  ...OTHER_END_ES,
  ...PROMPTS_ES,
  ...REFUSALS_ES,
  ...SAVED_GAMES_ES,
  ...SESSION_ES,
  ...SITE_OFFLINE_ES,
  ...SITE_ES,
  ...STORE_ES,
  ...TEXT_ES,
  ...WEB_SERIAL_ES,
  ...WORKSHOP_ES,
};
