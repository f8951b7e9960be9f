import { extname } from "node:path";
import { unique } from "../../text/strings.ts";
import type { Manifest } from "./manifests.ts";

/** Each technology's name, with the packages and top-level files that show it besides that name. */
const LANGUAGES: Record<string, string> = {
  TypeScript: "tsconfig.json",
  Python: "setup.py Pipfile",
  Java: "pom.xml",
  Swift: "Package.swift",
  Dart: "pubspec.yaml",
  Elixir: "mix.exs",
  Zig: "build.zig",
  Scala: "build.sbt",
  "C#": "*.sln *.csproj",
  ...named("Kotlin C++ Rust Go Ruby PHP"),
};

const PLATFORMS: Record<string, string> = {
  "Node.js": "node @types/node .nvmrc",
  Bun: "bun.lock bun.lockb",
  Deno: "deno.json",
  "Cloudflare Workers": "wrangler",
  "Next.js": "next",
  "React Native": "react-native",
  "Tailwind CSS": "tailwindcss",
  "Spring Boot": "",
  Angular: "@angular/core",
  NestJS: "@nestjs/core",
  Laravel: "laravel/framework",
  Symfony: "symfony/framework-bundle",
  PyTorch: "torch",
  Actix: "actix-web",
  PostgreSQL: "pg postgres psycopg psycopg2 psycopg2-binary asyncpg pgx pq",
  MySQL: "mysql2 pymysql",
  SQLite: "sqlite3 better-sqlite3 rusqlite go-sqlite3 aiosqlite",
  MongoDB: "mongoose pymongo mongo-driver",
  Redis: "ioredis go-redis",
  Prisma: "@prisma/client",
  Drizzle: "drizzle-orm",
  Supabase: "@supabase/supabase-js",
  gRPC: "grpcio tonic",
  ...named("React Vue Nuxt Svelte Astro Electron Tauri Flutter Express Fastify Hono Django Flask FastAPI SQLAlchemy"),
  ...named("Pydantic Celery NumPy pandas TensorFlow LangChain Rails Tokio Axum Bevy clap Gin Cobra GORM GraphQL"),
};

const TOOLS: Record<string, string> = {
  pnpm: "pnpm-lock.yaml",
  Yarn: "yarn.lock",
  uv: "uv.lock",
  Poetry: "poetry.lock",
  Gradle: "build.gradle build.gradle.kts",
  Maven: "pom.xml",
  CMake: "CMakeLists.txt",
  Playwright: "@playwright/test",
  Biome: "@biomejs/biome",
  Turborepo: "turbo",
  Docker: "Dockerfile compose.yaml docker-compose.yml",
  ...named("Vitest Jest Mocha pytest RSpec Vite Nx Ruff ESLint"),
};

const MOST_NAMED = 12;

function named(names: string): Record<string, string> {
  return Object.fromEntries(names.split(" ").map((name) => [name, ""]));
}

interface Evidence {
  manifests: Manifest[];
  /** The files at the top of the project. */
  files: string[];
  /** What the instruction files say under a heading such as "Tech stack". */
  declared: string;
  /** Their commands, which show the tools in use. */
  commands: string[];
}

/** `stable` is what the project is built on: the stack without its tools. */
export function stackOf({ manifests, files, declared, commands }: Evidence): { stack: string[]; stable: string[] } {
  const extensions = files.map((file) => `*${extname(file)}`);
  const signs = [...manifests.flatMap(({ uses }) => uses), ...files, ...extensions].map((sign) => sign.toLowerCase());
  const words = ` ${declared.replace(/[^\w#+.]+|\.(?!\w)/g, " ")} `;
  const found = (table: Record<string, string>, shown = signs): string[] => {
    const isShown = (sign: string): boolean => shown.includes(sign.toLowerCase());
    const used = Object.entries(table).filter(([name, others]) => {
      return words.includes(` ${name} `) || [name, ...others.split(" ")].some(isShown);
    });
    return used.map(([name]) => name);
  };

  const languages = unique([...manifests.map(({ language }) => language), ...found(LANGUAGES)]);
  const written = languages.filter((name) => name !== "JavaScript" || !languages.includes("TypeScript"));
  const stable = [...written, ...found(PLATFORMS)].slice(0, MOST_NAMED - 3);
  const tools = found(TOOLS, [...signs, ...commands]);
  return { stack: [...stable, ...tools].slice(0, MOST_NAMED), stable };
}
