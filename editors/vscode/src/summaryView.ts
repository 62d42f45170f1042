import * as vscode from "vscode";
import { toRange } from "./marks";
import type { Status, Summary } from "./protocol";

// A link carries only a number or a label, since VS Code would decode a URI in it twice.
const CLICK = "gusum.clickInView";
const TOOLS = { Shorter: "gusum.shorter", Longer: "gusum.longer", Copy: "gusum.copySummary" };
type Tool = keyof typeof TOOLS;
type Target = number | Tool;

/** The summary beside its document. The page has no scripts and can load nothing. */
export class SummaryView implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private shown: Summary | undefined;
  private readonly command = vscode.commands.registerCommand(CLICK, (target: Target) =>
    typeof target === "number"
      ? this.reveal(target)
      : vscode.commands.executeCommand(TOOLS[target], { uri: this.shown?.uri }),
  );

  get summary(): Summary | undefined {
    return this.panel && this.shown;
  }

  show(summary: Summary): void {
    if (!this.panel) {
      this.panel = vscode.window.createWebviewPanel(
        "gusum.summary",
        "Summary",
        { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
        { enableCommandUris: [CLICK] },
      );
      this.panel.onDidDispose(() => (this.panel = undefined));
    }
    this.panel.reveal(undefined, true);
    this.draw(summary);
  }

  follow({ uri, summary }: Status): void {
    if (summary && this.summary?.uri === uri && this.summary.isWhole) {
      this.draw(summary);
    }
  }

  dispose(): void {
    this.panel?.dispose();
    this.command.dispose();
  }

  private draw(summary: Summary): void {
    this.shown = summary;
    this.panel!.webview.html = page(summary);
  }

  private async reveal(index: number): Promise<void> {
    const sentence = this.shown?.sentences[index];
    if (this.shown && sentence) {
      const uri = vscode.Uri.parse(this.shown.uri);
      const editor = vscode.window.visibleTextEditors.find(
        ({ document }) => document.uri.toString() === uri.toString(),
      );
      const viewColumn = editor?.viewColumn ?? vscode.ViewColumn.One;
      await vscode.window.showTextDocument(uri, { viewColumn, selection: toRange(sentence.range) });
    }
  }
}

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function link(label: string, target: Target): string {
  const query = encodeURIComponent(JSON.stringify([target]));
  return `<a href="command:${CLICK}?${query}">${escape(label)}</a>`;
}

function page({ title, isWhole, sentences, keywords, facts, notes }: Summary): string {
  const body = sentences.map(({ text, section }, index) => {
    const isNew = section && section !== title && section !== sentences[index - 1]?.section;
    return `${isNew ? `<h4>${escape(section)}</h4>` : ""}<p>${link(text, index)}</p>`;
  });
  const tools: Tool[] = isWhole ? ["Shorter", "Longer", "Copy"] : ["Copy"];
  const small = [`Keywords: ${keywords.join(", ")}`, facts, ...notes];
  return `<!DOCTYPE html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
  body { max-width: 44em; line-height: 1.5; }
  a { text-decoration: none; }
  main a { color: var(--vscode-foreground); font-size: 1.1em; }
  h4 { margin-bottom: -0.6em; }
  h4, footer { color: var(--vscode-descriptionForeground); }
</style>
<h2>${escape(title)}</h2>
<nav>${tools.map((tool) => link(tool, tool)).join(" · ")}</nav>
<main>${body.join("")}</main>
<footer>${small.map((line) => `<p>${escape(line)}</p>`).join("")}</footer>`;
}
