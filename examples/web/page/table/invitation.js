// The links to a table: the invitation, which is for anyone, and the private link to one's own seat.

import { byId } from "../screen/dom.js";
import { call, fetchSvg } from "./api.js";
import { privatePath, tokenFor } from "./seat.js";
import { say } from "./words.js";

const isOnlyHere = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/** The address by which other devices reach the server, if there is one. @type {() => Promise<string | null>} */
const sharedOrigin = async () => (isOnlyHere ? (await call("/server", null)).address : location.origin);

/**
 * Opens a dialog that has a link and a button to copy it.
 * @type {(id: string, path: string) => Promise<string>} Gives the link's origin.
 */
async function offerLink(id, path) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  const [link, copy] = [/** @type {HTMLInputElement} */ (byId(`${id}-link`)), byId(`${id}-copy`)];
  const shared = await sharedOrigin().catch(() => null);
  const origin = shared ?? location.origin;
  byId(`${id}-warning`).hidden = shared !== null;
  link.value = origin + path;
  copy.textContent = say().copy;
  copy.onclick = async () => {
    link.select();
    // The clipboard API needs HTTPS, which a home network seldom has, and may be refused.
    const isCopied = await navigator.clipboard?.writeText(link.value).then(
      () => true,
      () => false,
    );
    if (isCopied || document.execCommand("copy")) copy.textContent = say().copied;
  };
  dialog.showModal();
  return origin;
}

/** @type {(id: string) => Promise<void>} */
export async function showInvitation(id) {
  const origin = await offerLink("invitation", `/table/${id}`);
  const code = /** @type {HTMLImageElement} */ (byId("qr"));
  code.alt = say().qrCode;
  code.src = `/api/tables/${id}/invitation.svg?${new URLSearchParams({ origin })}`;
}

/** @type {(id: string) => Promise<void>} */
export async function showPrivateLink(id) {
  const code = /** @type {HTMLImageElement} */ (byId("private-qr"));
  // The last picture may be of a seat that has been given up since.
  code.removeAttribute("src");
  const origin = await offerLink("private", privatePath(id));
  code.alt = say().qrCode;
  code.src = await fetchSvg(`/table/${id}/private-link.svg?${new URLSearchParams({ origin })}`, tokenFor(id));
}
