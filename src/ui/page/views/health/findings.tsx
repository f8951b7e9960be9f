import type { VNode } from "preact";
import type { Finding, Health } from "../../../routes.ts";
import { Button } from "../../components/button.tsx";
import { TabFilter } from "../../components/filters.tsx";
import { Icon } from "../../components/icon.tsx";
import { Badge } from "../../components/labels.tsx";
import { Card } from "../../components/layout.tsx";
import { paged, Pager } from "../../components/pager.tsx";
import { amountOf, figure } from "../../format.ts";
import { Sentence } from "../../markdown/sentence.tsx";
import { announceFailure, message, useAction } from "../../state/action.ts";
import { linkTo, type Params } from "../../state/address.ts";
import { ask } from "../../state/server.ts";

const PAGE_SIZE = 20;

export function Findings({ health: { findings, totals }, params }: { health: Health; params: Params }): VNode {
  const { run, busy } = useAction(announceFailure);
  const fix = async (): Promise<void> => {
    const { fixed, failures } = await ask("fixFindings", {});
    message.set({ text: `Fixed ${amountOf(fixed, "finding")}`, details: failures, isFailure: failures.length > 0 });
  };
  const total = totals.error + totals.warning + totals.info;
  const page = paged(
    findings.filter(({ severity }) => !params.severity || severity === params.severity),
    params,
    PAGE_SIZE,
  );
  const choices = {
    "": `All ${figure(total)}`,
    error: `Errors ${figure(totals.error)}`,
    warning: `Warnings ${figure(totals.warning)}`,
    info: `Hints ${figure(totals.info)}`,
  };
  const fixButton = totals.fixable > 0 && (
    <Button look="primary" icon="check" busy={busy} onClick={() => run(fix)}>
      Fix {amountOf(totals.fixable, "finding")}
    </Button>
  );
  return (
    <Card title="Findings" aside={fixButton}>
      {total > 0 && (
        <div class="card-toolbar">
          <TabFilter name="severity" label="Severity" choices={choices} />
        </div>
      )}
      {page.total === 0 && (
        <p class="nothing">{total > 0 ? "None of this severity is listed." : "Lint finds nothing to mend."}</p>
      )}
      <ul class="rows">
        {page.items.map((finding) => (
          <FindingRow {...finding} />
        ))}
      </ul>
      {total > findings.length && (
        <p class="nothing">
          Only the gravest {figure(findings.length)} are listed. <code>carryover lint</code> prints them all.
        </p>
      )}
      <Pager of={page} />
    </Card>
  );
}

function FindingRow({ path, line, severity, rule, message: text, fixable, note }: Finding): VNode {
  const place = line > 0 ? `${path}:${line}` : path;
  return (
    <li class="finding" data-row tabIndex={-1}>
      <span role="img" aria-label={severity}>
        <Icon name={severity} />
      </span>
      <div>
        <p class="facts">
          {note ? <a href={linkTo("notes", { id: note })}>{place}</a> : <span>{place}</span>}
          <span>{rule}</span>
          {fixable && <Badge tone="good">fixable</Badge>}
        </p>
        <p>
          <Sentence text={text} />
        </p>
      </div>
    </li>
  );
}
