// Starts the game or the editor, as the page's description of the site says.

import { Page } from "./page.js";

/** @type {import("./site.d.ts").Site} */
const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
const page = new Page(site);
page.start().catch((error) => page.fail(String(error)));
