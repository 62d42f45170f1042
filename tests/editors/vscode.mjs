// Uses the extension in a browser as a person would, and prints what it saw as JSON.
import { createRequire } from "node:module";

const [extension, chromium, url, screenshot] = process.argv.slice(2);
const playwright = createRequire(`${extension}/package.json`)("playwright-core");
const browser = await playwright.chromium.launch({ executablePath: chromium });
const page = await browser.newPage({ viewport: { width: 1760, height: 860 } });
page.setDefaultTimeout(120_000);
const seen = {};

async function command(title) {
  await page.keyboard.press("F1");
  await page.locator(".quick-input-box input").fill(`>${title}`);
  await page.locator(".quick-input-list .monaco-list-row", { hasText: title }).first().click();
}

try {
  await page.goto(url);
  const lenses = page.locator(".codelens-decoration a");
  await lenses.filter({ hasText: "WESM" }).waitFor();
  seen.lenses = await lenses.allInnerTexts();
  await page.locator(".view-overlays [class*=TextEditorDecorationType]").first().waitFor();
  const status = page.locator(".statusbar-item", { hasText: " key " });
  seen.status = await status.innerText();

  await lenses.filter({ hasText: "›" }).first().click();
  const cursor = page.locator("[id='status.editor.selection']");
  await cursor.filter({ hasNotText: "Ln 1, Col 1" }).waitFor();
  seen.cursor = await cursor.innerText();

  await lenses.filter({ hasText: "WESM" }).click();
  const view = page.frameLocator("iframe.webview").frameLocator("#active-frame");
  await view.locator("main a").first().waitFor();
  seen.summary = await view.locator("main a").allInnerTexts();
  await view.getByText("Longer").click();
  await view.locator("main a").nth(seen.summary.length).waitFor();
  await view.getByText("WESM").waitFor();
  await view.locator("main a").first().click();
  await cursor.filter({ hasText: "selected" }).waitFor();
  await status.waitFor();
  await page.keyboard.press("Alt+]");
  await cursor.filter({ hasNotText: "selected" }).waitFor();
  await page.screenshot({ path: screenshot });

  await command("GUSUM: Insert or Update TL;DR");
  await page.locator(".view-line", { hasText: "TL;DR" }).waitFor();
  await page.keyboard.press("Control+z");
  await page.locator(".view-line", { hasText: "gusum:tldr" }).first().waitFor({ state: "detached" });
  await page.keyboard.press("Control+Shift+z");
  await page.locator(".tab.dirty").waitFor();
  await page.keyboard.press("Control+s");
  await page.locator(".tab.dirty").waitFor({ state: "detached" });
  console.log(JSON.stringify(seen));
} catch (error) {
  await page.screenshot({ path: screenshot });
  throw error;
} finally {
  await browser.close();
}
