import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BoardView } from '../../../../app/board/board-view.tsx';
import { t } from '../../../../app/language.ts';
import { host, hostOutage } from '../../../../app/link/host.ts';
import { positionOf } from '../../../../app/position.ts';
import { Button, Problem, RadioGroup, TextField } from '../../../../app/ui/fields.tsx';
import { RulesChooser } from '../../../../app/ui/rules-chooser.tsx';
import { Sheet } from '../../../../app/ui/sheet.tsx';
import { useAttempts } from '../../../../app/ui/use-attempt.ts';
import { phrase } from '../../../../base/phrase.ts';
import type { Position } from '../../../../engine/index.ts';
import {
  formatPosition,
  MAX_POSITION_LENGTH,
  parsePosition,
  startPosition,
} from '../../../../engine/index.ts';
import type { Snapshot } from '../../../../table/snapshot.ts';

type Start = 'opening' | 'own-table' | 'text';
const STARTS: readonly Start[] = ['opening', 'own-table', 'text'];

interface SendSheetProps {
  /** The game at the teacher's own table. */
  readonly own: Snapshot;
  onClose(): void;
}

export function SendSheet({ own, onClose }: SendSheetProps): JSX.Element {
  const { problem, setProblem, attempt } = useAttempts();
  const [rules, setRules] = useState(own.rules);
  const [start, setStart] = useState<Start>('opening');
  const [typed, setTyped] = useState<string>();
  const ownText = formatPosition(positionOf(own));
  const position = { opening: undefined, 'own-table': ownText, text: typed ?? ownText }[start];
  const shown = position === undefined ? startPosition(rules) : readable(position);
  const send = (): Promise<void> => host.ask('teacher.sendGame', { rules, position }).then(onClose);
  const foot = (
    <>
      <Problem reason={hostOutage.value ?? problem} />
      <Button label={t('send-to-all')} primary onClick={() => attempt(send)} />
    </>
  );
  return (
    <Sheet title={t('send-a-game')} foot={foot} onClose={onClose}>
      <RulesChooser rules={rules} inPlay={own.rules} onChange={setRules} />
      <RadioGroup<Start>
        label={t('field-start-from')}
        value={start}
        options={STARTS.map((each) => [each, phrase(`start-from-${each}`)])}
        onChange={(chosen) => {
          setStart(chosen);
          setProblem(undefined);
        }}
      />
      {start === 'text' && (
        <TextField
          label={t('field-position-text')}
          value={typed ?? ownText}
          maxLength={MAX_POSITION_LENGTH}
          onChange={(text) => {
            setTyped(text);
            setProblem(undefined);
          }}
        />
      )}
      <div class="sent-board">{shown && <BoardView seeds={shown.seeds} />}</div>
      <p class="faint">{t('sending-sets-aside')}</p>
    </Sheet>
  );
}

/** What is wrong with a position is said when it is sent, not at each key. */
function readable(text: string): Position | undefined {
  try {
    return parsePosition(text);
  } catch {
    return undefined;
  }
}
