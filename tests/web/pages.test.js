import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";

import { open, openTab, service } from "./harness.js";

for (const name of ["sudoku", "equation", "magic"]) {
  test(`each ${name} example is answered, and has a curl line that works`, async (t) => {
    const { panel, settled } = await openTab(t, name);
    const examples = await panel.locator(".examples button").all();
    assert.ok(examples.length >= 4);
    for (const example of examples) {
      await example.click();
      await settled();
      assert.match(await panel.locator(".timing").innerText(), /^200 /);
      const printed = execSync(`${await panel.locator(".curl").innerText()} -sS --noproxy '*'`);
      assert.deepEqual(JSON.parse(printed), JSON.parse(await panel.locator(".reply").innerText()));
    }
  });
}

test("the arrow keys move between the tabs", async (t) => {
  const { page } = await openTab(t, "sudoku");
  await page.getByRole("tab", { name: "Sudoku" }).press("ArrowLeft");
  assert.equal(await page.getByRole("tab", { selected: true }).innerText(), "Magic squares");
  assert.equal(await page.getByRole("tabpanel").getAttribute("id"), "magic-panel");
});

test("every example on the reference page succeeds as it stands", async (t) => {
  const page = await open(t, "/docs");
  await page.locator(".opblock").first().waitFor();
  const operations = await page.locator(".opblock").all();
  assert.ok(operations.length >= 22);
  for (const operation of operations) {
    await operation.locator(".opblock-summary-control").click();
    await operation.locator("button.execute").click();
    const status = operation.locator(".live-responses-table tbody .response-col_status");
    assert.equal(await status.innerText(), "200", await operation.getAttribute("id"));
    await operation.locator(".opblock-summary-control").click();
  }
});

test("a query field on the reference page works beside the example", async (t) => {
  const page = await open(t, "/docs");
  const operation = page.locator(".opblock", { has: page.locator('[data-path="/magic-squares/count"]') });
  await operation.locator(".opblock-summary-control").click();
  await operation.getByPlaceholder("limit", { exact: true }).fill("0");
  const answered = page.waitForResponse("**/magic-squares/count*");
  await operation.getByRole("button", { name: "Execute" }).click();
  const { count, squares } = await (await answered).json();
  assert.deepEqual([count > 0, squares], [true, []]);
});

test("a page on another origin reads verdicts, errors and the request id", async (t) => {
  const other = createServer((_, reply) => reply.end("<!doctype html><title>other</title>")).listen(0, "127.0.0.1");
  t.after(() => other.close());
  await once(other, "listening");
  const page = await open(t, `http://127.0.0.1:${other.address().port}`);
  const post = (grid) =>
    page.evaluate(
      async ([url, body]) => {
        const headers = { "Content-Type": "application/json" };
        const reply = await fetch(url, { method: "POST", headers, body });
        return { id: reply.headers.get("x-request-id"), ...(await reply.json()) };
      },
      [`${service.url}/magic-squares/count`, JSON.stringify({ grid })],
    );
  const verdict = await post(["4 3 8", "9 5 1", "2 7 6"]);
  assert.equal(verdict.count, 1);
  assert.match(verdict.id, /^[0-9a-f]{16}$/);
  assert.equal((await post([[1, 2], [3]])).code, "invalid_grid");
});
