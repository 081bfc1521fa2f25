// Trunk runs this after each of scripts/serve's builds.
import { translationsIn } from "./catalogue.js";
import { addLanguages } from "./languages.js";

addLanguages(translationsIn("locales"), /** @type {string} */ (process.env.TRUNK_STAGING_DIR));
