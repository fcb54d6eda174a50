/** The course's address, and the student's token for it. */
import * as vscode from "vscode";
import type { AssignmentRow } from "../../../../../src/course/answers.ts";
import { CourseClient, originOf, TokenError } from "../../../../../src/course/client.ts";

const { window } = vscode;
const SETTING = "courseServer";

export interface SignedIn {
  readonly client: CourseClient;
  readonly assignments: readonly AssignmentRow[];
}

/** The server in the settings of `folder`, or else the one that the student names. */
export async function serverFor(folder: string): Promise<string | undefined> {
  const set = settingsOf(folder).get(SETTING, "").trim();
  if (set) return originOf(set);
  const typed = await window.showInputBox({
    title: "Your course’s address",
    placeHolder: "https://cs1.example.edu",
    ignoreFocusOut: true,
    validateInput(address) {
      try {
        originOf(address.trim());
        return undefined;
      } catch {
        return "A course’s address starts with https://";
      }
    },
  });
  return typed && originOf(typed.trim());
}

/** Tokens are kept by server, so no folder's settings can have one sent to another. */
export class Tokens {
  constructor(private readonly secrets: vscode.SecretStorage) {}

  /** Asks for a token until the server takes one. Only then are it and the server remembered. */
  async signIn(server: string, folder: string): Promise<SignedIn | undefined> {
    let token = (await this.secrets.get(server)) ?? (await ask(server, ""));
    while (token) {
      try {
        const client = new CourseClient(server, token);
        const progress = {
          location: vscode.ProgressLocation.Notification,
          title: `Asking ${server}`,
        };
        const assignments = await window.withProgress(progress, () => client.assignments());
        await this.secrets.store(server, token);
        if (!settingsOf(folder).get(SETTING))
          await settingsOf(folder).update(SETTING, server, vscode.ConfigurationTarget.Global);
        return { client, assignments };
      } catch (error) {
        if (!(error instanceof TokenError)) throw error;
        await this.secrets.delete(server);
        token = await ask(server, "That token was refused. ");
      }
    }
    return undefined;
  }

  async forget(server: string): Promise<void> {
    await this.secrets.delete(server);
    window.showInformationMessage(`posn keeps no token for ${server} now.`);
  }
}

function settingsOf(folder: string): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("posn", vscode.Uri.file(folder));
}

async function ask(server: string, preface: string): Promise<string | undefined> {
  const token = await window.showInputBox({
    title: `Your access token for ${server}`,
    prompt: `${preface}Make one on the course’s site, on the page under your name.`,
    password: true,
    ignoreFocusOut: true,
  });
  return token?.trim();
}
