import type { Flaws } from '../../sim/flaws.ts';
import type { FirmataChip } from '../board/firmata/layout.ts';
import type { Polarity } from '../board/wiring.ts';
import type { Pieces } from '../controls/settings.ts';
import type { BoardKind } from '../store/settings-keys.ts';

/** Whatever is left out comes from the settings, or from the board. */
export interface BoardOptions {
  /** Whose wiring, current game and identity are used. */
  readonly kind: BoardKind;
  /** False plays on screens alone. */
  readonly attached: boolean;
  readonly port?: string;
  /** False is Sowlight's own firmware, whatever the settings say. */
  readonly firmata?: FirmataChip | false;
  readonly flaws?: Flaws;
  /** The simulator is for other hosts, and keeps the way to play that one of them has stored. */
  readonly offered?: boolean;
  readonly pieces?: Pieces;
  readonly pixels?: number;
  readonly skippedPixels?: number;
  readonly polarity?: Polarity;
  readonly brightness?: number;
  readonly pace?: number;
}
