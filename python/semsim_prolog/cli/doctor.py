"""`semsim-prolog doctor`."""

import json

import click

from semsim_prolog.cli import options


@click.command("doctor")
@options.as_json
@click.pass_context
def command(context: click.Context, as_json: bool) -> None:
    """Say what is installed and how to mend the rest. It changes nothing.

    The exit status is 1 if a part that is needed does not work. An optional extra may be absent.
    """
    from semsim_prolog import installation

    facts = installation.surroundings()
    parts = [installation.examine(part) for part in installation.PARTS]
    extras = [installation.examine_extra(name) for name in installation.EXTRAS]
    healthy = all(part.ok for part in parts)
    if as_json:
        found = {"parts": [f._asdict() for f in parts], "extras": [f._asdict() for f in extras]}
        click.echo(json.dumps({"ok": healthy, **facts, **found}, indent=2))
    else:
        click.echo("semsim-prolog {version}, Python {python}, {platform}".format_map(facts))
        click.echo(f"Cache: {facts['cache']}\n")
        width = max(len(finding.name) for finding in parts + extras)
        for findings, failing in ((parts, "PROBLEM"), (extras, "absent")):
            for name, ok, detail in findings:
                click.echo(f"{'ok' if ok else failing:8} {name:{width}}  {detail}")
    context.exit(0 if healthy else 1)
