import { paragraph } from '../base/phrase.ts';
import { english } from '../words/english.ts';
import { view } from './host.ts';
import { speech } from './preferences.ts';

/** Says each move, hint and result aloud, if that is switched on. */
export function speakTheGame(): void {
  let last: { moment: string; hint?: string } | undefined;
  view.changes.subscribe((live) => {
    if (!live) return;
    const {
      state,
      news,
      prompt,
      interaction: { activity },
    } = live;
    const now = {
      moment: `${state.game} ${state.revision}`,
      hint: activity.type === 'hint' ? activity.hint && english(activity.hint.advice) : undefined,
    };
    if (last && now.moment !== last.moment)
      say(english(paragraph(news ?? undefined, state.over && prompt)));
    else if (now.hint && now.hint !== last?.hint) say(now.hint);
    last = now;
  });
}

export function say(words: string): void {
  if (speech.value === 'off' || !('speechSynthesis' in window)) return;
  // Quick players would leave the voice further and further behind.
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang: 'en' }));
}
