// The last step of scripts/build.
import { release, zip } from "./release.js";
import { weigh } from "./weigh.js";

release("target/trunk", "locales", "dist", process.env.HUNCH_SITE_URL);
zip("dist", "hunch-site.zip");
for (const { what, bytes, most } of weigh("dist")) console.log(`${what}: ${bytes} bytes with gzip, of at most ${most}`);
