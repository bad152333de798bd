import { Alarm, type Clock } from '../base/clock.ts';
import { type Phrase, phrase, verbatim } from '../base/phrase.ts';
import {
  type Hollow,
  hasOwnMajority,
  hollowOf,
  MAX_SEEDS,
  opponent,
  PITS,
  RULE_SETS,
  type Rules,
  type Side,
} from '../engine/index.ts';
import type { BoardInfo } from '../table/board-info.ts';
import { BOARD_LEVELS, boardKindOf } from '../table/board-kinds.ts';
import { recast } from '../table/opening.ts';
import { guestsOf, type Setup, seatsOf, type TableState } from '../table/table.ts';
import { ruleSetName } from '../words/rule-set-name.ts';
import {
  ASIDE_PITS,
  BRIGHTNESS_STEPS,
  houseRulesInMenu,
  MENU_PAGES,
  OWARE_PIT,
} from './menu-layout.ts';
import type { Activity } from './scene.ts';
import { WAIT_MS } from './timings.ts';

/** How many rule sets fit into the pits that come before Oware's. */
const MAX_RULE_SETS = PITS.length + OWARE_PIT - 1;

export type Dimmer = Pick<BoardInfo, 'brightness' | 'setBrightness'>;

type Draft = Pick<Setup, 'rules' | 'seats'>;

interface Option {
  readonly label: Phrase;
  readonly current: boolean;
  /** A pit of the other row. Without it, options fill the row that opened the menu, and then the other. */
  readonly farPit?: number;
  readonly aside?: boolean;
  /** Gives the new game's setup, if this was the last choice. */
  choose(): Draft | undefined;
}

interface OpenMenu {
  readonly side: Side;
  readonly houseRules: readonly Rules[];
  readonly page: keyof typeof MENU_PAGES;
  readonly since: number;
  readonly draft: Draft;
  /** The pie rule was switched, which then holds for whichever rules are chosen. */
  readonly pieChosen?: boolean;
}

/** A few pages of lit choices, one press each, that end in a new game. */
export class Menu {
  readonly #clock: Clock;
  readonly #dimmer: Dimmer;
  readonly #changed: () => void;
  readonly #alarm: Alarm;
  #open: OpenMenu | undefined;
  #waits = false;

  constructor(clock: Clock, dimmer: Dimmer, changed: () => void) {
    this.#clock = clock;
    this.#dimmer = dimmer;
    this.#changed = changed;
    this.#alarm = new Alarm(clock);
  }

