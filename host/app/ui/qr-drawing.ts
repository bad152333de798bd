/** In modules, as the standard asks. */
const QUIET_ZONE = 4;

/** An SVG path of the dark modules, in a square of `size`. */
export interface QrDrawing {
  readonly size: number;
  readonly path: string;
}

/** Made by the host, so that the app need not carry the library. */
export async function drawQrCode(text: string): Promise<QrDrawing> {
  const { encode } = await import('uqr');
  const { size, data } = encode(text, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: squares.join('') };
}
