// What the server sends to GUSUM's own clients (gusum_lsp/views.py). Strings are plain text.

import { NotificationType, type Range } from "vscode-languageclient/node";

export interface Summary {
  uri: string;
  title: string;
  isWhole: boolean;
  minutes: number | null;
  sentences: { text: string; section: string; range: Range }[];
  keywords: string[];
  facts: string;
  notes: string[];
}

export interface Status {
  uri: string;
  version: number;
  summary: Summary | null;
  highlight: boolean;
  problem: string | null;
}

export const summaryNotification = new NotificationType<Summary>("gusum/summary");
export const statusNotification = new NotificationType<Status>("gusum/status");
