import assert from "node:assert/strict";
import { test } from "node:test";
import { po } from "gettext-parser";
import { tagOf } from "../../scripts/lib/catalogue.js";
import { proofread } from "../../scripts/lib/proofread.js";

const SLAVIC =
  "n % 10 == 1 && n % 100 != 11 ? 0 : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14) ? 1 : 2";

const file = (rule, greeting, ...tries) =>
  po.parse(`msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural=(${rule});\\n"\n
    msgid "Hi, {name}"\nmsgstr "${greeting}"\n
    msgid "{count} try"\nmsgid_plural "{count} tries"\n${tries.map((form, place) => `msgstr[${place}] "${form}"`).join("\n")}`);
const faults = (tag, ...parts) => proofread(file("n != 1", "", "", ""), file(...parts), tag).join("\n");
const THREE = ["{count} a", "{count} b", "{count} c"];

test("a whole translation has no faults", () => {
  assert.equal(faults("uk", SLAVIC, "{name}!", ...THREE), "");
});

test("a missing phrase, a wrong blank and a missing plural form are each named", () => {
  assert.match(faults("uk", SLAVIC, "", ...THREE), /“Hi, {name}” is missing/);
  assert.match(faults("uk", SLAVIC, "{nom}!", ...THREE), /lacks the blank {name}\n.*unknown blank {nom}/);
  assert.match(faults("uk", SLAVIC, "{name} {", ...THREE), /unknown blank {/);
  assert.match(faults("uk", SLAVIC, "{name}", ...THREE.slice(1)), /needs 3 plural forms, and has 2/);
  assert.match(faults("uk", SLAVIC, "{name}", "{count}", "", "{count}"), /needs 3 plural forms, and has 2/);
  assert.match(faults("uk", "n != 1", "{name}", ...THREE.slice(1)), /Plural-Forms gives 0 and 2 one form/);
});

test("only a form that serves one count may say it in a word", () => {
  assert.equal(faults("de", "n != 1", "{name}", "one", "{count}"), "");
  assert.match(faults("uk", SLAVIC, "{name}", "one", ...THREE.slice(1)), /lacks the blank {count}/);
});

test("what msginit and Transifex write is accepted", () => {
  for (const tag of ["pt", "he"]) assert.equal(faults(tag, "n != 1", "{name}", ...THREE.slice(1)), "");
  assert.equal(faults("lv", "n%10==1 && n%100!=11 ? 0 : n != 0 ? 1 : 2", "{name}", ...THREE), "");
  assert.equal(faults("ga", "n==1 ? 0 : n==2 ? 1 : 2", "{name}", ...THREE), "");
  for (const fourth of ["{count} d", ""])
    assert.equal(faults("uk", `n % 1 != 0 ? 3 : ${SLAVIC}`, "{name}", ...THREE, fourth), "");
  assert.equal(faults("uk", `n == 1 ? 3 : ${SLAVIC}`, "{name}", ...THREE, "one"), "");
  assert.equal(faults(tagOf("sr@latin"), SLAVIC, "{name}", ...THREE), "");
  assert.deepEqual(["sr_RS@latin", "pt_BR", "ca@valencia"].map(tagOf), ["sr-Latn-RS", "pt-BR", "ca-valencia"]);
});
