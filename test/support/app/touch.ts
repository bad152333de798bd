export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export async function pointOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The touches carry their own times, so that a slow machine cannot pull them apart. */
export async function doubleTap(page, locator) {
  await locator.tap({ trial: true });
  const [point, cdp] = [await pointOf(locator), await page.context().newCDPSession(page)];
  const start = Date.now() / 1000;
  for (const [type, after] of [
    ['touchStart', 0],
    ['touchEnd', 0.04],
    ['touchStart', 0.15],
    ['touchEnd', 0.19],
  ])
    await cdp.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: type === 'touchStart' ? [point] : [],
      timestamp: start + after,
    });
}
