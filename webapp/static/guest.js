// Practice mode's sign-in. Each open tab is another guest, and a tab opened later is the same guest again.
import { stored } from "./settings.js";

export const randomKey = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

// A lock is held until its tab closes. Without locks, as over plain HTTP on a network, a device is one guest.
const claim = (number) =>
  new Promise((resolve) => {
    if (!navigator.locks) return resolve(true);
    navigator.locks.request(`guest-${number}`, { ifAvailable: true }, (lock) => {
      resolve(Boolean(lock));
      return lock && new Promise(() => {});
    });
  });

export async function guestCredentials() {
  let number = Number(sessionStorage.getItem("guest")) || 1;
  if (!(await claim(number))) for (number = 1; !(await claim(number)); number++);
  sessionStorage.setItem("guest", number);
  const key = stored(`guest-${number}`) ?? stored(`guest-${number}`, randomKey()) ?? randomKey();
  return `${number}:${key}`;
}
