/** Looks at every character, so that the time taken does not say how much of a guess was right. */
export function sameSecret(guess: string, secret: string): boolean {
  let difference = guess.length ^ secret.length;
  for (let at = 0; at < secret.length; at++)
    difference |= guess.charCodeAt(at) ^ secret.charCodeAt(at);
  return difference === 0;
}
