// The dialog that asks for confirmation before a contest attempt is used.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { storedValue } from "../../../../site/pages/browser.ts";
import { Dialog } from "../../../../site/pages/controls.tsx";
import type { EntryStatus } from "../../setup.ts";
import type { PlaygroundTexts } from "../../texts/en.ts";
import { fetchEntryStatus, RequestError } from "../requests.ts";

const chosenName = storedValue("gallows.player", "sessionStorage");

interface EntryDialogProps {
  texts: PlaygroundTexts;
  token: string | undefined;
  /** Null if players choose their own names. */
  player: string | null;
  isOpen: boolean;
  onClose(): void;
  onEnter(name: string): void;
}

/** Shows how many attempts the server says are left, and asks for confirmation. */
export function EntryDialog(props: EntryDialogProps): VNode {
  const { texts, token, player, isOpen, onClose, onEnter } = props;
  const [typed, setTyped] = useState(chosenName.get() ?? "");
  const [status, setStatus] = useState<EntryStatus | RequestError>();
  const name = player ?? typed.trim();
  useLayoutEffect(() => {
    let isLatest = true;
    const show = (answer: EntryStatus | RequestError): unknown => isLatest && setStatus(answer);
    if (isOpen) fetchEntryStatus(token, player ? "" : name).then(show, show);
    else setStatus(undefined);
    return () => isLatest = false;
  }, [isOpen, name]);

  const known = status instanceof RequestError ? undefined : status;
  const failure = status instanceof RequestError &&
    (status.status === 401 ? texts.badToken : texts.unreachable);
  const standing = known &&
    (known.bar ? texts.entryBlockers[known.bar] : texts.attemptsLeft(known.attemptsLeft));
  const mayEnter = known && !known.bar && name !== "";
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!mayEnter) return;
    chosenName.set(typed);
    onClose();
    onEnter(name);
  };
  return (
    <Dialog id="entry" labelledBy="entry-title" isOpen={isOpen} onClose={onClose}>
      <form onSubmit={submit}>
        <h2 id="entry-title">{texts.enter}</h2>
        {player ? <bdi>{player}</bdi> : (
          <label>
            {texts.yourName}
            <input
              id="name"
              maxLength={60}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
        )}
        <p id="attempts" role="status">{failure || standing || texts.loading}</p>
        {known && !known.bar && <p class="quiet">{texts.entryTerms(known.games)}</p>}
        <div class="spread">
          <button type="button" onClick={onClose}>{texts.cancel}</button>
          <button id="enter-now" type="submit" class="main" disabled={!mayEnter}>
            {texts.confirm}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
