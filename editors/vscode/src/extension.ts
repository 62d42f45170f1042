import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { createClient } from "./client";
import { findServer } from "./findServer";
import { Marks } from "./marks";
import { statusNotification, summaryNotification } from "./protocol";
import { SummaryView } from "./summaryView";

let client: LanguageClient | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const marks = new Marks();
  const view = new SummaryView();
  let starting = Promise.resolve();

  async function start(): Promise<void> {
    await deactivate();
    marks.clear();
    const server = findServer();
    if (server) {
      client = createClient(server);
      client.onNotification(summaryNotification, (summary) => view.show(summary));
      client.onNotification(statusNotification, (status) => {
        marks.update(status);
        view.follow(status);
      });
      await client.start().catch(() => {}); // the client has shown the cause
    }
    await vscode.commands.executeCommand("setContext", "gusum.running", client?.isRunning());
  }

  const restart = () => (starting = starting.then(start));

  async function copy(fromView?: object): Promise<void> {
    const summary = (!fromView && marks.active?.summary) || view.summary;
    if (summary) {
      await vscode.env.clipboard.writeText(summary.sentences.map(({ text }) => text).join("\n"));
    }
    vscode.window.setStatusBarMessage(summary ? "Summary copied" : "No summary to copy", 3000);
  }

  context.subscriptions.push(
    marks,
    view,
    vscode.commands.registerCommand("gusum.restart", restart),
    vscode.commands.registerCommand("gusum.copySummary", copy),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("gusum.server-path")) {
        await restart();
      } else if (change.affectsConfiguration("gusum") && client?.isRunning()) {
        await client.sendNotification("workspace/didChangeConfiguration", { settings: null });
      }
    }),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  const stopping = client;
  client = undefined;
  await stopping?.dispose().catch(() => {}); // one that never started cannot stop
}
