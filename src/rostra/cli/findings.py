"""A study's tables, in the terminal."""

from collections.abc import Sequence

from rich.table import Table

from rostra.cli.output import console, print_table, printable, say
from rostra.engine.text import _
from rostra.lab.comparison import Difference
from rostra.lab.findings import Findings, Section, change_span, mean_span, percent, signed, span
from rostra.lab.study import Study


def print_findings(study: Study) -> None:
    findings, summaries = Findings(study), [tally.summary for tally in study.tallies]
    names = ("A", "B") if study.compares else (_("Options"),)
    print_table(
        [
            (_("Game"), study.game.title),
            *zip(names, findings.rule_sets(), strict=True),
            *([(_("Other options"), findings.common_options())] if study.compares else []),
            (_("Bots"), findings.lineup()),
            (_("Matches"), " + ".join(str(each.matches) for each in summaries)),
            (_("Finished"), " + ".join(str(each.finished) for each in summaries)),
            (_("Actions"), sum(each.actions for each in summaries)),
            (_("Seconds"), f"{summaries[0].seconds:.2f}"),
            (_("Seed"), study.plan.seed),
        ]
    )
    for section in findings.sections():
        _print_shares(section, study.compares)
    _print_lengths(findings)
    if study.compares:
        headline, *reasons = findings.verdict()
        say()
        say(headline, style="bold")
        for reason in reasons:
            say(reason)


def _print_shares(section: Section, compares: bool) -> None:
    interval = _("95%% interval")
    if compares:
        heads: list[object] = ["A", interval, "B", interval]
        heads += ["B − A", _("Interval"), ""] if any(r.difference for r in section.rows) else []
    else:
        heads = [_("Matches"), _("Share"), interval]
    rows = []
    for row in section.rows:
        cells: list[object] = [row.label] if compares else [row.label, row.shares[0].count]
        for share in row.shares:
            cells += [percent(share.value), span(share)]
        rows.append(cells + _change(row.difference))
    _print(section.title, heads, rows)


def _print_lengths(findings: Findings) -> None:
    study, rows = findings.study, []
    for name, tally in zip(
        "AB" if study.compares else [_("Finished")], study.tallies, strict=False
    ):
        if lengths := tally.lengths():
            mean, reach = lengths.mean, f"{min(lengths.counts)}–{max(lengths.counts)}"
            estimate = [f"{mean.value:.1f}", mean_span(mean)] if mean else ["", ""]
            rows.append([name, *estimate, f"{lengths.median:g}", reach])
    if findings.longer:
        rows.append(["B − A", *_change(findings.longer)])
    heads = [_("Mean"), _("95%% interval"), _("Median"), _("Range")]
    if rows:
        _print(_("Length in %(unit)s", unit=study.game.length_unit), heads, rows)


def _change(difference: Difference | None) -> list[object]:
    if difference is None:
        return []
    mark = _("clear") if difference.clear else ""
    return [signed(difference.value, difference), change_span(difference), mark]


def _print(title: object, heads: Sequence[object], rows: Sequence[Sequence[object]]) -> None:
    table = Table(box=None, pad_edge=False)
    table.add_column(printable(title), min_width=15, overflow="fold")
    for head in heads:
        table.add_column(printable(head), justify="right", header_style="dim", no_wrap=True)
    for row in rows:
        table.add_row(*map(printable, row))
    say()
    console().print(table)
