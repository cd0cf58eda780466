// Practice mode's sign-in. Each open tab is another guest, and a tab opened later is the same guest again.
import { randomKey, stored } from "../dom.js";

// A lock is held until its tab closes. Without locks, as over plain HTTP on a network, a device is one guest.
const claim = (number) =>
  new Promise((resolve) => {
    if (!navigator.locks) return resolve(true);
    navigator.locks.request(`guest-${number}`, { ifAvailable: true }, (lock) => {
      resolve(Boolean(lock));
      return lock && new Promise(() => {});
    });
  });

async function claimFirstFree() {
  let number = 1;
  while (!(await claim(number))) number += 1;
  return number;
}

export async function guestCredentials() {
  let number = Number(sessionStorage.getItem("guest")) || 1;
  if (!(await claim(number))) number = await claimFirstFree();
  sessionStorage.setItem("guest", number);
  const key = stored(`guest-${number}`) ?? stored(`guest-${number}`, randomKey()) ?? randomKey();
  return `${number}:${key}`;
}
