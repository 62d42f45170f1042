import * as vscode from "vscode";
import { LanguageClient, type StaticFeature } from "vscode-languageclient/node";

const LANGUAGES = ["markdown", "plaintext", "restructuredtext", "html", "mdx", "quarto", "srt", "vtt"];

const ownViews: StaticFeature = {
  fillClientCapabilities(capabilities) {
    capabilities.experimental = { gusum: { views: true, icons: true } };
  },
  initialize() {},
  getState: () => ({ kind: "static" }),
  clear() {},
};

export function createClient(server: string): LanguageClient {
  const client: LanguageClient = new LanguageClient("gusum", "GUSUM", { command: server, args: ["--stdio"] }, {
    documentSelector: LANGUAGES.flatMap((language) =>
      ["file", "untitled"].map((scheme) => ({ language, scheme })),
    ),
    middleware: {
      // Decorations mark key sentences here; tokens would displace another server's colours.
      provideDocumentSemanticTokens: () => null,
      workspace: {
        configuration: ({ items }) => items.map(({ scopeUri }) => chosenSettings(scopeUri)),
      },
      async executeCommand(command, given, next) {
        // A lens or an action brings its own argument; the palette, a key or a menu does not.
        const argument = given[0]?.uri ? given[0] : await argumentFor(client, command);
        return argument && next(command, [argument]);
      },
    },
  });
  client.registerFeature(ownViews);
  return client;
}

/** Only what the user has set: VS Code's defaults would override gusum.toml. */
function chosenSettings(uri: string | undefined): Record<string, unknown> {
  const settings = vscode.workspace.getConfiguration("gusum", uri ? vscode.Uri.parse(uri) : null);
  const chosen: Record<string, unknown> = {};
  // The narrowest scope comes last, so that its length replaces another kind of length.
  for (const scope of ["globalValue", "workspaceValue", "workspaceFolderValue"] as const) {
    for (const name of Object.keys(settings)) {
      const value = settings.inspect(name)?.[scope];
      if (value !== undefined && name !== "server-path" && name !== "trace") {
        delete chosen[name];
        chosen[name] = value;
      }
    }
  }
  return chosen;
}

async function argumentFor(client: LanguageClient, command: string): Promise<object | undefined> {
  const editor = vscode.window.activeTextEditor ?? vscode.window.visibleTextEditors[0];
  if (!editor) {
    return undefined;
  }
  const convert = client.code2ProtocolConverter;
  const target = { uri: convert.asUri(editor.document.uri), range: convert.asRange(editor.selection) };
  let text: string | undefined;
  if (command === "gusum.changeMethod") {
    text = await vscode.window.showQuickPick(client.sendRequest<string[]>("gusum/methods", {}));
  } else if (command === "gusum.setQuery") {
    text = await vscode.window.showInputBox({
      prompt: "Favour sentences that answer this. Leave it empty to clear the query.",
      value: editor.document.getText(editor.selection),
    });
  } else {
    return target;
  }
  return text === undefined ? undefined : { ...target, text };
}
