// The links to a table: the invitation, which is for anyone, and the private link to one's own seat.

/** @import {RemoteHost} from "./remote.js" */

import { attempt, byId, html, redraw } from "../screen/dom.js";
import { command, fetchSvg } from "./api.js";
import { say } from "./words.js";

const isOnlyHere = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/**
 * The addresses by which other devices may reach the server. The one that this page was opened on is
 * known to work. Of the server's own, only a person can tell which is on their network.
 * @type {() => Promise<string[]>}
 */
const sharedOrigins = async () => (isOnlyHere ? (await command("/server", null)).addresses : [location.origin]);

/**
 * Opens a dialog that has a link, its QR code and a button to copy it.
 * @param {string} id
 * @param {string} opener The id of the button that has the focus afterwards, whether or not it had it before.
 * @param {string} path
 * @param {(origin: string) => unknown} showCode
 * @returns {Promise<void>}
 */
async function offerLink(id, opener, path, showCode) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  const link = /** @type {HTMLInputElement} */ (byId(`${id}-link`));
  const choice = /** @type {HTMLSelectElement} */ (byId(`${id}-origin`));
  const copy = byId(`${id}-copy`);
  const origins = await sharedOrigins();
  byId(`${id}-warning`).hidden = origins.length > 0;
  redraw(choice, ...origins.map((origin) => html("option", {}, origin)));
  /** @type {HTMLElement} */ (choice.parentElement).hidden = origins.length < 2;
  async function showLink() {
    const origin = choice.value || location.origin;
    link.value = origin + path;
    copy.textContent = say().copy;
    await showCode(origin);
  }
  choice.onchange = () => attempt(choice, showLink);
  copy.onclick = async () => {
    link.select();
    // The clipboard API needs HTTPS, which a home network seldom has, and may be refused.
    const isCopied = await navigator.clipboard?.writeText(link.value).then(
      () => true,
      () => false,
    );
    if (isCopied || document.execCommand("copy")) copy.textContent = say().copied;
  };
  dialog.onclose = () => (document.getElementById(opener) ?? byId("invite")).focus({ preventScroll: true });
  dialog.showModal();
  await showLink();
}

/** @type {(id: string) => Promise<void>} */
export function showInvitation(id) {
  const code = /** @type {HTMLImageElement} */ (byId("qr"));
  code.alt = say().qrCode;
  return offerLink("invitation", "invite", `/table/${id}`, (origin) => {
    code.src = `/api/tables/${id}/invitation.svg?${new URLSearchParams({ origin })}`;
  });
}

/** The token is in the link's fragment, which is sent to no server, and so is in no log. @type {(host: RemoteHost) => Promise<void>} */
export function showPrivateLink({ id, token }) {
  const code = /** @type {HTMLImageElement} */ (byId("private-qr"));
  code.alt = say().qrCode;
  return offerLink("private", "other-device", `/table/${id}#seat=${token}`, async (origin) => {
    // The last picture may be of a seat that has been given up since.
    code.removeAttribute("src");
    code.src = await fetchSvg(`/table/${id}/private-link.svg?${new URLSearchParams({ origin })}`, token);
  });
}
