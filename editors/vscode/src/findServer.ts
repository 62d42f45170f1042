import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import * as vscode from "vscode";

/** The server's path; if there is none, the user is told how to install it. */
export function findServer(): string | undefined {
  const chosen = vscode.workspace.getConfiguration("gusum").get<string>("server-path");
  const name = process.platform === "win32" ? "gusum-lsp.exe" : "gusum-lsp";
  const folders = [...(process.env.PATH ?? "").split(delimiter), join(homedir(), ".local", "bin")];
  const candidates = chosen
    ? [chosen.replace(/^~(?=[\\/])/, homedir())]
    : folders.map((folder) => join(folder, name));
  // A relative path would be looked up in the open folder, which may be someone else's.
  const found = candidates.filter((path) => isAbsolute(path)).find(isProgram);
  if (!found) {
    void explainAbsence(chosen);
  }
  return found;
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

async function explainAbsence(chosen: string | undefined): Promise<void> {
  const cause = chosen ? `${chosen} is not the absolute path of a program` : "gusum-lsp was not found";
  const choice = await vscode.window.showErrorMessage(
    `GUSUM: ${cause}. Install it with "uv tool install FOLDER", naming a copy of GUSUM's source, or set the server's path.`,
    "Set the Path",
    "Try Again",
  );
  if (choice === "Set the Path") {
    await vscode.commands.executeCommand("workbench.action.openSettings", "gusum.server-path");
  } else if (choice) {
    await vscode.commands.executeCommand("gusum.restart");
  }
}
