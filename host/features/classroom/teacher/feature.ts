import * as z from 'zod/mini';
import { WINNERS } from '../../../engine/index.ts';
import { request } from '../../../rpc/feature.ts';
import { nameField, positionField, textField } from '../../../rpc/fields.ts';
import { rulesSchema, seedCountSchema } from '../../../table/schemas.ts';
import { MAX_PUPILS, shortIdSchema } from '../orders.ts';
import {
  decide,
  nextRound,
  pairAgain,
  setFinished,
  startTournament,
  takeBackRound,
} from '../tournament/director.ts';
import { presentRound, SYSTEMS } from '../tournament/tournament.ts';
import { showResults, showTournament } from '../tournament/view.ts';
import { type Roll, withPupils } from './roll.ts';
import type { Teacher } from './teacher.ts';

export interface PupilsLink {
  link(): string;
  /** Gives the link another key, and disconnects every table. */
  renewLink(): void;
}

const person = z.object({ name: nameField, seeds: z.optional(seedCountSchema) });
/** With the seeds of both sides or of neither. */
const VERDICT = { south: person, north: person, winner: z.enum(WINNERS) };
const resultId = textField(200);
/** The number of the last round that the page shows. */
const round = z.int();

/** All but the requests about classes are about the one that is in the room. */
export function teacherFeature(teacher: Teacher, { link, renewLink }: PupilsLink) {
  const { changes, news } = teacher;
  const changePupils = (change: (pupils: Roll['pupils']) => Roll['pupils']): void => {
    const { roll } = teacher.class;
    teacher.class.setRoll({ ...roll, pupils: change(roll.pupils) });
  };
  return {
    requests: {
      orders: request({}, () => ({ ...teacher.class.orders, link: link() }), { changes }),
      allow: request(
        { hints: z.optional(z.boolean()), takeBacks: z.optional(z.boolean()) },
        (aids) => {
          const { hints = teacher.class.orders.hints, takeBacks = teacher.class.orders.takeBacks } =
            aids;
          teacher.class.order({ hints, takeBacks });
        },
      ),
      sendGame: request({ rules: rulesSchema, position: positionField }, (game) =>
        teacher.class.send(game),
      ),
      /** Tables that come later keep their own game. */
      withdrawGame: request({}, () => teacher.class.order({ game: undefined })),
      renewLink: request({}, () => {
        renewLink();
        teacher.forgetTables();
        changes.emit();
      }),

      classes: request(
        {},
        () => ({ present: teacher.register.present, classes: teacher.register.classes }),
        { changes },
      ),
      newClass: request({ name: nameField }, ({ name }) =>
        teacher.changeClasses((classes) => classes.add(name)),
      ),
      openClass: request({ id: shortIdSchema }, ({ id }) =>
        teacher.changeClasses((classes) => classes.open(id)),
      ),
      renameClass: request({ id: shortIdSchema, name: nameField }, ({ id, name }) =>
        teacher.changeClasses((classes) => classes.rename(id, name)),
      ),
      deleteClass: request({ id: shortIdSchema }, ({ id }) =>
        teacher.changeClasses((classes) => classes.delete(id)),
      ),

      pupils: request({}, () => teacher.class.roll.pupils, { changes }),
      addPupils: request(
        { names: z.array(nameField).check(z.maxLength(MAX_PUPILS)) },
        ({ names }) => teacher.class.setRoll(withPupils(teacher.class.roll, names)),
      ),
      renamePupil: request({ from: nameField, to: nameField }, ({ from, to }) =>
        teacher.renamePupil(from, to),
      ),
      /** Their results stay. */
      removePupils: request(
        { names: z.array(nameField).check(z.maxLength(MAX_PUPILS)) },
        ({ names }) => changePupils((pupils) => pupils.filter(({ name }) => !names.includes(name))),
      ),
      setAbsent: request({ name: nameField, absent: z.boolean() }, (marked) =>
        changePupils((pupils) => pupils.map((each) => (each.name === marked.name ? marked : each))),
      ),

      /** A few figures, for a page that needs no more. `open` counts the games of the present round that have no result. */
      summary: request(
        {},
        () => {
          const { book, roll, pairingResults } = teacher.class;
          const pairings = presentRound(roll.tournament)?.pairings.map(({ id }) => id);
          return {
            results: book.results.length,
            full: book.full,
            saved: book.saved,
            pupils: roll.pupils.length,
            round: pairings && {
              number: roll.tournament?.rounds.length ?? 0,
              pairings,
              open: pairings.filter((id) => !pairingResults.has(id)).length,
            },
          };
        },
        { changes: news },
      ),
      results: request({}, () => showResults(teacher.class), { changes: news }),
      /** `rules` is the name of a rule set. */
      addResult: request({ ...VERDICT, rules: nameField }, ({ rules, ...verdict }) =>
        teacher.class.typeIn(verdict, rules),
      ),
      correctResult: request({ ...VERDICT, id: resultId }, ({ id, ...verdict }) =>
        teacher.class.correct(id, verdict),
      ),
      removeResult: request({ id: resultId }, ({ id }) => teacher.class.book.remove(id)),

      tournament: request({}, () => showTournament(teacher.class), { changes: news }),
      startTournament: request({ system: z.enum(SYSTEMS), rules: rulesSchema }, (kind) =>
        startTournament(teacher.class, kind),
      ),
      nextRound: request({ round }, ({ round }) => nextRound(teacher.class, round)),
      pairAgain: request({ round }, ({ round }) => pairAgain(teacher.class, round)),
      takeBackRound: request({ round }, ({ round }) => takeBackRound(teacher.class, round)),
      setFinished: request({ finished: z.boolean() }, ({ finished }) =>
        setFinished(teacher.class, finished),
      ),
      decide: request({ ...VERDICT, pairing: shortIdSchema }, ({ pairing, ...verdict }) =>
        decide(teacher.class, pairing, verdict),
      ),
    },
  };
}

export type TeacherFeature = ReturnType<typeof teacherFeature>;
