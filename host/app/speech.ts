import { type Phrase, paragraph, samePhrase } from '../base/phrase.ts';
import { say } from './language.ts';
import { pageRegion } from './language-choice.ts';
import { host } from './link/host.ts';
import { speech } from './preferences.ts';
import { voiceFor } from './voice.ts';

/** Says each move, hint, score and result aloud, if that is switched on. */
export function speakTheGame(): void {
  unlockAtFirstTap();
  // Chrome begins to list its voices only when it is first asked.
  if (speech.value === 'on') window.speechSynthesis?.getVoices();
  let last: { moment: string; hint?: Phrase; scoreAt?: number } | undefined;
  host.view.subscribe((live) => {
    // A move is told once its seeds have landed.
    if (!live || live.interaction.activity.type === 'sowing') return;
    const {
      state,
      news,
      prompt,
      interaction: { activity },
    } = live;
    const now = {
      moment: `${state.game} ${state.revision}`,
      hint: activity.type === 'hint' ? activity.hint?.advice : undefined,
      scoreAt: activity.type === 'score' ? activity.since : undefined,
    };
    if (last && now.moment !== last.moment)
      speak(paragraph(news ?? undefined, live.turn.winner !== null && prompt));
    else if (now.hint && !samePhrase(now.hint, last?.hint)) speak(now.hint);
    else if (last && now.scoreAt !== undefined && now.scoreAt !== last.scoreAt) speak(prompt);
    last = now;
  });
}

/** iOS is silent until `speak` has been called inside a tap, and the game is spoken only after one. */
function unlockAtFirstTap(): void {
  // Switching speech on speaks inside its own tap.
  if (speech.value === 'off' || !('speechSynthesis' in window)) return;
  const done = new AbortController();
  const unlock = (): void => {
    // A touch that scrolled is no tap, and neither is every key.
    if (navigator.userActivation?.isActive === false) return;
    speechSynthesis.speak(new SpeechSynthesisUtterance(''));
    done.abort();
  };
  for (const type of ['touchend', 'click', 'keydown'])
    addEventListener(type, unlock, { capture: true, signal: done.signal });
}

export function speak(words: Phrase): void {
  if (speech.value === 'off' || !('speechSynthesis' in window)) return;
  // Quick players would leave the voice further and further behind.
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(say(words));
  utterance.lang = pageRegion();
  // Some browsers keep the system's voice, whatever `lang` says.
  const voice = voiceFor(utterance.lang, speechSynthesis.getVoices());
  if (voice) utterance.voice = voice;
  speechSynthesis.speak(utterance);
}
