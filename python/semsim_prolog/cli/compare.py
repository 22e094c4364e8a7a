"""`semsim-prolog compare`."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import click

from semsim_prolog.cli import options
from semsim_prolog.cli.progress import tell, warn
from semsim_prolog.results import METHODS_WITH_VERDICTS, VERDICTS

EXAMPLES = """\b
Examples:
  semsim-prolog compare "The tenant pays the landlord." "The landlord pays the tenant."
  semsim-prolog compare "A dog is running." "An animal is moving." --trace --html report.html
  semsim-prolog compare "The app crashed." "The program failed." --glossary terms.csv --json
  semsim-prolog compare -- "-5 degrees is the limit." "The limit is 5 degrees."
"""


@click.command("compare", epilog=EXAMPLES)
@click.argument("a")
@click.argument("b")
@click.option("--trace", is_flag=True, help="Add the proof behind the result.")
@click.option(
    "--expect", type=click.Choice(VERDICTS), help="Exit with 3 if the verdict is another."
)
@options.as_json
@options.html
@options.save_assumptions
@options.scoring
def command(
    a: str,
    b: str,
    trace: bool,
    expect: str | None,
    as_json: bool,
    html: Path | None,
    save_assumptions: Path | None,
    scoring: options.Scoring,
) -> None:
    """Score the sentences A and B, and say what matches and what conflicts."""
    from semsim_prolog.methods.scorer import scorer_for
    from semsim_prolog.report.assumption_rules import saving_rules
    from semsim_prolog.report.result_text import result_text

    if html:
        options.claim_output(html, *scoring.files)
    scorer = scorer_for(scoring.settings())
    if expect and scorer.method.name not in METHODS_WITH_VERDICTS:
        raise click.UsageError(f"--expect needs a verdict, and {scorer.method.name} gives none.")
    options.claim_assumptions(save_assumptions, scorer.method.name, html, *scoring.files)
    # The frames methods explain a score only in their trace, so it is shown by default.
    trace = trace or (scorer.method.name.startswith("frames-") and not as_json)
    [result] = scorer.compare([(a, b)], trace=trace or html is not None)

    if html:
        from semsim_prolog.report.html import compare_page, save_page

        save_page(html, compare_page(result, scorer.method.scale))
    with saving_rules(save_assumptions) as save:
        save(result)
    warn(result.warnings)
    if as_json:
        click.echo(json.dumps((result if trace else replace(result, trace=())).to_json(), indent=2))
    else:
        click.echo(result_text(result, scorer.method.scale, trace=trace))
    if expect and result.verdict != expect:
        tell(f"Expected {expect}, but found {result.verdict or 'no verdict'}.")
        sys.exit(options.FAILED_CHECK)
