import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../app/language.ts';
import { Button, Form, Problem, TextField, Toggle } from '../../../app/ui/fields.tsx';
import { type Phrase, phrase } from '../../../base/phrase.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../../text/names.ts';
import { chooseBoard, chooserProblem, serialUnavailable } from '../../setup/site/index.ts';
import type { Visit } from '../visit.ts';
import { switchToVisit } from './current-visit.ts';
import { LoginFields } from './login-fields.tsx';

interface VisitFormProps {
  /** What the fields start with. */
  readonly visit: Visit;
  readonly asksLogin: boolean;
  readonly action: string;
  /** More buttons. */
  readonly children: ComponentChildren;
  onBegun(): void;
}

/** Begins a visit, or begins it again with another name, password or board. */
export function VisitForm({
  visit,
  asksLogin,
  action,
  children,
  onBegun,
}: VisitFormProps): JSX.Element {
  const { ticket } = visit;
  const [name, setName] = useState(visit.name);
  const [login, setLogin] = useState({ username: visit.username, password: visit.password });
  const [onBoard, setOnBoard] = useState(visit.onBoard);
  const [problem, setProblem] = useState<Phrase>();
  const chooseOnBoard = async (wanted: boolean): Promise<void> => {
    setOnBoard(wanted);
    if (!wanted) return;
    setOnBoard(await chooseBoard());
    setProblem(chooserProblem.value);
  };
  const begin = (): void => {
    const username = login.username.trim();
    if (ticket.seat && !cleanName(name)) setProblem(phrase('name-needed'));
    else if (login.password && !username) setProblem(phrase('password-needs-user'));
    else {
      switchToVisit({ ticket, name: cleanName(name), ...login, username, onBoard });
      onBegun();
    }
  };
  return (
    <Form onSubmit={begin}>
      {ticket.seat && (
        <TextField
          label={t('field-your-name')}
          value={name}
          maxLength={MAX_NAME_LENGTH}
          onChange={(typed) => {
            setName(typed);
            setProblem(undefined);
          }}
        />
      )}
      {asksLogin && <LoginFields address={ticket.url} login={login} onChange={setLogin} />}
      {!serialUnavailable && (
        <Toggle label={t('field-use-board')} value={onBoard} onChange={chooseOnBoard} />
      )}
      <Problem reason={problem} />
      <div class="actions">
        <Button label={action} type="submit" primary />
        {children}
      </div>
    </Form>
  );
}