  get activity(): Activity | undefined {
    if (!this.#open) return undefined;
    const { side, page, since } = this.#open;
    const choices = this.#options(this.#open).map((option, index) => ({
      label: option.label,
      current: option.current,
      hollow: hollowAt(side, option, index),
      ...(option.aside && { aside: true }),
    }));
    const title = phrase(`menu-${page}`);
    return { type: 'menu', side, page: MENU_PAGES[page], since, title, choices };
  }

  open(
    state: TableState,
    side: Side,
    kept: readonly Rules[],
    page: 'rules' | 'opponent' = 'rules',
    waits = false,
  ): void {
    this.#waits = waits;
    const { rules } = state.game;
    const houseRules = houseRulesInMenu(rules, kept);
    this.#show({ side, houseRules, page, draft: { rules, seats: seatsOf(state) } });
  }

  /** Gives the new game's setup after the last page. A pit that is no choice does nothing. */
  pick(hollow: Hollow): Draft | undefined {
    const menu = this.#open;
    if (!menu) return undefined;
    return this.#options(menu)
      .find((option, index) => hollowAt(menu.side, option, index) === hollow)
      ?.choose();
  }

  close(): void {
    this.#alarm.clear();
    this.#open = undefined;
  }

  #show(menu: Omit<OpenMenu, 'since'>): undefined {
    this.#open = { ...menu, since: this.#clock.now() };
    if (this.#waits) return;
    this.#alarm.set(WAIT_MS.menu, () => {
      this.close();
      this.#changed();
    });
  }

  #options(menu: OpenMenu): Option[] {
    switch (menu.page) {
      case 'rules':
        return [...this.#ruleSets(menu), ...this.#asides(menu)];
      case 'seeds':
        return this.#seeds(menu);
      case 'opponent':
        return this.#opponents(menu);
      case 'brightness':
        return this.#brightnesses(menu);
    }
  }

  /** Seeds and options carry over between built-in rule sets. House rules keep their own. */
  #ruleSets(menu: OpenMenu): Option[] {
    const { name, seeds, pie, majority } = menu.draft.rules;
    const carry = (set: Rules): Rules => ({
      ...set,
      ...(Object.hasOwn(RULE_SETS, name) && {
        pie,
        ...(hasOwnMajority(set) === hasOwnMajority(menu.draft.rules) && { majority }),
        ...(typeof seeds === 'number' && { seeds }),
      }),
    });
    const option = (set: Rules): Option => ({
      label: ruleSetName(set.name),
      current: set.name === name,
      choose: () => {
        const draft = { ...menu.draft, rules: menu.pieChosen ? { ...set, pie } : set };
        // House rules with a layout of their own leave no seeds to choose.
        if (typeof set.seeds !== 'number') return this.#askOpponent(menu, draft);
        return this.#show({ ...menu, draft, page: 'seeds' });
      },
    });
    const { oware, ...others } = RULE_SETS;
    const inOrder = [...Object.values(others).map(carry), ...menu.houseRules];
    return [
      ...inOrder.slice(0, MAX_RULE_SETS).map(option),
      { ...option(carry(oware)), farPit: OWARE_PIT },
    ];
  }

  #asides(menu: OpenMenu): Option[] {
    const { rules } = menu.draft;
    const draft = { ...menu.draft, rules: { ...rules, pie: !rules.pie } };
    const pie: Option = {
      label: phrase(rules.pie ? 'menu-pie-on' : 'menu-pie-off'),
      current: rules.pie,
      farPit: ASIDE_PITS.pie,
      aside: true,
      choose: () => this.#show({ ...menu, draft, pieChosen: true }),
    };
    const brightness: Option = {
      label: phrase('menu-to-brightness'),
      current: false,
      farPit: ASIDE_PITS.brightness,
      aside: true,
      choose: () => this.#show({ ...menu, page: 'brightness' }),
    };
    return this.#dimmer.brightness === undefined ? [pie] : [pie, brightness];
  }

  #seeds(menu: OpenMenu): Option[] {
    const { rules, seats } = menu.draft;
    return Array.from({ length: MAX_SEEDS }, (_, index) => ({
      label: verbatim(String(index + 1)),
      current: rules.seeds === index + 1,
      choose: () => this.#askOpponent(menu, { seats, rules: { ...rules, seeds: index + 1 } }),
    }));
  }

  /** A guest keeps their seat. */
  #askOpponent(menu: OpenMenu, draft: Draft): Draft | undefined {
    if (guestsOf({ startSeats: draft.seats }).length > 0) return this.#finish(draft);
    return this.#show({ ...menu, draft, page: 'opponent' });
  }

  #opponents({ side, draft: { rules, seats } }: OpenMenu): Option[] {
    const other = opponent(side);
    return (['human', ...BOARD_LEVELS] as const).map((kind) => ({
      label: phrase(`menu-${kind}`),
      current: kind === boardKindOf(seats[other].kind),
      choose: () =>
        this.#finish({
          rules,
          seats: {
            ...seats,
            [side]: recast(seats[side], 'human'),
            [other]: recast(seats[other], kind),
          },
        }),
    }));
  }

  /** The page stays, to show each brightness that is tried, until the one in force is picked. */
  #brightnesses(menu: OpenMenu): Option[] {
    const { brightness = 0 } = this.#dimmer;
    return BRIGHTNESS_STEPS.map((percent) => ({
      label: phrase('percentage', { percent }),
      current: percent === BRIGHTNESS_STEPS.find((step) => step >= brightness),
      choose: () => {
        if (percent === brightness) return this.#finish(undefined);
        this.#dimmer.setBrightness(percent);
        return this.#show(menu);
      },
    }));
  }

  #finish(draft: Draft | undefined): Draft | undefined {
    this.close();
    return draft;
  }
}

function hollowAt(side: Side, { farPit }: Option, index: number): Hollow {
  if (farPit) return hollowOf(opponent(side), farPit);
  return hollowOf(index < 6 ? side : opponent(side), (index % 6) + 1);
}
