// Finds the browsers that are already installed.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** $CHROME_PATH, or a preferred program, Chromium or Chrome on the path, or Chrome where its installer puts it. */
export function chromiumOptions(...preferred) {
  const executablePath = process.env.CHROME_PATH ?? findProgram(...preferred, "chromium", "chromium-browser", "google-chrome");
  return executablePath ? { executablePath } : { channel: "chrome" };
}
