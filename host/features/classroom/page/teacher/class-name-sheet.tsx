import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../../app/language.ts';
import { Button, Form, Problem, TextField } from '../../../../app/ui/fields.tsx';
import { Sheet } from '../../../../app/ui/sheet.tsx';
import { useAttempts } from '../../../../app/ui/use-attempt.ts';
import { phrase } from '../../../../base/phrase.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../../../text/names.ts';

interface ClassNameSheetProps {
  readonly title: string;
  /** On the button. */
  readonly label: string;
  /** The one that the class has now. */
  readonly name?: string;
  readonly children?: ComponentChildren;
  action(name: string): Promise<unknown>;
  onClose(): void;
}

/** Asks for a class's name, and stays open if the host refuses it. */
export function ClassNameSheet({
  title,
  label,
  name = '',
  children,
  action,
  onClose,
}: ClassNameSheetProps): JSX.Element {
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
      : setProblem(phrase('class-needs-name'));
  return (
    <Sheet title={title} onClose={onClose}>
      <Form id={form} onSubmit={submit}>
        <TextField
          label={t('field-class-name')}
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
