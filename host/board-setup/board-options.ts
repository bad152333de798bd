import type { Flaws } from '../../sim/flaws.ts';
import type { FirmataChip } from '../board/firmata/layout.ts';
import type { Polarity } from '../board/wiring.ts';
import type { Pieces } from '../controls/settings.ts';
import type { BoardKind } from '../store/settings-keys.ts';

/** Whatever is left out comes from the board, or from the settings if it has nothing stored. */
export interface BoardOptions {
  /** Whose wiring, current game and identity are used. */
  readonly kind: BoardKind;
  /** If false, there is no board and the game is played on screens. */
  readonly attached: boolean;
  readonly port?: string;
  /** `false` means Sowlight's own firmware, whatever the settings say. */
  readonly firmata?: FirmataChip | false;
  readonly flaws?: Flaws;
  /** The simulator is offered to other hosts, and not played by this one. */
  readonly offered?: boolean;
  /** The settings are about to be stored on the board, so they override what it has stored. */
  readonly store?: boolean;
  readonly pieces?: Pieces;
  readonly pixels?: number;
  readonly skippedPixels?: number;
  readonly polarity?: Polarity;
  readonly brightness?: number;
  readonly currentCap?: number;
  readonly pace?: number;
}
