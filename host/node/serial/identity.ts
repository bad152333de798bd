import { type Phrase, phrase, verbatim } from '../../base/phrase.ts';

/** Enough to know a board again, even under another path. Plain JSON. */
export interface BoardIdentity {
  readonly path: string;
  readonly vendorId?: string | undefined;
  readonly productId?: string | undefined;
  readonly serialNumber?: string | undefined;
}

export interface ListedPort extends BoardIdentity {
  readonly manufacturer?: string | undefined;
}

export const CH340_VENDOR = '1a86';

/** The USB vendors of the serial adapters on Unos, Nanos and their clones. */
const LIKELY_VENDORS = new Map([
  ['2341', verbatim('Arduino')],
  ['2a03', verbatim('Arduino')],
  [CH340_VENDOR, phrase('port-adapter', { chip: 'CH340' })],
  ['0403', phrase('port-adapter', { chip: 'FTDI' })],
  ['10c4', phrase('port-adapter', { chip: 'CP210x' })],
]);

export function isLikely(port: BoardIdentity): boolean {
  return LIKELY_VENDORS.has(port.vendorId ?? '');
}

export function describePort({ vendorId = '', productId = '', manufacturer }: ListedPort): Phrase {
  const maker =
    LIKELY_VENDORS.get(vendorId) ??
    (manufacturer === undefined ? phrase('port-unknown-device') : verbatim(manufacturer));
  return vendorId ? phrase('port-usb-device', { maker, vendorId, productId }) : maker;
}

export function portIdentity({
  path,
  vendorId,
  productId,
  serialNumber,
}: ListedPort): BoardIdentity {
  return { path, vendorId, productId, serialNumber };
}

/** Equal for the same device at the same path. */
export function portKey(port: BoardIdentity): string {
  return JSON.stringify(portIdentity(port));
}

/** Many clones have no serial number. Of several such twins, only the path tells which is ours. */
export function findAgain(
  board: BoardIdentity,
  ports: readonly ListedPort[],
): ListedPort | undefined {
  const alike = ports.filter(
    (port) =>
      port.vendorId === board.vendorId &&
      port.productId === board.productId &&
      port.serialNumber === board.serialNumber,
  );
  const moved = board.vendorId !== undefined && alike.length === 1 ? alike[0] : undefined;
  return alike.find((port) => port.path === board.path) ?? moved;
}
