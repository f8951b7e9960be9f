/** By what each phrase stands for. */
export const meanings = {
  /** The heading of a list whose items mean nothing, or the opposite, without it; by what each item gets. */
  leads: {
    "Never: ": `[you |agent[s] |claude ]((must|should) (not|never)|never|do not|don['|’]t[s])[ do[ this| these]][ the following],
      (what|things) (not to|to never) do, (forbidden|prohibited)[ *], not allowed`,
    "Always: ": "[you ]must[ always| do], [you ]always[ do]",
    "Ask first: ": "ask first, ask before{200}",
    "Avoid: ": "avoid, * [* ]to avoid, anti[-]patterns, bad, common mistakes",
  },
  /** By the command that does it. */
  acts: {
    "git push --force": "(never|not|don('|’)t|no|avoid|before|when) [ever ]force[-| ]push[ing|es], ^force[-| ]pushing",
    "git push":
      "^pushing, (before|when) [you |a |every |each |any ]push[ing], (never|not|don('|’)t) [ever ]push (to|directly|without|unless|until)",
    "git commit": `^committing, (before|when) [you |a |every |each |any ]commit[ting], (never|not|don('|’)t) [ever ]commit[( or |/)push] (to|directly|without|unless|until)`,
    "gh pr create": "(^|before |when )[you ](open|opening|create|creating) (a|the) (PR|pull request)",
  },
  statuses: {
    superseded: "^superceded$, ^replaced$",
    deprecated: "^obsolete[d]$, ^outdated$, ^dead$",
    rejected: "^withdrawn$, ^declined$, ^abandoned$, ^cancel[l]ed$, ^wontfix$",
  },
  /** What a key, a label or a heading of a note introduces. */
  aspects: {
    occasion: `when, (applies|apply|use) when, when to (use|apply){20}, when (it|this) (applies|matters), how to apply, trigger[s],
      [the |observed ]symptom[s], error message[s]`,
    cause: "[the ][root ]cause[s][ analysis], why (it|this) happen(s|ed)",
    remedy: `[the |our |working |final |correct |recommended |chosen ](solution|fix|fixes|remedy|resolution|workaround|decision|guidance|recommendation|answer|approach|pattern|rule)[s][ implemented| applied| outcome],
      chosen option, how to (fix|solve){10}, what (to do|worked|we did|we decided), [do |use ]instead, do this`,
    lesson:
      "prevention{20}, how to (avoid|prevent){20}, [key ](lesson|learning|takeaway|insight)[s][ learned], best practice[s]",
    aside: `related{20}, [cross ]reference[s], see also, links, status, verification, validation[ evidence], (files|tests) (changed|modified|added),
      what (didn['|’]t|did not) work, [failed ]attempt[s], investigation{20}, (options|alternatives) considered, (considered|rejected) (options|alternatives),
      alternatives, pros and cons{20}`,
  },
  /** By the key of a field. An English label is its own key. */
  labels: {},
  /** By our own name for a section of the bridge. */
  bridgeHeadings: {
    "Active Change": "^active{99}change*",
    "Next Session Start": "^next session*",
    Goal: "^goal[s]$",
    Corrections: "^corrections$",
    Done: "^done, ^completed",
    Waiting: "^waiting, ^next steps",
    "Open Error": "^open error[s]$",
    "New Pitfalls": "^[new ]pitfalls",
    "New Discoveries": "^[new ]discoveries",
  },
};
