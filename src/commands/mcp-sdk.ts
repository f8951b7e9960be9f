// All that is used of the MCP SDK. It is built as a file of its own, so that no other command pays for loading it.
import { array, boolean, enum as oneOf, looseObject, number, string } from "zod";

export { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
export { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
export const z = { array, boolean, enum: oneOf, looseObject, number, string };
