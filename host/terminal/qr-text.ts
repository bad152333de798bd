/** A QR code in half blocks. The library is loaded only when one is wanted. */
export async function qrText(link: string): Promise<string> {
  const { renderUnicodeCompact } = await import('uqr');
  return renderUnicodeCompact(link, { border: 2 });
}
