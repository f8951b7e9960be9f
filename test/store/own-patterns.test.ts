import assert from "node:assert/strict";
import { test } from "node:test";
import { redactor } from "../../src/store/redact.ts";

test("a user's pattern may be written between slashes with flags, and a path stays a path", () => {
  const redact = redactor(["/acme-\\d+/gi", "/srv/keys/"]);
  assert.equal(redact("ACME-12, acme-3, /srv/keys/a, srv/keys"), "[redacted], [redacted], [redacted]a, srv/keys");
});
