// The French catalogue, model-made. docs/languages.md has its glossary.
// A hollow's name has no article and is masculine, so each sentence brings its own: le, du, au.
import type { Catalogue } from '../language.ts';
import { APP_FR } from './app.ts';
import { APP_GAMES_FR } from './app-games.ts';
import { APP_INVENT_FR } from './app-invent.ts';
import { APP_LESSONS_FR } from './app-lessons.ts';
import { APP_SHARE_FR } from './app-share.ts';
import { APP_WALL_FR } from './app-wall.ts';
import { BOARD_FR } from './board.ts';
import { CLASSROOM_FR } from './classroom.ts';
import { COACH_FR } from './coach.ts';
import { GAME_FR } from './game.ts';
import { GUIDE_FR } from './guide.ts';
import { INVITES_FR } from './invites.ts';
import { KEPT_FR } from './kept.ts';
import { MQTT_FR } from './mqtt.ts';
import { DEFAULT_NAMES_FR } from './names.ts';
import { NOTATION_FR } from './notation.ts';
import { OPPONENT_FR } from './opponent.ts';
import { OTHER_END_FR } from './other-end.ts';
import { PROMPTS_FR } from './prompts.ts';
import { PUBLISHED_FR } from './published.ts';
import { REFUSALS_FR } from './refusals.ts';
import { SAVED_GAMES_FR } from './saved-games.ts';
import { SESSION_FR } from './session.ts';
import { SITE_FR } from './site.ts';
import { SITE_OFFLINE_FR } from './site-offline.ts';
import { STORE_FR } from './store.ts';
import { TEXT_FR } from './text.ts';
import { WEB_SERIAL_FR } from './web-serial.ts';
import { WORKSHOP_FR } from './workshop.ts';

export const FRENCH: Catalogue = {
  verbatim: '{text}',
  paragraph: '{before} {next}',
  'at-host': 'Sur l’ordinateur de l’hôte\u00a0:',
  ...APP_GAMES_FR,
  ...APP_INVENT_FR,
  ...APP_LESSONS_FR,
  ...APP_SHARE_FR,
  ...APP_WALL_FR,
  ...APP_FR,
  ...BOARD_FR,
  ...CLASSROOM_FR,
  ...INVITES_FR,
  ...COACH_FR,
  ...GAME_FR,
  ...GUIDE_FR,
  ...KEPT_FR,
  ...MQTT_FR,
  ...DEFAULT_NAMES_FR,
  ...NOTATION_FR,
  ...PUBLISHED_FR,
  ...OPPONENT_FR,
  ...OTHER_END_FR,
  ...PROMPTS_FR,
  ...REFUSALS_FR,
  ...SAVED_GAMES_FR,
  ...SESSION_FR,
  ...SITE_OFFLINE_FR,
  ...SITE_FR,
  ...STORE_FR,
  ...TEXT_FR,
  ...WEB_SERIAL_FR,
  ...WORKSHOP_FR,
};
