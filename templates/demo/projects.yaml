# The invented projects of `carryover ui --demo`. src/demo/story.ts has the fields.
- name: ledger
  init: true
  scenes:
    - daysAgo: 38
      at: "09:10"
      files:
        README.md: "# ledger\n\nA service that books payments, refunds and payouts for a marketplace.\n"
        package.json: '{ "name": "ledger", "scripts": { "test": "vitest run" }, "dependencies": { "pg": "^8" } }'
        src/money.ts: "export function allocate() {}\n"
        src/refunds.ts: "export function refund() {}\n"
        src/webhooks/handler.ts: "export function handleEvent() {}\n"
        src/export/legacy-csv.ts: "export function writeCsv() {}\n"
      notes:
        - { kind: constraint, title: "Money is integer cents, never a float", files: [src/money.ts] }
        - { kind: constraint, title: "A booked entry is never updated; a correction is a new entry" }
        - { kind: preference, title: "One migration for each pull request" }
        - { kind: user, title: "Knows Postgres well, and is new to TypeScript's type system" }
        - { kind: feedback, title: "Say what you measured before you propose an optimisation" }
        - key: inline
          kind: decision
          title: Webhooks are handled inside the request
          body: The provider waits ten seconds and a booking takes 40 ms, so a queue would be one more thing to run.
          tags: [webhooks]
        - { kind: pitfall, title: "The staging database is reset every night at 02:00" }

    - daysAgo: 36
      at: "10:05"
      session:
        host: claude-code
        turns:
          - ask: Add the entries table and a function that books a payment as a debit and a credit.
            edits: [migrations/001_entries.sql, src/book.ts, test/book.test.ts]
            runs: [{ command: npm test, output: "Tests  6 passed (6)" }]
            answer: |
              `book()` writes both entries in one transaction, and a deferred constraint refuses a booking that does not sum to zero.

              ```sql
              select account, sum(cents) from entries group by account;
              ```

              That query gives every balance, so no balance is stored.
          - ask: What happens if two bookings for one account arrive at once?
            commit: Book payments as balanced entries
            answer: Both succeed, because entries are only appended. Only a payout reads a balance before it writes, so only payouts will need a lock.
      notes:
        - key: entries
          kind: decision
          title: Balances are summed from entries
          body: A stored balance can drift from its entries, and a sum cannot. Every booking is a debit and a credit that add up to zero.
          files: [src/book.ts]
          tags: [accounts]

    - daysAgo: 33
      at: "14:20"
      session:
        host: codex
        turns:
          - ask: Verify the signature of incoming webhooks.
            edits: [src/webhooks/handler.ts, src/webhooks/signature.ts]
            runs: [{ command: npm test, output: "Tests  11 passed (11)" }]
            commit: Verify webhook signatures
            answer: Signatures are checked against the raw body. The first attempt failed because the JSON middleware had already reordered the keys, so the route now comes before it.
      notes:
        - kind: contract
          title: The webhook route is mounted before the JSON middleware
          body: The signature covers the raw bytes. Once the body is parsed, every signature fails.
          files: ["src/webhooks/handler.ts#handleEvent"]

    - daysAgo: 30
      at: "11:00"
      session:
        host: gemini
        turns:
          - ask: Finance wants a monthly CSV of all entries. Add an export.
            edits: [src/export/legacy-csv.ts]
            commit: Export a month of entries as CSV
            answer: The export writes one row for each entry. It starts with a byte order mark, because the spreadsheet otherwise garbles the euro sign.
      notes:
        - { kind: pitfall, title: "The CSV export holds a whole month in memory", files: [src/export/legacy-csv.ts] }

    - daysAgo: 26
      at: "09:30"
      session:
        host: claude-code
        branch: webhook-queue
        turns:
          - ask: Some customers were refunded twice last night. Find out why.
            answer: |
              The provider retried 14 refund webhooks, and each retry was booked again.

              | Time  | Slowest booking | Retries |
              | ----- | --------------: | ------: |
              | 01:00 |           60 ms |       0 |
              | 02:00 |            12 s |      14 |

              The backup at 02:00 slows bookings past the provider's timeout of ten seconds. The handler never looks at the event id.
          - ask: Put the events in a queue and answer at once. Use Postgres for it, I don't want to run Redis.
            edits: [migrations/002_events.sql, src/webhooks/queue.ts, src/webhooks/handler.ts]
            runs: [{ command: npm test, output: "Error: connect ECONNREFUSED 127.0.0.1:5432", failed: true }]
            answer: The handler stores the event under its id and answers. A worker takes events with `for update skip locked`. The tests could not reach the database.
          - ask: Start it and run them again.
            runs:
              - { command: docker compose up -d db, output: Container ledger-db-1 Started }
              - { command: npm test, output: "Tests  17 passed (17)" }
            commit: Queue webhook events in Postgres
            answer: All 17 tests pass, with one that sends the same refund three times and finds it booked once.
      notes:
        - key: queue
          kind: decision
          title: Webhooks go through a queue in Postgres
          supersedes: [Webhooks are handled inside the request]
          body: |
            The handler stores each event under its id and answers at once. A worker books it, as [[{{entries}}|entries]].

            Handling them [[{{inline}}|inside the request]] refunded 14 customers twice when a backup slowed the database.

            - **Redis** was turned down: it would be a second store to run and back up.
            - The event id is the primary key, so a retry changes nothing.
          files: [src/webhooks/queue.ts]
          tags: [webhooks]
        - kind: pitfall
          title: "`npm test` fails with ECONNREFUSED unless the database runs: `docker compose up -d db`"
          source: agent
        - key: once
          kind: pattern
          title: Make a write safe to repeat
          body: |
            Insert the caller's key first, in the same transaction, and stop if it is there. The [[{{queue}}|webhook queue]] does this.

            ```sql
            insert into events (id, body) values ($1, $2) on conflict do nothing;
            ```
          tags: [webhooks, postgres]

    - daysAgo: 25
      at: "15:45"
      session:
        host: codex
        branch: webhook-queue
        turns:
          - ask: A webhook event that always throws blocks the queue. Give up after a few tries.
            edits: [src/webhooks/queue.ts, test/queue.test.ts]
            runs: [{ command: npm test, output: "Tests  19 passed (19)" }]
            commit: Set failing events aside
            answer: An event is tried again with a doubling delay, and then moved to `dead_events`. Later events of the same payment wait for it, so their order holds.
      notes:
        - { kind: decision, title: "A failing webhook event is tried five times", subject: webhook retry limit }

    - daysAgo: 22
      at: "10:15"
      session:
        host: claude-code
        turns:
          - ask: Partial refunds come out a cent short on some orders.
            edits: [src/refunds.ts, src/money.ts]
            runs: [{ command: npm test, output: "Tests  23 passed (23)" }]
            answer: Each line was rounded down on its own. `allocate()` now rounds the total once, and gives the cents that are left to the lines with the largest remainders.
          - ask: Does that also hold for yen?
            edits: [test/money.test.ts]
            commit: Round partial refunds on the total
            answer: Yes. Amounts are in the currency's smallest unit, and the yen has no smaller one. I added tests for yen, and for dinar with its three decimals.
      notes:
        - kind: rule
          domain: refunds
          title: A partial refund is rounded once, on its total
          body: The cents that are left go to the lines with the largest remainders.
          files: ["src/money.ts#allocate"]

    - daysAgo: 19
      at: "13:30"
      session:
        host: gemini
        turns:
          - ask: The balance endpoint takes 900 ms for our largest seller. What are the options?
            answer: |
              It sums 2.1 million entries on each call.

              1. A covering index on `(account) include (cents)` brings it to 140 ms.
              2. A snapshot for each day brings it to 4 ms, and needs a nightly job.

              I would start with the index.
      notes:
        - key: speed
          kind: research
          title: How fast a balance can be summed
          body: |
            Measured on 2.1 million [[{{entries}}|entries]] of one account.

            | Way            |   Time |
            | -------------- | -----: |
            | Plain sum      | 900 ms |
            | Covering index | 140 ms |
            | Daily snapshot |   4 ms |
          tags: [accounts, postgres]

    - daysAgo: 19
      at: "16:10"
      session:
        host: claude-code
        turns:
          - ask: Add the covering index for balances.
            edits: [migrations/003_balance_index.sql]
            commit: Cover the balance query with an index
            answer: The index is built with `concurrently`, so bookings go on meanwhile. That cannot run in a transaction, so this migration turns the wrapper off.
      notes:
        - kind: pitfall
          title: "`create index concurrently` fails inside a migration's transaction"
          files: [migrations]
          source: agent

    - daysAgo: 15
      at: "09:50"
      files: { src/export/legacy-csv.ts: null }
      session:
        host: codex
        turns:
          - ask: The monthly export ran out of memory. Stream it.
            edits: [src/export/stream.ts]
            runs: [{ command: npm test, output: "Tests  26 passed (26)" }]
            commit: Stream the monthly export
            answer: The export reads through a cursor, 5,000 rows at a time. Peak memory fell from 1.9 GB to 80 MB. The old module is gone.
      retire: The staging database is reset every night at 02:00
      notes:
        - { kind: reference, title: "Dead events are on the dashboard Ledger / Queue" }
        - { kind: project, title: "My local database listens on port 5433 while the old one runs", expires: 2025-01-31 }

    - daysAgo: 12
      at: "11:25"
      session:
        host: claude-code
        branch: payouts
        turns:
          - ask: Start on weekly payouts to sellers. Plan it before you write anything.
            answer: |
              Payouts need three parts.

              1. **Select** the sellers whose settled balance is over the minimum.
              2. **Book** the payout under an advisory lock for the account.
              3. **Send** it to the bank, with the payout's id as the idempotency key.

              Booking comes before sending, so a crash between the two pays late and never twice.
          - ask: Good. Do the first two. Never call the bank's API from a test.
            edits: [src/payouts/select.ts, src/payouts/book.ts, test/payouts.test.ts]
            runs: [{ command: npm test, output: "Tests  32 passed (32)" }]
            commit: Select and book weekly payouts
            answer: Selection and booking are in, with a test that runs two payouts for one seller at once and finds one booked.
      notes:
        - kind: decision
          title: A payout is booked before it is sent
          body: A crash between the two pays late and never twice, since sending is [[{{once}}|safe to repeat]]. The balance check uses the index from [[{{speed}}|the measurements]].
          files: [src/payouts/book.ts]
          tags: [payouts]

    - daysAgo: 11
      at: "14:00"
      session:
        host: gemini
        branch: payouts
        turns:
          - ask: Write a fake bank for the payout tests.
            edits: [test/fake-bank.ts]
            runs: [{ command: npm test, output: "Tests  35 passed (35)" }]
            commit: Add a fake bank
            answer: The fake bank remembers idempotency keys, and can be told to time out after it has accepted a transfer.

    - daysAgo: 8
      at: "10:40"
      session:
        host: codex
        turns:
          - ask: The provider was down for an hour and 200 webhook events ended up dead. Replay them.
            edits: [scripts/replay-events.ts]
            commit: Replay dead events
            answer: All 200 events are booked. Five tries span only 31 minutes, so an outage of an hour outlasts them. Eight tries would span four hours.
      notes:
        - kind: decision
          title: A failing webhook event is tried eight times
          body: That spans four hours, which outlasts the provider's longest outage so far. See [[{{queue}}|the queue]].
          subject: webhook retry limit
          source: agent

    - daysAgo: 5
      at: "09:20"
      files:
        wiki/research/multi-currency.md: |
          ---
          status: draft
          tags: [accounts]
          ---

          # Accounts in several currencies

          One account for each currency keeps [[{{entries}}|the sums]] simple. Rates are still open: see [[wiki/research/exchange-rates]].
      session:
        host: claude-code
        branch: payouts
        turns:
          - ask: Now send the payouts to the bank.
            edits: [src/payouts/send.ts, src/payouts/book.ts]
            runs: [{ command: npm test, output: "Tests  39 passed (39)" }]
            commit: Send payouts to the bank
            answer: Payouts are sent in batches of 100. After a timeout the job asks the bank for the transfer's status before it sends again.

    - daysAgo: 4
      at: "15:05"
      session:
        host: gemini
        branch: vat-report
        turns:
          - ask: Add a quarterly VAT report, by country.
            edits: [src/reports/vat.ts]
            commit: Report VAT by country
            answer: |
              The report sums the fees by the buyer's country.

              Next steps:
              - Count refunds in the quarter of the original sale
      failure: "stop: Cannot use the transcript: the disk is full. Free some space and try again."

    - daysAgo: 2
      at: "11:10"
      session:
        host: codex
        branch: payouts
        turns:
          - ask: Why did a seller with a pending refund get paid in full?
            edits: [src/payouts/select.ts]
            runs: [{ command: npm test, output: "Tests  41 passed (41)" }]
            commit: Hold back pending refunds
            answer: The refund was still in the webhook queue, so it had no entries yet. Selection now subtracts the refunds that are queued.
      notes:
        - kind: pitfall
          title: A queued refund has no entries yet, so a balance can be too high
          files: [src/payouts/select.ts]
          source: agent
          propose: true
        - kind: constraint
          title: Bank account numbers are never logged
          body: Log the last four digits.
          source: agent
          propose: true

    - daysAgo: 1
      at: "16:30"
      session:
        host: claude-code
        branch: payouts
        turns:
          - ask: Email sellers a statement with each payout. From now on, always show amounts with their currency code.
            edits: [src/payouts/statement.ts, src/money.ts]
            runs: [{ command: npm test, output: "Tests  44 passed (44)" }]
            commit: Email a statement with each payout
            answer: Each payout sends a statement of its sales, refunds and fees. Amounts read like `1,204.50 EUR`.

    - daysAgo: 0
      at: "09:45"
      session:
        host: claude-code
        branch: payouts
        turns:
          - ask: The bank can return a payout days later. Handle the webhook for returned payouts.
            edits: [src/payouts/returns.ts, src/webhooks/queue.ts]
            runs: [{ command: npm test, output: "Tests  46 passed (46)" }]
            commit: Book returned payouts
            answer: A returned payout is booked as a new entry that credits the seller. Their payouts are paused until the account number changes.
          - ask: Cover a payout that is returned in part.
            edits: [test/returns.test.ts]
            runs:
              - command: npm test
                output: "FAIL test/returns.test.ts > a partial return\nAssertionError: expected 9750 to be 10000\nTests  1 failed | 46 passed (47)"
                failed: true
            answer: |
              The new test fails, and it is right to: the bank keeps a fee of 250 cents from a return, and nothing books it.

              Next steps:
              - Book the return fee to the account `bank_fees`
              - Show returned payouts on the seller's statement

              Should the seller or the marketplace bear that fee?

- name: status-page
  scenes:
    - daysAgo: 9
      at: "17:00"
      files: { README.md: "# status-page\n\nShows whether the ledger is up.\n" }
      session:
        host: claude-code
        turns:
          - ask: Show the age of the oldest webhook event in the ledger's queue.
            edits: [src/checks.js]
            commit: Show the queue's age
            answer: The page turns amber when the oldest event is five minutes old, and red at thirty.
      notes:
        - { kind: constraint, title: "The status page never shares a host with the ledger" }

    - daysAgo: 3
      at: "12:15"
      session:
        host: codex
        turns:
          - ask: Add a feed of incidents.
            edits: [src/feed.js]
            answer: |
              `/feed.xml` lists the last 20 incidents.

              Next steps:
              - Link the feed from the page's footer
