// On Ubuntu, Firefox and Chromium are snaps. A snap has a /tmp of its own, which no other program sees.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";

/** Larger files are programs, and not wrapper scripts. */
const LARGEST_WRAPPER = 65_536;

/** Whether a command is a link to `snap`, or a script that starts a snap. @param {string} path */
export function isSnap(path) {
  if (!existsSync(path)) return false;
  if (basename(realpathSync(path)) === "snap") return true;
  return statSync(path).size <= LARGEST_WRAPPER && readFileSync(path, "latin1").includes("/snap/bin/");
}

/** A folder that both this user and a snap can write to. @param {string} snap */
export const sharedFolder = (snap) => join(homedir(), "snap", snap, "common", "hunch");
