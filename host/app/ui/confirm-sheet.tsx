import type { ComponentChildren, JSX } from 'preact';
import { Button, Problem } from './fields.tsx';
import { Sheet } from './sheet.tsx';
import { useAttempts } from './use-attempt.ts';

interface ConfirmSheetProps {
  readonly title: string;
  /** On the button. */
  readonly label: string;
  readonly children: ComponentChildren;
  action(): Promise<unknown>;
  onClose(): void;
}

/** Asks before something that cannot be undone, and stays open if the host refuses. */
export function ConfirmSheet({
  title,
  label,
  children,
  action,
  onClose,
}: ConfirmSheetProps): JSX.Element {
  const { problem, attempt } = useAttempts();
  return (
    <Sheet title={title} onClose={onClose}>
      {children}
      <Problem reason={problem} />
      <Button label={label} primary onClick={() => attempt(() => action().then(onClose))} />
    </Sheet>
  );
}
