import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../../app/language.ts';
import { Button, Form, Problem, TextField } from '../../../../app/ui/fields.tsx';
import { Sheet } from '../../../../app/ui/sheet.tsx';
import { useAttempts } from '../../../../app/ui/use-attempt.ts';
import { phrase } from '../../../../base/phrase.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../../../text/names.ts';

interface NamingSheetProps {
  readonly of: 'class' | 'pupil';
  readonly title: string;
  /** On the button. */
  readonly label: string;
  /** The present one. */
  readonly name?: string;
  readonly children?: ComponentChildren;
  action(name: string): Promise<unknown>;
  onClose(): void;
}

/** Asks for a name, and stays open if the host refuses it. */
export function NamingSheet({
  of,
  title,
  label,
  name = '',
  children,
  action,
  onClose,
}: NamingSheetProps): JSX.Element {
  const { problem, setProblem, attempt } = useAttempts();
  const [typed, setTyped] = useState(name);
  const form = useId();
  // A dialog opens with its first button focused, where Enter would close it.
  useLayoutEffect(() => {
    const field = document.getElementById(form)?.querySelector('input');
    field?.focus();
    field?.select();
  }, []);
  const type = (text: string): void => {
    setTyped(text);
    setProblem(undefined);
  };
  const submit = (): unknown =>
    cleanName(typed)
      ? attempt(() => action(typed).then(onClose))
      : setProblem(phrase(`${of}-needs-name`));
  return (
    <Sheet title={title} onClose={onClose}>
      <Form id={form} onSubmit={submit}>
        <TextField
          label={t(`field-${of}-name`)}
          value={typed}
          maxLength={MAX_NAME_LENGTH}
          onChange={type}
        />
        {children}
        <Problem reason={problem} />
        <Button label={label} primary type="submit" />
      </Form>
    </Sheet>
  );
}
