// Sharing a link, or inviting friends by a message that becomes the table's own in their chat.
import { toast } from "./dom.js";
import { pending, send } from "./socket.js";
import * as telegram from "./telegram.js";

let invitation = null;

// `data` is that of a control with data-share.
export function share(data) {
  if ("invites" in data && telegram.since("8.0")) {
    invitation = { ...data };
    if (!pending().some((command) => command.do === "PrepareInvitation")) send({ do: "PrepareInvitation" });
  } else shareLink(data);
}

// `prepared` is the message's id, if Telegram gave one.
export function postInvitation(prepared) {
  if (prepared) telegram.shareMessage(prepared, () => shareLink(invitation));
  else shareLink(invitation);
}

async function shareLink({ share: link, text, copied, invites }) {
  if (invites !== undefined) send({ do: "ShareLink" });
  const url = new URL(link, location.href).href;
  if (telegram.share(url, text)) return;
  try {
    await navigator.clipboard.writeText(url);
    toast(copied);
  } catch {
    toast(url);
  }
}
