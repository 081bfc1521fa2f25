// The last step of scripts/build.
import { release } from "./release.js";
import { weigh } from "./weigh.js";

release("dist", "hunch-site.zip");
for (const { what, bytes, most } of weigh("dist")) console.log(`${what}: ${bytes} bytes with gzip, of at most ${most}`);
