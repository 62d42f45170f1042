import * as vscode from "vscode";
import type { Range } from "vscode-languageclient/node";
import type { Status } from "./protocol";

export function toRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

/** Draws each document's latest status: decorations on key sentences, and the status bar. */
export class Marks implements vscode.Disposable {
  private readonly statuses = new Map<string, Status>();
  private readonly bar = vscode.window.createStatusBarItem(vscode.StatusBarAlignment.Right);
  private readonly decoration = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor("gusum.keySentence"),
    overviewRulerColor: new vscode.ThemeColor("gusum.keySentence"),
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  private readonly owned = vscode.Disposable.from(
    this.bar,
    this.decoration,
    vscode.window.onDidChangeVisibleTextEditors(() => this.draw()),
    vscode.window.onDidChangeActiveTextEditor(() => this.draw()),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => this.statuses.delete(uri.toString())),
  );

  update(status: Status): void {
    this.statuses.set(vscode.Uri.parse(status.uri).toString(), status);
    this.draw();
  }

  clear(): void {
    this.statuses.clear();
    this.draw();
  }

  get active(): Status | undefined {
    return this.statuses.get(vscode.window.activeTextEditor?.document.uri.toString() ?? "");
  }

  dispose(): void {
    this.owned.dispose();
  }

  private draw(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const status = this.statuses.get(editor.document.uri.toString());
      // Until a status of this version comes, VS Code moves the old decorations with the edits.
      if (!status || status.version === editor.document.version) {
        const marked = (status?.highlight && status.summary?.sentences) || [];
        editor.setDecorations(this.decoration, marked.map(({ range }) => toRange(range)));
      }
    }
    const { summary, problem } = this.active ?? {};
    void vscode.commands.executeCommand("setContext", "gusum.hasSummary", Boolean(summary));
    this.bar.name = "GUSUM";
    this.bar.command = "gusum.showSummary";
    this.bar.text = summary
      ? `$(list-flat) ${summary.sentences.length} key · ${summary.minutes} min`
      : "$(warning) GUSUM";
    this.bar.tooltip = summary?.facts ?? problem ?? undefined;
    if (summary || problem) {
      this.bar.show();
    } else {
      this.bar.hide();
    }
  }
}
