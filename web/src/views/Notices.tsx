/** What the page has to say of itself. It lies over the view, so that it is in sight wherever that is scrolled. */

import { signal } from "@preact/signals";
import { foreground } from "../state/lanes";
import { exportLibrary } from "../state/backup";
import { dealing } from "../state/games";
import { notice, type Offer } from "../state/notices";
import { storeFault } from "../state/storage";
import { takeUpdate } from "../state/updates";
import { say } from "../state/words";
import { Button } from "../ui/Button";

const isFaultPutAside = signal(false);
storeFault.subscribe(() => (isFaultPutAside.value = false));

/** Stays in the header once the notice is closed, for as long as nothing is saved. */
export function StoreWarning() {
  if (!storeFault.value) return null;
  const reopen = () => void (isFaultPutAside.value = false);
  return <Button look="bare" icon="warning" label={say("unsaved")} action={reopen} />;
}

export function Notices() {
  const [fault, told, update] = [storeFault.value, notice.value, takeUpdate.value];
  const close = () => void (notice.value = null);
  const take = (offer: Offer) => ({ ...offer, action: () => (close(), offer.action()) });
  return (
    <div class="notices" role="alert">
      {fault && !isFaultPutAside.value && (
        <Notice
          isBad
          text={say(`store-${fault}`)}
          offer={{ label: say("export"), action: exportLibrary }}
          close={() => void (isFaultPutAside.value = true)}
        />
      )}
      {told && <Notice {...told} offer={told.offer && take(told.offer)} close={close} />}
      {update && (
        <Notice
          text={say("update-ready")}
          offer={{ label: say("update"), action: update }}
          close={() => void (takeUpdate.value = null)}
        />
      )}
      {dealing.value && (
        <div class="notice card">
          <p class="waiting">{say("dealing")}</p>
          <Button look="quiet" label={say("cancel")} action={() => foreground.cancel()} />
        </div>
      )}
    </div>
  );
}

interface Props {
  text: string;
  isBad?: boolean;
  offer?: Offer;
  close: () => void;
}

function Notice({ text, isBad, offer, close }: Props) {
  return (
    <div class="notice card" data-bad={isBad}>
      <p>{text}</p>
      {offer && <Button look="quiet" {...offer} />}
      <Button look="bare" icon="close" label={say("close")} action={close} />
    </div>
  );
}
