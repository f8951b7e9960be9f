/** By a host's name. They are apart from the hosts, since the page shows them too and can load no module of Node's. */
export const HOST_TITLES = {
  "claude-code": "Claude Code",
  codex: "Codex",
  gemini: "Gemini CLI",
  opencode: "OpenCode",
  copilot: "Copilot CLI",
  cursor: "Cursor",
};
