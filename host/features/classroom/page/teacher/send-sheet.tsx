import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BoardView } from '../../../../app/board/board-view.tsx';
import { t } from '../../../../app/language.ts';
import { host, hostOutage } from '../../../../app/link/host.ts';
import { useAnswer } from '../../../../app/link/use-answer.ts';
import { positionOf } from '../../../../app/position.ts';
import { Button, Problem, RadioGroup } from '../../../../app/ui/fields.tsx';
import { RulesChooser } from '../../../../app/ui/rules-chooser.tsx';
import { Sheet } from '../../../../app/ui/sheet.tsx';
import { useAttempts } from '../../../../app/ui/use-attempt.ts';
import { phrase } from '../../../../base/phrase.ts';
import {
  formatPosition,
  type Position,
  parsePosition,
  type Rules,
  startPosition,
} from '../../../../engine/index.ts';
import type { Snapshot } from '../../../../table/snapshot.ts';
import { PositionFields } from '../../../invent/page/index.ts';

type Start = 'opening' | 'own-table' | 'editor';
const STARTS: readonly Start[] = ['opening', 'own-table', 'editor'];

interface SendSheetProps {
  /** The game at the teacher's own table. */
  readonly own: Snapshot;
  readonly sentRules: Rules | undefined;
  /** The editor opens with it. */
  readonly sentPosition: string | undefined;
  onClose(): void;
}

export function SendSheet({ own, sentRules, sentPosition, onClose }: SendSheetProps): JSX.Element {
  const { problem, setProblem, attempt } = useAttempts();
  const round = useAnswer('teacher.summary', {}).value?.round;
  const inPlay = sentRules ?? own.rules;
  const [rules, setRules] = useState(inPlay);
  const [start, setStart] = useState<Start>('opening');
  const [edited, setEdited] = useState(sentPosition ? parsePosition(sentPosition) : undefined);
  const opening = startPosition(rules);
  const shown = { opening, 'own-table': positionOf(own), editor: edited ?? opening }[start];
  const position = start === 'opening' ? undefined : formatPosition(shown);
  const edit = (next: Position): void => {
    setEdited(next);
    setProblem(undefined);
  };
  const send = (): Promise<void> => host.ask('teacher.sendGame', { rules, position }).then(onClose);
  const foot = (
    <>
      {round && round.open > 0 && <p class="problem">{t('sending-interrupts-round')}</p>}
      <Problem reason={hostOutage.value ?? problem} />
      <Button label={t('send-to-all')} primary onClick={() => attempt(send)} />
    </>
  );
  return (
    <Sheet title={t('send-a-game')} foot={foot} onClose={onClose}>
      <RulesChooser rules={rules} inPlay={inPlay} onChange={setRules} />
      <RadioGroup<Start>
        label={t('field-start-from')}
        value={start}
        options={STARTS.map((each) => [each, phrase(`start-from-${each}`)])}
        onChange={(chosen) => {
          setStart(chosen);
          setProblem(undefined);
        }}
      />
      {start === 'editor' ? (
        <div class="sent-editor" ref={bringInSight}>
          <PositionFields position={shown} onChange={edit} />
          <Button label={t('reset-position')} onClick={() => edit(opening)} />
        </div>
      ) : (
        <div class="sent-board">
          <BoardView seeds={shown.seeds} />
        </div>
      )}
      <p class="faint">{t('sending-sets-aside')}</p>
    </Sheet>
  );
}

function bringInSight(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
